use std::collections::BTreeSet;

use itertools::Itertools;
use proptest::{collection::btree_set, prelude::*};
use rand::{SeedableRng, rngs::StdRng};

use super::{
    samples::{PlainSearch, record, seeded},
    *,
};
use crate::games::{MAX_COUNT, NumberSet};

#[test]
fn descriptions_are_read_as_people_type_them() {
    for (typed, written) in [
        ("31", "cards 1-6 x4 to 31"),
        ("Cards 1–6 ×4 to 31.", "cards 1-6 x4 to 31"),
        ("cards 1-6*4 to 31", "cards 1-6 x4 to 31"),
        ("cards 1-6 to 31 x 4 after A, 2", "cards 1-6 x4 to 31 after 1 2"),
        ("cards 2 1 to 9", "cards 1,2 to 9"),
        ("21", "rows 21 take 1-3"),
        ("31 matches", "rows 31 take 1-3"),
        ("matches 21, take 1-4", "rows 21 take 1-4"),
        ("3-4-5", "rows 3 4 5"),
        ("`3, 4, 5` MISÈRE misere", "rows 3 4 5 misere"),
        ("rows 9 14 misere take 4, 1 or 3", "rows 9 14 take 1,3,4 misere"),
        ("rows 1,000 take 7,1,2,3,5,6-9", "rows 1000 take 1-3,5-9"),
        ("\u{feff}rows\u{a0}５\tafter 1:2\r", "rows 5 after 2"),
    ] {
        assert_eq!(record(typed).to_string(), written, "{typed}");
    }
}

#[test]
fn a_refusal_names_the_limit_or_the_cause() {
    for (typed, cause) in [
        ("", "name a game"),
        ("rows", "size of each row"),
        ("rows 0", "1 to 1,000"),
        ("rows -3", "1 to 1,000"),
        ("rows 1001", "1 to 1,000"),
        ("rows 99999999999999999999999", "1 to 1,000"),
        ("rows 2.5", "a fraction"),
        ("1 1 1 1 1 1 1 1 1 1 1", "at most 10 rows"),
        ("matches 3 4", "one number"),
        ("rows 5 take", "list the amounts"),
        ("rows 5 take 1-1001", "amounts go from 1 to 1,000"),
        ("rows 5 take 3-1", "low to high"),
        ("rows 5 take 6", "first move"),
        ("rows 3 4 misery", "did you mean `misere`"),
        ("cards 1-11 to 31", "1 to 10"),
        ("cards 1-6 x0 to 31", "copies"),
        ("cards 1-6 x4 to 1001", "target"),
        ("cards 1-6 x4", "a target"),
        ("cards 1-10 x5 to 200", "10 million"),
        ("cards 1-10 x1000 to 200", "10 million"),
        ("cards 5 to 4", "first move"),
        ("31 take 1-3", "`take` goes with matches"),
        ("31 after 5 5 5 5 5", "move 5 (`5`) is not allowed: all of those cards are gone"),
        ("3 4 after 2", "ROW:AMOUNT"),
        ("rows 2 after 2 1", "the game is over"),
    ] {
        let refusal = typed.parse::<Record>().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{typed}: {refusal}");
    }
    assert_eq!("1 ".repeat(MAX_TEXT_BYTES).parse::<Record>(), Err(ParseError::too_long()));
}

#[test]
fn the_longest_record_reads_back() {
    let mut longest = record(&format!("rows{}", " 1000".repeat(10)));
    while let Some(one) = { longest.position().legal_moves().next() } {
        longest.play(one).unwrap();
    }
    assert_eq!(longest.moves().len(), 10_000);
    assert_eq!(record(&longest.to_string()), longest);
}

fn every_fresh() -> impl Iterator<Item = Fresh> {
    let all = [Ending::Normal, Ending::Misere].into_iter().flat_map(Fresh::all);
    all.filter(|fresh| fresh.kind().is_some())
}

