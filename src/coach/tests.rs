//! The coach never says anything false: every fact is held against plain search.

use std::collections::HashSet;

use itertools::Itertools;
use proptest::proptest;
use rand::{SeedableRng, rngs::StdRng};

use super::{count::TooLarge, *};
use crate::{
    games::{self, LessonAnswer, TypedMove},
    referee::{Rush, Side},
    rules::{
        Move, Position, Record,
        samples::{PlainSearch, record, seeded, small_games},
    },
    solver::Solver,
    words::{Cursor, Language, Renderer, tokens},
};

fn check_win(win: &Win, position: &Position, search: &mut PlainSearch) {
    assert!(search.winning_moves(position).contains(&win.play), "{win:?}");
}

proptest! {
    #![proptest_config(seeded(700))]

    #[test]
    fn every_hint_is_true(game in small_games()) {
let position = game.position();
let mut search = PlainSearch::default();
        let strategy = Solver::new().strategy(position);
        for step in 1..=HINT_STEPS {
            match Hint::new(&strategy, position, step) {
                None => assert!(position.is_over()),
                Some(Hint::Nudge { winning, legal, .. }) => {
                    assert_eq!((step, winning), (1, search.winning_moves(position).len()));
                    assert_eq!(legal, position.legal_moves().count());
                }
                Some(Hint::Idea(_)) => assert!(step == 2 && search.wins(position)),
                Some(Hint::Move(win)) => check_win(&win, position, &mut search),
                Some(Hint::BestTry { play, winning_replies, .. }) => {
                    assert!(step == 1 && !search.wins(position));
                    assert_eq!(winning_replies, search.winning_moves(&position.after(play).unwrap()).len());
                }
                Some(Hint::WhyLost(_)) => assert!(step == 2 && !search.wins(position)),
                Some(Hint::WhatBeats { play, reply }) => {
                    let next = position.after(play).unwrap();
                    assert_eq!(reply.is_none(), next.is_over());
                    reply.inspect(|win| check_win(win, &next, &mut search));
                }
            }
        }
    }

    #[test]
    fn every_explanation_is_true(game in small_games()) {
let position = game.position();
let mut search = PlainSearch::default();
        let strategy = Solver::new().strategy(position);
        let survey = Survey::new(&strategy, position);
        assert_eq!(survey.to_move_wins, search.wins(position));
        assert_eq!(survey.winning, search.winning_moves(position));
        survey.best.inspect(|win| check_win(win, position, &mut search));
        for verdict in survey.verdicts {
            let next = position.after(verdict.play).unwrap();
            let (reply_wins, rest) = search.verdict(&next);
            assert_eq!(verdict.wins, !reply_wins);
            assert!(verdict.length.is_none_or(|length| length == rest + 1));
            assert!(verdict.answer.is_none_or(|answer| search.winning_moves(&next).contains(&answer)));
            let refutation = Refutation::of(&strategy, position, verdict.play);
            assert_eq!(refutation.is_some(), survey.to_move_wins && reply_wins);
            refutation.and_then(|found| found.reply).inspect(|win| check_win(win, &next, &mut search));
        }
    }

    #[test]
    fn a_side_never_stood_to_win_only_if_none_of_its_turns_was_won(game in small_games(), given in 0..3usize) {
let mut search = PlainSearch::default();
let given = given.min(game.moves().len());
        let strategy = Solver::new().strategy(game.start());
        for side in Side::BOTH {
            let mut turns = (given..=game.moves().len()).filter(|made| Side::after(made - given) == side);
            let stood_to_win = turns.any(|made| search.wins(game.rewound(made).position()));
            assert_eq!(never_stood_to_win(&strategy, &game, given, side), !stood_to_win);
        }
    }

    #[test]
    fn a_review_blames_exactly_the_wins_thrown_away(game in small_games(), given in 0..3usize) {
let mut search = PlainSearch::default();
let given = given.min(game.moves().len());
        let review = Review::new(&Solver::new().strategy(game.start()), &game, given);
        let mut mistakes = review.mistakes.iter();
        for (index, (before, played)) in game.history().skip(given).enumerate() {
let mover = Side::after(index);
let winning = search.winning_moves(&before);
            let ahead = if winning.contains(&played) { mover } else { mover.other() };
            assert_eq!(review.strip[index], (played, ahead));
            if !winning.is_empty() && ahead != mover {
                let mistake = mistakes.next().unwrap();
                assert_eq!((mistake.number, mistake.side), (index + 1, mover));
                check_win(&mistake.instead, &before, &mut search);
            }
        }
        assert_eq!(mistakes.next(), None);
        let thrown: u32 = review.accuracy.0.iter().map(|side| side.chances - side.kept).sum();
        assert_eq!(thrown as usize, review.mistakes.len());
    }
}

