//! Holds every family against plain search, which knows only its legal moves.

use std::{cell::RefCell, collections::HashSet};

use itertools::Itertools;
use proptest::prelude::*;

use super::{samples::*, *};
use crate::words::{Cursor, Language, PHONE_WIDTH, Renderer, Text, Token, tokens};

/// All that a family says of a game.
fn texts(game: &Record) -> Vec<Text> {
    let start = game.start().table();
    let position = game.position();
    let ending = game.position().ending();
    let table = position.table();
    let strategy = position.table().solve(ending);
    let study = Study { strategy: &strategy, position };
    let mut texts =
        vec![start.title(), start.rule(ending), start.small_print(), table.in_one_line()];
    texts.extend([0, game.moves().len().min(2)].map(|new_moves| table.draw(game, new_moves)));
    match position.legal_moves().last() {
        None => texts.push(table.ending(ending)),
        Some(play) => {
            let told = table.tell(Actor { role: "bot", name: Text::Nothing }, play);
            texts.extend([
                told,
                table.label(play),
                table.choices(),
                study.nudge(),
                study.explain(),
            ]);
            if !strategy.wins(position) {
                texts.push(study.why_left());
            }
        }
    }
    texts
}

/// Holds each sentence that is said of a position against its predicate.
fn check_claims(study: Study, search: &RefCell<PlainSearch>) {
    let position = study.position;
    let is_won = study.strategy.wins(study.position);
    let said = [
        position.is_over().then(|| position.table().ending(position.ending())),
        (!position.is_over()).then(|| study.explain()),
        (!position.is_over() && is_won).then(|| study.nudge()),
        study.recommended().map(|play| position.table().what_changes(study, play)),
        (!is_won).then(|| Text::spaced([study.why_left(), study.further()])),
    ];
    let aim = study.recommended().map(|play| position.after(play).unwrap());
    for (id, arguments) in sentences(&Text::spaced(said)) {
        let claim = CoachClaim { id, arguments, position, aim: aim.as_ref(), search };
        assert_eq!(claim.holds(), Some(true), "{id} {arguments:?} of {position:?}");
    }
}