#[test]
fn fresh_starts_vary_favour_neither_side_and_last_five_moves() {
    let mut dice = StdRng::seed_from_u64(1);
    let mut search = PlainSearch::default();
    for fresh in every_fresh() {
        let starts = (0..40).map(|_| fresh.draw(&mut dice)).collect_vec();
        assert!(starts.iter().map(Record::to_string).unique().count() > 10, "{fresh}");
        let mut won = 0;
        for start in &starts {
            assert_eq!(Some(start.start().table().family().kind()), fresh.kind(), "{start}");
            assert!(start.start().table().is_quick(fresh.ending), "{start}");
            let (wins, length) = search.verdict(&start.position().clone().normalised());
            assert!(length >= 5 && start.position().ending() == fresh.ending, "{start}");
            won += u32::from(wins);
        }
        assert!((10..=30).contains(&won), "{fresh}: {won} of 40");
    }
}

#[test]
fn a_pair_of_fresh_starts_is_of_one_family_and_won_by_the_same_side() {
    let mut dice = StdRng::seed_from_u64(2);
    let mixed = Fresh::mixed(Ending::Normal);
    for fresh in every_fresh().chain([mixed; 6]) {
        let pair = fresh.draw_pair(&mut dice);
        let traits = pair.iter().map(|start| {
            let position = start.position();
            let table = start.position().table();
            (std::mem::discriminant(table), table.solve(fresh.ending).wins(position))
        });
        assert!({ traits }.all_equal() && pair[0] != pair[1], "{pair:?}");
    }
}

#[test]
fn a_fresh_start_reads_back_as_it_is_written_with_no_preset() {
    for fresh in every_fresh() {
        assert_eq!(fresh.to_string().parse(), Ok(GameChoice::Random(fresh)));
    }
}

#[test]
fn random_before_a_game_keeps_its_rules_or_is_refused() {
    let mut dice = StdRng::seed_from_u64(3);
    for (typed, rules) in [
        ("random 13", "take 1-3"),
        ("21 random misere", "take 1-3 misere"),
        ("random cards 1-6 x4 to 31", "cards 1-6 x4 to 31 after"),
        ("random cards 1-10 to 100", "cards 1-10 to"),
        ("random wythoff 9 14", "wythoff"),
    ] {
        let start = typed.parse::<GameChoice>().unwrap().draw(&mut dice).to_string();
        assert!(start.contains(rules), "{typed}: {start}");
    }
    for typed in ["random rows 9 take 1,3,4", "random 13 after 1", "mixed kayles", "random tea"] {
        assert!(typed.parse::<GameChoice>().is_err(), "{typed}");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn whatever_is_accepted_is_written_as_a_record(
        text in "(rows |cards |)[0-9 ,:-]{0,9}( take| x4 to| after| misere|\\PC)?[0-9 ,:-]{0,6}"
    ) {
        match text.parse::<Record>() {
            Ok(game) => prop_assert_eq!(record(&game.to_string()), game),
            Err(refusal) => prop_assert!(!refusal.to_string().contains(['@', '<', '*', '\x1b'])),
        }
    }

    #[test]
    fn a_number_set_shifts_like_a_plain_set(numbers in btree_set(0..=MAX_COUNT, 0..40), step in 0..=MAX_COUNT) {
        let set: NumberSet = numbers.iter().copied().collect();
        let within = |set: NumberSet| set.iter().filter(|n| *n <= MAX_COUNT).collect::<BTreeSet<_>>();
        let raised = numbers.iter().map(|n| n + step).filter(|n| *n <= MAX_COUNT).collect();
        prop_assert_eq!(within(set.plus(step)), raised);
        let lowered = numbers.iter().filter_map(|n| n.checked_sub(step)).collect();
        prop_assert_eq!(within(set.minus(step)), lowered);
        prop_assert_eq!(within(NumberSet::up_to(step)), (1..=step).collect());
    }
}
