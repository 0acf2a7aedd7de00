//! What can be played: the list of games, and each game's rules.

use itertools::Itertools;
use strum::VariantArray;

use super::{
    Control, Reader, Reply, Tone,
    names::{choice_title, rule},
    table,
};
use crate::{
    command::{Action, Verb},
    rules::{GameChoice, GameName, Origin, Preset},
    solver::Level,
    words::{Text, say},
};

const PRESETS_PER_PAGE: usize = 10;
/// Longer lines of rules would not fit a page in every language.
const LATER_PER_PAGE: usize = 7;
const LONGEST_DESCRIPTION: usize = 60;

/// The classic games and the operator's own come first.
fn pages<'a>(reader: &Reader<'a>) -> Vec<Vec<&'a Preset>> {
    let (later, first): (Vec<_>, Vec<_>) =
        reader.presets.iter().partition(|preset| preset.origin == Origin::Later);
    first.chunks(PRESETS_PER_PAGE).chain(later.chunks(LATER_PER_PAGE)).map(<[_]>::to_vec).collect()
}

pub(super) fn choice(preset: &Preset) -> Control {
    Control::new(Tone::Main, &preset.title, Action::Choose(GameName::of_preset(preset)))
}

pub(super) fn my_games_button() -> Control {
    Control::new(Tone::Quiet, say!(button_my_games), Action::MyGames)
}

fn page_button(label: Text, page: usize) -> Control {
    Control::new(Tone::Quiet, label, Action::Games { page: page as u16 })
}

/// Two titles fit side by side on a phone. An operator's own games can make that too few.
fn in_three_rows(reply: Reply, buttons: Vec<Control>) -> Reply {
    reply.with_rows_of(buttons.len().div_ceil(3).max(2), buttons)
}

/// `activity` is what goes on in the channel, which the first page shows.
pub(super) fn games(page: u16, activity: Text, reader: &Reader) -> Reply {
    let pages = pages(reader);
    if !reader.has_buttons() {
        return listed(&pages, usize::from(page).clamp(1, pages.len()), activity, reader);
    }
    let page = usize::from(page).clamp(1, pages.len() + 1);
    let back = (page > 1).then(|| page_button(say!(button_back), page - 1));
    let Some(presets) = pages.get(page - 1) else {
        let lines = [
            say!(button_own_games).heading(),
            say!(games_your_own).capitalised(),
            say!(games_fresh).capitalised(),
        ];
        let example =
            say!(choose_by_typing, play = reader.example(Verb::Play, say!(example_own_game)));
        return Reply::of(lines.into_iter().chain([example.small()])).with_buttons(back);
    };
    let on = page_button(
        if page < pages.len() { say!(button_more_games) } else { say!(button_own_games) },
        page + 1,
    );
    let example = reader
        .example(Verb::Play, presets.get(presets.len() / 2).map(|preset| preset.name.clone()));
    let lines = [
        say!(games_pick).heading(),
        if reader.was_tapped() { say!(games_tap) } else { say!(games_tap_or_type, play = example) },
        if page == 1 { activity.small() } else { Text::Nothing },
    ];
    let games = presets.iter().copied().map(choice);
    match back {
        Some(back) => in_three_rows(Reply::of(lines), games.collect()).with_buttons([back, on]),
        None => in_three_rows(Reply::of(lines), games.chain([on]).collect()).with_buttons([
            my_games_button(),
            Control::new(Tone::Quiet, say!(button_puzzle), Action::Puzzle(None)),
            Control::new(Tone::Quiet, say!(button_help), Action::Help),
        ]),
    }
}

/// A page of games for a reader who has to type their names.
fn listed(pages: &[Vec<&Preset>], page: usize, activity: Text, reader: &Reader) -> Reply {
    let entry = |preset: &&Preset| {
        let name = Text::of(&preset.name).code();
        let title = &preset.title;
        let description = preset.game.to_string();
        match preset.origin {
            Origin::Later => say!(games_entry_with_rule, name, title, rule = rule(&preset.game)),
            _ if description.len() > LONGEST_DESCRIPTION => say!(games_entry, name, title),
            _ => say!(
                games_entry_described,
                name,
                title,
                description = Text::from(description).code()
            ),
        }
    };
    let example = pages[page - 1].get(pages[page - 1].len() / 2).map(|preset| preset.name.clone());
    let mut lines = vec![say!(
        games_heading,
        page,
        pages = pages.len(),
        play = reader.example(Verb::Play, example)
    )];
    lines.extend(pages[page - 1].iter().map(entry).map(Text::bullet));
    if page == 1 {
        lines.push(say!(games_your_own).bullet());
    }
    lines.push(if page == pages.len() {
        say!(games_fresh).bullet()
    } else {
        say!(games_more, games = reader.example(Verb::Games, page + 1))
    });
    if page == 1 {
        lines.push(activity);
    }
    Reply::of(lines)
}

fn about(game: &GameChoice) -> Text {
    match game {
        GameChoice::Fixed(record) => rule(record),
        GameChoice::Random(fresh) => fresh.about().into_iter().last().into(),
    }
}

pub(super) fn choose(game: &GameChoice, reader: &Reader) -> Reply {
    let name = GameName::of(game.clone(), reader.presets);
    let levels = Level::VARIANTS.iter().map(|level| {
        let tone = if *level == reader.house.level { Tone::Main } else { Tone::Quiet };
        Control::new(
            tone,
            Text::from(level.word()).capitalised(),
            Action::play(name.clone(), *level),
        )
    });
    let challenge = reader.has_others().then(|| {
        Control::new(Tone::Quiet, say!(button_challenge_anyone), Action::Challenge(name.clone()))
    });
    let buttons = levels.chain(challenge).collect_vec();
    let call = if reader.has_buttons() && buttons.iter().all(Control::fits) {
        say!(choose_level)
    } else {
        say!(choose_by_typing, play = reader.example(Verb::Play, &name))
    };
    let about = say!(choose_about, title = choice_title(game, reader.presets), rule = about(game));
    let table = if let GameChoice::Fixed(record) = game {
        table::aside(record, 0, reader)
    } else {
        Text::Nothing
    };
    Reply::of([about, table, call]).with_rows_of(2, buttons)
}

pub(super) fn rules(game: &GameChoice, reader: &Reader) -> Reply {
    let heading = choice_title(game, reader.presets).bold();
    let GameChoice::Fixed(record) = game else {
        return Reply::of([heading, about(game)]);
    };
    let position = record.position();
    let example = position
        .legal_moves()
        .last()
        .map(|play| say!(rules_example, play = reader.typed(position, play)));
    let lines = [
        heading,
        Text::spaced([rule(record), position.table().small_print()]),
        table::main(record, 0, reader),
        example.into(),
        say!(rules_written_out, description = Text::of(record.description()).code()).small(),
    ];
    Reply::of(lines)
}
