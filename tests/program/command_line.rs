//! `play`, `solve`, `count`, `keys` and `list`, and the settings that they read.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::Stdio,
};

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::stage::isolated;

/// Whether it succeeded, and what it printed and complained.
fn nimbot(words: &[&str], input: impl Into<Vec<u8>>) -> (bool, String, String) {
    let output = Command::from_std(isolated(env!("CARGO_BIN_EXE_nimbot")))
        .args(words)
        .write_stdin(input)
        .output()
        .unwrap();
    (
        output.status.success(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn objects(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn solve_answers_every_line_and_fails_for_a_bad_one() {
    let too_long = "1 ".repeat(100_000);
    let input =
        [b"\xef\xbb\xbf31\r\n\nrows 0\n\xff\n", too_long.as_bytes(), b"\npearls after 1:3 2:4 3:5"]
            .concat();
    let (succeeded, output, _) = nimbot(&["solve", "-", "--json"], input);
    let [first, zero, not_text, long, finished] = &objects(&output)[..] else { panic!("{output}") };
    assert_eq!(
        *first,
        json!({ "record": "cards 1-6 x4 to 31", "to_move_wins": true, "winning_moves": ["1", "2", "5"], "length": 9, "nim_value": 1 })
    );
    assert!(!succeeded && [zero, not_text, long].iter().all(|answer| answer["error"].is_string()));
    assert_eq!((&finished["to_move_wins"], &finished["winning_moves"]), (&json!(true), &json!([])));
    assert_eq!(finished.get("nim_value"), Some(&json!(null)));
}

#[test]
fn input_that_is_not_utf8_lines_gets_an_error_that_says_so() {
    let utf16: Vec<u8> = "\u{feff}31".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [&utf16[..], b"13 mis\xe8re\n", b"3\r4\r5\r"] {
        let (succeeded, output, _) = nimbot(&["solve", "-", "--json"], input);
        let [answer] = &objects(&output)[..] else { panic!("{output}") };
        assert!(!succeeded && answer["error"].as_str().unwrap().contains("UTF-8"), "{output}");
        let (succeeded, output, complaint) = nimbot(&["solve", "-"], input);
        assert!(!succeeded && output.is_empty() && complaint.contains("UTF-8"), "{complaint}");
    }
}

#[test]
fn answers_are_the_same_from_run_to_run() {
    for verb in ["count", "keys"] {
        let run = || nimbot(&[verb, "-", "--json"], "31\nmarienbad\nkayles\nchomp\ndudeney\n");
        let first = run();
        assert!(first.0 && objects(&first.1).len() == 5, "{first:?}");
        assert_eq!([run(), run()], [first.clone(), first]);
    }
}

#[test]
fn keys_prints_each_kind_of_table_as_json() {
    let games = "rows 5 take 1,2\nwythoff 2 3\nrows 1 2 2\n31 at 24\n31 at 24 if one of each is left\n13 at 8\n13 at 13\nnim at 2\n";
    let (succeeded, output, _) = nimbot(&["keys", "-", "--json"], games);
    assert!(!succeeded);
    assert_eq!(
        objects(&output),
        [
            json!({
                "record": "rows 5 take 1,2", "always": [0, 3], "sometimes": [], "never": [1, 2, 4],
                "grundy_values": [0, 1, 2, 0, 1, 2], "period": 3, "period_start": 0,
            }),
            json!({ "record": "wythoff 2 3", "pairs": [[0, 0], [1, 2], [2, 1]] }),
            json!({ "record": "rows 1 2 2", "aims": [
                { "sizes": [1, 1], "record": "rows 1 2 2 after 2:1 3:2" },
                { "sizes": [2, 2], "record": "rows 1 2 2 after 1:1" },
            ] }),
            json!({
                "record": "cards 1-6 x4 to 31", "at": 24, "holds": false, "positions": 207,
                "winning_positions": 124, "counterexample": "cards 1-6 x4 to 31 after 6 6 6 6",
                "condition": null, "left_out": 0,
            }),
            json!({
                "record": "cards 1-6 x4 to 31", "at": 24, "holds": true, "positions": 119,
                "winning_positions": 119, "counterexample": null, "condition": "1 of each",
                "left_out": 5,
            }),
            json!({
                "record": "rows 13 take 1-3", "at": 8, "holds": true, "positions": 1,
                "winning_positions": 1, "counterexample": null, "condition": null, "left_out": 0,
            }),
            json!({ "error": "no move from here on can stop at 13" }),
            json!({ "error": "`at` needs a game with one number, such as a deck's total or a single row" }),
        ]
    );
}

#[test]
fn keys_draws_two_rows_as_a_text_grid() {
    let (_, output, _) = nimbot(&["keys", "wythoff", "5", "3"], "");
    let grid = " 3 | · · · · ·\n 2 | · # · · · ·\n 1 | · · # · · ·\n 0 | # · · · · ·\n   +------------\n     0         5\n";
    assert!(output.contains(grid), "{output}");
}

#[test]
fn list_writes_a_record_to_a_line_or_refuses_whole() {
    let (_, output, _) = nimbot(&["list", "rows", "4", "take", "1,2", "after", "1"], "");
    let game = "rows 4 take 1,2 after 1";
    assert_eq!(output, format!("{game} 1 1 1\n{game} 1 2\n{game} 2 1\n"));
    assert_eq!(nimbot(&["list", "13", "BEST"], "").1.lines().count(), 27);
    let (succeeded, output, complaint) = nimbot(&["list", "31"], "");
    assert!(!succeeded && output.is_empty() && complaint.contains("100,000"), "{complaint}");
}

#[test]
fn a_list_whose_reader_has_had_enough_ends_quietly() {
    let mut program = isolated(env!("CARGO_BIN_EXE_nimbot"));
    let program = program.args(["list", "19"]);
    let mut running = program.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(running.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let ended = running.wait_with_output().unwrap();
    assert_eq!(first, format!("rows 19 take 1-3 after{}", " 1".repeat(19)));
    assert!(ended.status.success() && ended.stderr.is_empty(), "{ended:?}");
}

#[test]
fn solve_and_count_speak_plainly_without_json() {
    assert!(nimbot(&["solve", "3", "4", "5"], "").1.contains("Taking 2 from row 1 wins"));
    assert!(nimbot(&["count", "13"], "").1.contains("leaves 27 of the 1,705"));
    let (succeeded, output, complaint) = nimbot(&["count", "rows", "1000", "1000"], "");
    assert!(!succeeded && output.is_empty() && complaint.contains("too large"), "{complaint}");
}

#[test]
fn counts_past_64_bits_are_exact_json_numbers() {
    let (_, output, _) = nimbot(&["count", "rows", "101", "--json"], "");
    assert!(
        output.contains(&format!(
            r#""games":{},"first_wins":{1},"second_wins":{1}"#,
            1_u128 << 100,
            1_u128 << 99
        )),
        "{output}"
    );
}

#[test]
fn play_takes_a_game_names_and_a_seed() {
    let (_, greeting, _) = nimbot(&["play"], "");
    assert!(greeting.starts_with("I play Nim games") && !greeting.contains("> "));

    let (_, duel, _) =
        nimbot(&["play"], "Ann: challenge @bob 13 first\nbob: accept\nann: take: 3\nrecord @ANN\n");
    assert!(
        duel.contains("@Ann takes 3.") && duel.ends_with("\nrows 13 take 1-3 after 3\n\n"),
        "{duel}"
    );

    let game =
        |seed| nimbot(&["play", "matches", "200", "easy", "--seed", seed], "take 1\n".repeat(30)).1;
    assert!(game("1") == game("1") && game("1") != game("2"));
}

#[test]
fn typed_text_cannot_steer_the_terminal() {
    let (succeeded, output, _) = nimbot(
        &["play"],
        "\x1b[2J\nplay \x1b]0;title\x07\na\x1b[1m: challenge @b\x1b[1m\nstats <@0>\n",
    );
    assert!(succeeded && !output.contains(['\x1b', '\x07']), "{output:?}");
}

#[test]
fn a_settings_file_adds_presets_and_a_bad_one_is_named() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("nimbot.toml");
    let solve_with = |settings: &str| {
        fs::write(&file, settings).unwrap();
        nimbot(&["solve", "boyard", "--json", "--config", file.to_str().unwrap()], "")
    };
    let (_, output, _) =
        solve_with("\u{feff}[[presets]]\r\nname = 'boyard'\r\ngame = 'matches 20 misere'\r\n");
    assert_eq!(objects(&output)[0]["record"], "rows 20 take 1-3 misere");
    let (succeeded, _, complaint) = solve_with("games_per_chanel = 3");
    assert!(
        !succeeded && complaint.contains("games_per_chanel") && complaint.contains("nimbot.toml"),
        "{complaint}"
    );
}
