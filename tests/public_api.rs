//! Uses each public item as another program would, so that a change which breaks one shows here.

use std::{
    collections::HashSet,
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    panic::{RefUnwindSafe, UnwindSafe},
    str::FromStr,
    thread,
};

use nimbot::{
    rules::{IllegalMove, Move, ParseError, Position, Record},
    solver::{Solution, Solver},
};

type Outcome = Result<(), Box<dyn Error + Send + Sync>>;

/// The traits that each type has to keep, which the compiler checks.
const _: () = {
    const fn value<T: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    const fn written<T: Display + FromStr<Err = ParseError>>() {}
    const fn key<T: Hash>() {}
    const fn ordered<T: Copy + Ord>() {}
    const fn error<T: Error + 'static>() {}
    const fn shared<T: Debug + Default + Send + Sync>() {}

    value::<(Move, Position, Record, Solution, ParseError, IllegalMove)>();
    written::<Move>();
    written::<Record>();
    key::<(Move, Position)>();
    ordered::<Move>();
    error::<ParseError>();
    error::<IllegalMove>();
    shared::<Solver>();
    #[cfg(feature = "bot")]
    let _program: fn() -> std::process::ExitCode = nimbot::main;
};

fn written(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

#[test]
fn a_record_is_read_played_on_and_written() -> Outcome {
    let mut record: Record = "3-4-5 misère".parse()?;
    record.play("1:2".parse()?)?;
    assert_eq!(record.to_string(), "rows 3 4 5 misere after 1:2");
    assert_eq!(written(record.moves()), ["1:2"]);
    assert!(record.position().is_misere() && !record.position().is_over());
    Ok(())
}

#[test]
fn positions_are_equal_however_they_were_reached() -> Outcome {
    let start: Position = "rows 2 2".parse::<Record>()?.position().clone();
    let mut after_two_moves = HashSet::new();
    for first in start.legal_moves() {
        let next = start.after(first)?;
        for second in next.legal_moves() {
            after_two_moves.insert(next.after(second)?);
        }
    }
    assert_eq!(after_two_moves.len(), 6);
    assert_eq!(after_two_moves.iter().filter(|position| position.is_over()).count(), 1);
    Ok(())
}

#[test]
fn errors_say_why_and_change_nothing() -> Outcome {
    let unreadable: ParseError = "rows 1001".parse::<Record>().unwrap_err();
    assert_eq!(unreadable.to_string(), "a row holds 1 to 1,000 matches");
    assert!("five".parse::<Move>().is_err());

    let mut record: Record = "rows 3".parse()?;
    let illegal: IllegalMove = record.play("4".parse()?).unwrap_err();
    assert_eq!(illegal.to_string(), "the row has only 3 left");
    assert_eq!(record.position().after("4".parse()?), Err(illegal));
    assert_eq!(record.moves(), []);
    Ok(())
}

#[test]
fn a_move_of_any_family_has_a_row_and_an_amount() -> Outcome {
    for (text, row, amount) in [
        ("5", None, 5),
        ("1:2", Some(1), 2),
        ("both:3", None, 3),
        ("4-5", None, 4),
        ("d3", Some(3), 4),
    ] {
        let read: Move = text.parse()?;
        let parts: (Option<u16>, u16) = (read.row(), read.amount());
        assert_eq!((parts, &*read.to_string()), ((row, amount), text));
    }
    Ok(())
}

#[test]
fn every_family_is_solved_and_won_by_its_best_moves() -> Outcome {
    let solver = Solver::default();
    for (game, winning) in [
        ("cards 1-6 x4 to 31", "5"),
        ("rows 13 take 1-3", "1"),
        ("rows 3 4 5", "1:2"),
        ("wythoff 9 14", "both:1"),
        ("fibonacci 20", "2"),
        ("kayles 12", "6-7"),
        ("chomp 4x7", "d3"),
        ("cards 1-5 to 37 norepeat", "4"),
    ] {
        let mut record: Record = game.parse()?;
        assert_eq!(record.to_string(), game);
        let solution: Solution = solver.solve(record.position());
        assert!(solution.to_move_wins() && solution.winning_moves().contains(&winning.parse()?));

        while let Some(best) = solver.best_move(record.position()) {
            record.play(best)?;
        }
        assert!(record.position().is_over() && record.moves().len() % 2 == 1, "{record}");
        assert_eq!(record.to_string().parse::<Record>()?, record);
    }
    Ok(())
}

#[test]
fn threads_share_a_solver_whatever_the_size_of_its_cache() -> Outcome {
    let record: Record = "cards 1-6 x4 to 31".parse()?;
    for solver in [Solver::new(), Solver::with_cache_bytes(0_u64)] {
        let solve = || solver.solve(record.position());
        let solution = thread::scope(|scope| scope.spawn(solve).join()).unwrap();
        assert_eq!(written(solution.winning_moves()), ["1", "2", "5"]);
        assert_eq!((solution.length(), &solution), (Some(9_u32), &solve()));
    }
    Ok(())
}
