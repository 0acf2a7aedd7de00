//! `play`, `solve` and `count`, and the settings that they read.

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

/// Whether it succeeded, and what it printed and complained.
fn nimbot(words: &[&str], input: impl Into<Vec<u8>>) -> (bool, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_nimbot"))
        .env_clear()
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
        json!({ "record": "cards 1-6 x4 to 31", "to_move_wins": true, "winning_moves": ["1", "2", "5"], "length": 9 })
    );
    assert!(!succeeded && [zero, not_text, long].iter().all(|answer| answer["error"].is_string()));
    assert_eq!((&finished["to_move_wins"], &finished["winning_moves"]), (&json!(true), &json!([])));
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
