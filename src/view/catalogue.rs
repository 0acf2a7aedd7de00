//! What can be played: the welcome, the list of games, and each game's rules.

use itertools::Itertools;
use strum::VariantArray;

use super::{
    Control, Reader, Reply, Tone, board,
    names::{choice_title, rule},
};
use crate::{
    chat::Medium,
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

fn choice(preset: &Preset) -> Control {
    Control::new(Tone::Main, &preset.title, Action::Choose(GameName::of_preset(preset)))
}

fn page_button(label: Text, page: usize) -> Control {
    Control::new(Tone::Quiet, label, Action::Games { page: page as u16 })
}

pub(super) fn welcome(reader: &Reader) -> Reply {
    let [play, learn, help, games] =
        [Verb::Play, Verb::Learn, Verb::Help, Verb::Games].map(|verb| reader.command(verb));
    let start = match reader.medium {
        Medium::Discord => say!(welcome_start, play),
        Medium::Terminal => say!(welcome_start_in_terminal, play, games),
    };
    let extras = [
        page_button(say!(button_more_games), 2),
        Control::new(Tone::Quiet, say!(button_learn), Action::Learn(None)),
        Control::new(Tone::Quiet, say!(button_puzzle), Action::Puzzle),
        Control::new(Tone::Quiet, say!(button_daily), Action::Daily),
        Control::new(Tone::Quiet, say!(button_help), Action::Help),
    ];
    Reply::of([say!(welcome), Text::spaced([start, say!(welcome_more, learn, help)])])
        .with_buttons(pages(reader).into_iter().take(1).flatten().map(choice))
        .with_buttons(extras)
}

/// `activity` is what goes on in the channel, which the first page shows.
pub(super) fn games(page: u16, activity: Text, reader: &Reader) -> Reply {
    let pages = pages(reader);
    let page = usize::from(page).clamp(1, pages.len());
    let entry = |preset: &&Preset| {
        let (name, title, description) =
            (Text::of(&preset.name).code(), &preset.title, preset.game.to_string());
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
    lines.extend((page == 1).then(|| say!(games_your_own).bullet()));
    lines.push(match page == pages.len() {
        true => say!(games_fresh).bullet(),
        false => say!(games_more, games = reader.example(Verb::Games, page + 1)),
    });
    lines.extend((page == 1).then_some(activity));
    let turns = [
        (page > 1).then(|| page_button(say!(button_back), page - 1)),
        (page < pages.len()).then(|| page_button(say!(button_more_games), page + 1)),
    ];
    Reply::of(lines)
        .with_buttons(pages[page - 1].iter().copied().map(choice))
        .with_buttons(turns.into_iter().flatten())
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
    let has_others =
        reader.place.server.is_some() || reader.asker.is_some_and(|asker| asker.is_guest());
    let challenge = has_others.then(|| {
        Control::new(Tone::Quiet, say!(button_challenge_anyone), Action::Challenge(name.clone()))
    });
    let buttons = levels.chain(challenge).collect_vec();
    let call = match reader.has_buttons() && buttons.iter().all(Control::fits) {
        true => say!(choose_level),
        false => say!(choose_by_typing, play = reader.example(Verb::Play, &name)),
    };
    let about = say!(choose_about, title = choice_title(game, reader.presets), rule = about(game));
    Reply::of([about, call]).with_buttons(buttons)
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
        board::table(record, 0),
        example.into(),
        say!(rules_written_out, description = Text::of(record.description()).code()),
    ];
    Reply::of(lines)
}
