//! The answer to `review`: a page for each move, which opens on the turning point.

use itertools::Itertools;

use super::{
    Control, Reader, Reply, Tone,
    names::{name, title},
    table,
};
use crate::{
    chat::{ReviewRequest, Reviewed},
    coach::{Accuracy, Mistake, Review},
    command::{Action, Button, ReviewPage, Verb},
    games::Actor,
    ids::MemberId,
    referee::{BySide, Finished, Player, Side},
    rules::{GameName, Record},
    solver::Level,
    words::{Text, say},
};

/// Two lines of small emoji on a phone.
const LONGEST_STRIP: usize = 28;
const LONGEST_QUOTED: usize = 300;

/// One page of a review.
struct Page<'a> {
    record: &'a Record,
    /// A record has no players.
    finished: Option<&'a Finished>,
    review: &'a Review,
    /// The move that is shown, counted from 1. One past the last is the end.
    number: usize,
    reader: Reader<'a>,
}

pub(super) fn show(request: &ReviewRequest, review: &Review, reader: &Reader) -> Reply {
    let (record, finished, reader) = match &request.subject {
        Reviewed::Game(ended) => (&ended.game.record, Some(&**ended), reader.in_game(&ended.game)),
        Reviewed::Record(record) => (&**record, None, *reader),
    };
    let end = review.strip.len() + 1;
    let turn = review.turning_point().map(|turn| turn.number);
    let page = Page {
        record,
        finished,
        review,
        number: request.page.number.or(turn).unwrap_or(end).clamp(1, end),
        reader,
    };
    let controls = page.controls(request.page.says_why);
    // Retry is the last, and the pages can do without it.
    let can_turn = reader.has_buttons() && controls[..3].iter().all(Control::fits);
    let says_why = request.page.says_why || !can_turn;
    let further = page.mistake().filter(|_| says_why).map(|mistake| mistake.further.clone());
    let lines = [
        page.caption().small(),
        page.headline().heading(),
        table::aside(&page.before(), 0, &reader),
        Text::lines([page.remark(says_why), further.into()]),
        page.strip().small(),
        if !can_turn { page.all_the_rest() } else { Text::Nothing },
    ];
    let games = request.earlier.iter().filter(|(_, games)| games.len() > 1);
    let games =
        games.flat_map(|(member, games)| games.iter().map(|it| entry(*member, it, &reader)));
    let brief = Some(Text::joined(" · ", [page.caption(), page.remark(true)]));
    let mut reply = Reply { brief, ..Reply::of(lines) };
    if can_turn {
        reply = reply.with_buttons(controls);
    }
    reply.with_menu(None, say!(menu_earlier_games), games)
}

/// The title comes last, as a long label is cut.
fn entry(member: MemberId, finished: &Finished, reader: &Reader) -> (Text, Button) {
    let game = &finished.game;
    let result = match finished.outcome.winner() {
        None => say!(review_entry_void),
        winner if winner == game.side_of(member) => reader.adorned("🏆", say!(review_entry_won)),
        Some(_) => say!(review_entry_lost),
    };
    let moves = say!(review_entry_moves, moves = game.played().len());
    let button = Button {
        stamp: Some(game.stamp()),
        action: Action::TurnReview(None, ReviewPage::default()),
    };
    (Text::joined(" · ", [result, moves, title(&game.record, reader.presets)]), button)
}