fn sentences(text: &Text) -> Vec<(&'static str, &[(&'static str, Text)])> {
    match text {
        Text::Message(id, arguments) => vec![(id, arguments)],
        Text::Joined(_, parts) | Text::FirstThatFits(parts) => {
            parts.iter().flat_map(sentences).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn every_sentence_is_true_throughout_the_courses_games() {
    let games = Course::all().iter().filter_map(|course| course.lessons.last());
    for (lesson, ending) in games.cartesian_product([Ending::Normal, Ending::Misere]) {
        let Ok(start) = Record::new(lesson.game.start().table().clone(), ending) else { continue };
        let start = start.position().clone();
        let strategy = start.table().solve(ending);
        let search = RefCell::default();
        let all = reachable(&start);
        for position in all.iter().step_by(all.len() / 150 + 1) {
            check_claims(Study { strategy: &strategy, position }, &search);
        }
    }
}

#[test]
fn what_a_course_teaches_beats_every_defence_in_its_exam() {
    fn wins(course: &Course, position: &Position, seen: &mut HashSet<Position>) -> bool {
        if position.is_over() {
            return position.is_misere();
        }
        let Some(Ok(left)) = (course.method)(position).map(|play| position.after(play)) else {
            return false;
        };
        let mut replies = left.successors();
        if left.is_over() {
            !left.is_misere()
        } else {
            !seen.insert(left.clone()) || replies.all(|(_, next)| wins(course, &next, seen))
        }
    }
    for course in Course::all() {
        let exam = course.lessons.last().unwrap().game.position();
        assert!(wins(course, exam, &mut HashSet::new()), "{}", course.name);
    }
    // The misère course also promises Marienbad to whoever goes second.
    let course = Course::named("misere").unwrap();
    let marienbad = record("1 3 5 7 misere");
    assert!(marienbad.position().successors().all(|(_, next)| wins(
        course,
        &next,
        &mut HashSet::new()
    )));
    // The course on Thirty-one says that its plan is for the 5 alone.
    for opening in ["31 after 1", "31 after 2"] {
        let course = Course::named("31").unwrap();
        let game = record(opening);
        assert!(!game.position().successors().all(|(_, next)| wins(
            course,
            &next,
            &mut HashSet::new()
        )));
    }
}

fn is_too_wide(text: &Text, renderer: Renderer) -> bool {
    let discord = Renderer { markup: crate::words::Markup::Discord, ..renderer }.render(text);
    let mut in_blocks = discord.split("```").skip(1).step_by(2).flat_map(str::lines);
    in_blocks.any(|line| line.chars().count() > PHONE_WIDTH)
}

proptest! {
    #![proptest_config(seeded(300 * KINDS.len() as u32))]

    #[test]
    fn the_theory_agrees_with_plain_search(game in small_games()) {
        let position = game.position();
        let mut search = PlainSearch::default();
        let start = game.start().table();
        let ending = position.ending();
        let from = start.search(ending).map_or_else(|| start.clone(), |search| search.from);
        let strategy = from.solve(ending);
        let (wins, length) = search.verdict(position);
        prop_assert_eq!(strategy.wins(position), wins);
        prop_assert_eq!(strategy.winning_moves(position), search.winning_moves(position));
        prop_assert!(strategy.length(position).is_none_or(|claimed| claimed == length));
        prop_assert!(length <= position.table().most_moves());
        for moves in 0..=5 {
            prop_assert_eq!(strategy.ends_within(position, moves), length <= moves, "{} in {}", game, moves);
        }
    }

    #[test]
    fn nim_values_agree_with_plain_search(game in small_games()) {
        let values = NimValues::of(game.start().table());
        let table = game.position().table();
        prop_assume!(values.is_some());
        prop_assert_eq!(values.unwrap().value(table), CoachClaim::nim_value(table.clone()));
    }

    #[test]
    fn the_bound_on_a_search_for_values_holds(game in small_games()) {
        let table = game.position().table();
        let positions = reachable(game.position()).into_iter().map(Position::normalised).unique();
        let steps = positions.map(|position| position.legal_moves().count() as u64).sum::<u64>();
        prop_assert!(table.values_by_theory().is_some() || steps <= table.steps_to_value(), "{}", game);
    }

    #[test]
    fn every_sentence_of_the_coach_is_true(game in small_games()) {
        let search = RefCell::default();
        for position in reachable(game.position()).iter().step_by(17).take(4) {
        let start = game.start().table();
        let ending = position.ending();
            check_claims(Study { strategy: &start.solve(ending), position }, &search);
        }
    }

    #[test]
    fn normalising_changes_nothing_that_a_count_sees(game in small_games()) {
        let position = game.position();
        let mut search = PlainSearch::default();
        let replies = |of: &Position| of.successors().map(|(_, next)| next.normalised()).counts();
        let normal = position.clone().normalised();
        prop_assert_eq!(search.verdict(&normal), search.verdict(position));
        prop_assert_eq!(replies(&normal), replies(position));
        let positions = reachable(position).into_iter().map(Position::normalised).unique().count();
        prop_assert!(position.table().fewest_positions() <= positions as u128);
    }
}

proptest! {
    #![proptest_config(seeded(100 * KINDS.len() as u32))]

    #[test]
    fn records_and_moves_read_back_as_written(game in any_games()) {
        prop_assert_eq!(&record(&game.to_string()), &game);
        prop_assert!(game.moves().iter().all(|made| made.to_string().parse() == Ok(*made)));
    }

    #[test]
    fn exactly_the_listed_moves_can_be_played(game in any_games(), typed in "([0-9]|1[0-2])(:[0-9]|-[1-9])?|both:[0-9]|[a-k][0-9]") {
        let legal = game.position().legal_moves().collect_vec();
        prop_assert!(legal.is_sorted() && legal.iter().all_unique() && legal.is_empty() == game.position().is_over());
        prop_assert!(legal.iter().step_by(31).all(|legal| game.position().after(*legal).is_ok()));
        if let Ok(attempt) = typed.parse::<Move>() {
            let mut played = game.clone();
            match played.play(attempt) {
                Ok(()) => prop_assert!(legal.contains(played.moves().last().unwrap())),
                Err(_) => prop_assert!(!legal.contains(&attempt) && played == game),
            }
            prop_assert_eq!(played.rewound(game.moves().len()), game);
        }
    }

    #[test]
    fn every_move_can_be_typed_as_it_is_shown_and_as_a_record_has_it(game in any_games()) {
        let position = game.position();
        let legal = game.position().legal_moves().collect_vec();
        for (language, &play) in Language::all().cartesian_product(legal.iter().step_by(legal.len() / 5 + 1)) {
            for text in [Renderer::plain(language).render(&position.table().spell(play)), format!("take {play}")] {
                let typed = TypedMove::read(Cursor::new(&tokens(&text), language));
                prop_assert!(typed.as_ref().is_some_and(|typed| typed.overheard(&game, false) == Overheard::Move), "{language}: {text}");
                prop_assert_eq!(typed.unwrap().fit(position), Ok(play), "{}: {}", language, text);
            }
        }
    }

    #[test]
    fn all_that_is_said_is_whole_and_fits_a_phone(game in any_games()) {
        for (text, language) in texts(&game).iter().cartesian_product(Language::all()) {
            let renderer = Renderer::plain(language);
            let said = renderer.render(text);
            prop_assert!(!said.is_empty() && !said.contains(['{', '}']) && !is_too_wide(text, renderer), "{language}: {said}");
        }
    }

    #[test]
    fn a_board_of_emoji_fits_a_phone_and_shows_the_last_move(game in any_games()) {
        let position = game.position();
        let words = Renderer::plain(Language::ENGLISH);
        let drawn = |before| {
            let EmojiBoard { figure, lines } = position.table().in_emoji(before);
            words.render(&Text::lines([figure, lines]))
        };
        let is_emoji = |sign: &char| *sign == '\u{20e3}' || ('\u{25a0}'..='\u{2bff}').contains(sign) || *sign >= '\u{1f000}';
        let before = game.rewound(game.moves().len().saturating_sub(1));
        let board = drawn(before.position());
        prop_assert!(board.lines().all(|line| line.chars().filter(is_emoji).count() <= 12), "{board}");
        prop_assert!(board.lines().count() <= 12 && !board.is_empty(), "{board}");
        let has_only_its_figure = !board.chars().any(|sign| is_emoji(&sign));
        prop_assert!(game.moves().is_empty() || has_only_its_figure || board != drawn(position), "{board}");
    }

    #[test]
    fn no_two_buttons_look_alike(game in any_games()) {
        let faces = game.position().legal_moves().take(200).map(|play| game.position().table().face(play));
        prop_assert!(faces.map(|face| (face.emoji, face.label.in_english())).all_unique());
    }

    #[test]
    fn a_title_reads_back_as_its_game(game in small_games()) {
        let start = game.start().table();
        for language in Language::all() {
            let title: Vec<Token> = tokens(&Renderer::plain(language).render(&start.title()));
            let read = description::parse(Cursor::new(&title, language)).and_then(Result::ok);
            prop_assert_eq!(read.as_ref().map(|read| read.start().table()), Some(start), "{}: {:?}", language, title);
        }
    }
}