fn count(game: &str) -> Result<Count, TooLarge> {
    Count::new(&Solver::new(), record(game).position())
}

#[test]
fn thirteen_matches_has_1705_ways_and_the_strategy_leaves_27() {
    let Count { all, with_strategy, favourite } = count("13").unwrap();
    assert_eq!((all.games, all.wins.0, favourite), (1_705, [853, 852], Side::First));
    let lengths = (5..).zip([15, 126, 357, 504, 414, 210, 66, 12, 1]).collect();
    assert_eq!(all.by_length, lengths);
    assert_eq!(format!("{:.2}", all.first_chance * 100.0), "49.46");
    assert_eq!(with_strategy.by_length, [(7, 27)].into());
}

#[test]
fn the_other_classics_have_their_known_counts() {
    let thirty_one = count("31").unwrap().all;
    assert_eq!((thirty_one.games, thirty_one.wins[Side::First]), (53_288_020, 27_641_880));
    let nim = count("3 4 5").unwrap().all;
    let pearls = count("3 4 5 misere").unwrap().all;
    assert_eq!((nim.games, nim.wins[Side::First]), (431_128, pearls.wins[Side::Second]));
}

#[test]
fn a_count_is_exact_or_refused() {
    assert_eq!(count("rows 128").unwrap().all.games, 1 << 127);
    assert_eq!(count("rows 129"), Err(TooLarge::Overflow));
    assert_eq!(count(&format!("rows{}", " 1000".repeat(10))), Err(TooLarge::Steps));
}

#[test]
fn the_chance_at_random_is_the_same_to_the_last_digit_on_every_run() {
    let chance = |_| count("1 3 5 7 misere").unwrap().all.first_chance.to_bits();
    assert!((0..5).map(chance).all_equal());
}

#[test]
fn puzzles_have_few_winning_moves_and_later_ones_punish_the_key_totals() {
    let solver = Solver::new();
    let mut dice = StdRng::seed_from_u64(1);
    for grade in 1..=puzzle::TOP_GRADE {
        let puzzles =
            (0..20).map(|_| puzzle::generate(&solver, grade, None, &mut dice)).collect_vec();
        assert!(puzzles.iter().map(Record::to_string).unique().count() > 3, "grade {grade}");
        for record in &puzzles {
            let position = record.position();
            let winning = solver.solve(position).winning_moves().to_vec();
            assert!((1..=2).contains(&winning.len()) && position.legal_moves().count() >= 3);
            if record.start().table().to_string().starts_with("cards 1-6 x4") {
                let key_card = Move::new(None, (31 - position.table().number().unwrap()) % 7);
                assert!(position.after(key_card).is_ok());
                assert_eq!(winning.contains(&key_card), grade == 3);
            }
        }
    }
}