impl Page<'_> {
    fn is_end(&self) -> bool {
        self.number > self.review.strip.len()
    }

    /// The game as it stood before a move.
    fn before_move(&self, number: usize) -> Record {
        self.record.rewound(self.finished.map_or(0, |it| it.game.given) + number - 1)
    }

    fn before(&self) -> Record {
        self.before_move(self.number)
    }

    fn mistake(&self) -> Option<&Mistake> {
        self.review.mistakes.iter().find(|mistake| mistake.number == self.number)
    }

    /// A review is read by others too, so it calls nobody "you".
    fn actor(&self, side: Side) -> Actor {
        match self.finished.map(|it| it.game.player(side)) {
            Some(Player::Bot) => Actor { role: "bot", name: say!(review_legend_bot) },
            Some(player) => Actor { role: "member", name: name(player) },
            None => Actor {
                role: "member",
                name: say!(count_player, fresh = true, first = side == Side::First),
            },
        }
    }

    fn caption(&self) -> Text {
        let place = say!(review_place, number = self.number, moves = self.review.strip.len());
        let heading = say!(review_heading, title = title(self.record, self.reader.presets));
        Text::joined(" · ", [Some(heading), (!self.is_end()).then_some(place)])
    }

    fn headline(&self) -> Text {
        match self.mistake() {
            _ if self.is_end() => say!(review_end),
            turn @ Some(_) if turn == self.review.turning_point() => say!(review_turning_point),
            Some(_) => say!(review_slip),
            None => say!(review_move, number = self.number),
        }
    }

    fn remark(&self, says_why: bool) -> Text {
        let Some(&(played, ahead)) = self.review.strip.get(self.number - 1) else {
            return self.summary();
        };
        if let Some(mistake) = self.mistake() {
            return self.told(mistake, says_why);
        }
        let side = Side::after(self.number - 1);
        let Actor { role, name } = self.actor(side);
        let verdict = match self.review.ahead().nth(self.number - 1) {
            _ if ahead == side => Some(say!(review_keeps_win)),
            was_ahead => (was_ahead != Some(side)).then(|| say!(review_was_lost)),
        };
        let told =
            self.before().position().table().tell(Actor { role, name: name.capitalised() }, played);
        Text::spaced([told, verdict.into()])
    }

    fn told(&self, mistake: &Mistake, says_why: bool) -> Text {
        let Mistake { number, side, played, instead, trap, .. } = mistake;
        let Actor { role, name } = self.actor(*side);
        let taken = self.before_move(*number).position().table().taken_by(*played);
        let better = instead.taken.clone().bold();
        let sentence =
            say!(review_mistake, number = *number, role, name, taken = &taken, instead = better);
        let why = match trap {
            _ if !says_why => Text::Nothing,
            Some(reply) => {
                Text::spaced([say!(review_trap, taken, reply = &reply.taken), reply.why.clone()])
            }
            None => instead.why.clone(),
        };
        Text::spaced([sentence, why])
    }

    fn summary(&self) -> Text {
        let kept = Side::BOTH.map(|side| {
            let Accuracy { chances, kept } = self.review.accuracy[side];
            let Actor { role, name } = self.actor(side);
            if chances > 0 {
                Some(say!(review_kept, role, name = name.capitalised(), kept, chances))
            } else {
                None
            }
        });
        let ahead = self.review.ahead().last();
        let unplayed = ahead.filter(|ahead| {
            self.finished.is_some_and(|it| it.outcome.winner() == Some(ahead.other()))
        });
        Text::spaced([
            self.review.mistakes.is_empty().then(|| say!(review_faultless)),
            Some(Text::spaced(kept)),
            unplayed.map(|side| {
                say!(review_win_left_unplayed, name = self.actor(side).name.capitalised())
            }),
        ])
    }

    /// Who stood to win at the start and after each move. The signs differ in shape as well as colour.
    fn strip(&self) -> Text {
        let signs = BySide(if self.reader.has_emoji() { ["🔵", "🔶"] } else { ["●", "○"] });
        let states = self.review.strip.len() + 1;
        let skipped =
            self.number.saturating_sub(LONGEST_STRIP / 2).min(states.saturating_sub(LONGEST_STRIP));
        let sign = |(after, ahead): (usize, Side)| {
            if after == self.number {
                format!("[{}]", signs[ahead])
            } else {
                signs[ahead].to_owned()
            }
        };
        let shown =
            self.review.ahead().enumerate().skip(skipped).take(LONGEST_STRIP).map(sign).join("");
        let [before, after] = [skipped > 0, skipped + LONGEST_STRIP < states]
            .map(|is_cut| if is_cut { "…" } else { "" });
        let [first, second] =
            Side::BOTH.map(|side| Text::spaced([signs[side].into(), self.actor(side).name]));
        Text::lines([format!("{before}{shown}{after}").into(), say!(review_legend, first, second)])
    }

    fn controls(&self, has_said_why: bool) -> [Control; 4] {
        let record = self.finished.is_none().then(|| GameName::written_out(self.record.clone()));
        let turn = |label: Text, number, says_why| {
            Control::new(
                Tone::Quiet,
                label,
                Action::TurnReview(record.clone(), ReviewPage { number: Some(number), says_why }),
            )
        };
        let retry = if self.is_own() {
            Action::Retry(Some(self.number))
        } else {
            Action::play(GameName::written_out(self.before()), Level::Perfect)
        };
        let controls = [
            turn(Text::Nothing, self.number - 1, false)
                .with_emoji("◀️")
                .enabled_if(self.number > 1),
            turn(Text::Nothing, self.number + 1, false).with_emoji("▶️").enabled_if(!self.is_end()),
            turn(Verb::Why.word().capitalised(), self.number, true)
                .enabled_if(self.mistake().is_some() && !has_said_why),
            Control::new(Tone::Main, Verb::Retry.word().capitalised(), retry)
                .enabled_if(!self.is_end()),
        ];
        controls.map(|control| match self.finished {
            Some(finished) => control.on(finished.game.stamp()),
            None => control,
        })
    }

    /// Only its players can name a game by `retry`.
    fn is_own(&self) -> bool {
        self.finished.is_some_and(|it| it.game.members().any(|member| self.reader.is_asker(member)))
    }

    /// What the other pages say, where there are no buttons to turn them.
    fn all_the_rest(&self) -> Text {
        let Some((turn, earlier)) = self.review.mistakes.split_last() else { return Text::Nothing };
        let game = self.before().to_string();
        let reader = &self.reader;
        let retry = match game.len() {
            _ if self.is_own() => say!(
                review_retry,
                role = self.actor(turn.side).role,
                retry = reader.command(Verb::Retry)
            ),
            ..=LONGEST_QUOTED => {
                let words = Text::spaced([game.into(), Text::from(Level::Perfect.word())]);
                say!(review_play_from, play = reader.example(Verb::Play, words))
            }
            _ => say!(review_play_first_moves, moves = self.before().moves().len()),
        };
        let lead =
            (!earlier.is_empty()).then(|| say!(review_earlier, cut = self.review.is_cut_short()));
        Text::lines(
            [if !self.is_end() { self.summary() } else { Text::Nothing }, retry, lead.into()]
                .into_iter()
                .chain(earlier.iter().map(|it| self.told(it, true))),
        )
    }
}