#[test]
fn a_rush_has_one_winning_move_at_a_time_among_ever_more_and_in_every_family() {
    let solver = Solver::new();
    let mut dice = StdRng::seed_from_u64(1);
    let mut families = Vec::new();
    let choices = [0, 5, 7, 9, 11, 13, u32::MAX].map(|solved| {
        let puzzles = (0..15)
            .map(|_| {
                puzzle::rush(
                    &solver,
                    Rush { solved, ..Rush::default() },
                    &HashSet::new(),
                    &mut dice,
                )
                .position()
                .clone()
            })
            .collect_vec();
        assert!(puzzles.iter().all(|position| solver.solve(position).winning_moves().len() == 1));
        families.extend(puzzles.iter().map(|position| std::mem::discriminant(position.table())));
        puzzles.iter().flat_map(Position::legal_moves).count()
    });
    assert!(choices[0] < choices[3] && choices[3] < choices[6], "{choices:?}");
    assert_eq!(families.into_iter().unique().count(), crate::games::KINDS.len());
}

#[test]
fn every_family_has_puzzles_at_every_grade_and_a_rush_never_repeats() {
    let solver = Solver::new();
    let mut dice = StdRng::seed_from_u64(1);
    let family_of = |record: &Record| record.start().table().family().kind();
    for family in games::KINDS.iter().copied().map(Some).chain([None]) {
        for grade in 1..=puzzle::TOP_GRADE {
            let puzzle = puzzle::generate(&solver, grade, family, &mut dice);
            assert!(family.is_none_or(|family| family == family_of(&puzzle)));
        }
        // Somebody who always answers wrongly would meet the lowest grade again and again.
        let mut earlier = HashSet::new();
        for set in 0..40 {
            let so_far = Rush { solved: set / 3, ..Rush::of(family) };
            let puzzle = puzzle::rush(&solver, so_far, &earlier, &mut dice);
            assert!(
                set >= 10 || family.is_none_or(|family| family == family_of(&puzzle)),
                "{puzzle}"
            );
            assert!(earlier.insert(puzzle.position().clone().normalised()), "{puzzle}");
        }
    }
}

#[test]
fn every_lesson_agrees_with_plain_search() {
    let mut search = PlainSearch::default();
    for course in Course::all() {
        for lesson in &course.lessons {
            let winning = search.winning_moves(lesson.game.position());
            assert_eq!(winning, lesson.wins, "{}", lesson.game);
            if let Some(question) = &lesson.question {
                let is_right = |answer: &&LessonAnswer| answer.marking == games::Marking::Right;
                assert_eq!(question.answers.iter().filter(is_right).count(), 1, "{}", lesson.game);
                assert!(question.offered().any(|(_, answer)| is_right(&answer)));
                for answer in &question.answers {
                    if let games::Marking::Loses(play) = answer.marking {
                        assert!(search.wins(&lesson.game.position().after(play).unwrap()));
                    }
                }
            }
            assert_eq!(winning.is_empty(), matches!(lesson.style, Style::Script(_)));
        }
        let last = course.lessons.last().unwrap();
        assert!(last.style == Style::Exam && last.game.moves().is_empty());
    }
}

#[test]
fn every_answer_can_be_typed_as_its_button_shows_it() {
    let lessons = Course::all().iter().flat_map(|course| &course.lessons);
    for (question, language) in
        lessons.flat_map(|it| &it.question).cartesian_product(Language::all())
    {
        for (place, answer) in question.answers.iter().enumerate() {
            let label = Renderer::plain(language).render(&answer.label);
            let typed = TypedMove::among(Cursor::new(&tokens(&label), language));
            let found = typed.and_then(|typed| question.place_of(typed.as_answer()?));
            assert_eq!(found, Some(place), "{language}: {label}");
        }
    }
}

#[test]
fn the_scripted_plan_reaches_24_and_then_lacks_its_card() {
    let lesson = &Course::named("31").unwrap().lessons[4];
    let mut game = lesson.game.clone();
    for card in (0..).map_while(|played| lesson.scripted(played)) {
        game.play(card).unwrap();
    }
    assert_eq!(game.to_string(), "cards 1-6 x4 to 31 after 3 4 3 4 3 4 3 4");
    assert!(!PlainSearch::default().wins(game.position()));
}
