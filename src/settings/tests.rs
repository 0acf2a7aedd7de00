use super::*;
use crate::{ids::ChannelId, solver::Level};

fn refusal(file: &str) -> String {
    format!("{:#}", Settings::read(file, |_| None).unwrap_err())
}

#[test]
fn the_defaults_are_the_documented_ones() {
    let settings = Settings::with("");
    let house = settings.house.settings().map(|setting| setting.to_string());
    assert_eq!(
        house,
        [
            "on",
            "!nim",
            "on",
            "on",
            "on",
            "cards 1-6 x4 to 31",
            "medium",
            "10m",
            "auto",
            "emoji",
            "none",
            "off"
        ]
    );
    assert_eq!((settings.commands_per_minute.get(), settings.games_per_channel), (120, 100));
    assert!(settings.metrics_addr.is_none() && settings.shards.is_none());
}

#[test]
fn a_variable_wins_over_the_file_unless_it_is_empty() {
    let variable = |name: &str| match name {
        "NIMBOT_SHARDS" => Some(" 1-2/4 ".to_owned()),
        "NIMBOT_COMMANDS_PER_MINUTE" => Some(String::new()),
        _ => None,
    };
    let settings = Settings::read("shards = '0/2'\ncommands_per_minute = 7", variable).unwrap();
    assert_eq!(settings.shards.unwrap().to_string(), "1-2/4");
    assert_eq!(settings.commands_per_minute.get(), 7);
}

#[test]
fn a_file_saved_on_windows_reads_like_a_clean_one() {
    let settings =
        Settings::with("\u{feff}games_per_channel = \"5\"\r\n[server]\r\nlevel = \"Hard\"\r\n");
    assert_eq!((settings.games_per_channel, settings.house.level), (5, Level::Hard));
    assert_eq!(settings.house.prefix, "!nim");
}

#[test]
fn a_title_may_be_in_any_script() {
    for title in
        ["Allumettes de l’e\u{301}te\u{301}", "二十根火柴的游戏，谁拿最后一根谁输", "Sticks 🔥"]
    {
        let file = format!("[[presets]]\nname = 'own'\ngame = '20'\ntitle = ' {title} '");
        assert_eq!(Settings::with(&file).presets.iter().last().unwrap().title, title.into());
    }
}

#[test]
fn an_unknown_or_bad_setting_is_named() {
    for (file, named) in [
        ("games_per_chanel = 5", "games_per_chanel"),
        ("games_per_channel = 0", "games_per_channel"),
        ("keep_finished_games = 0", "keep_finished_games"),
        ("keep_finished_games = '90m'", "keep_finished_games"),
        ("commands_per_minute = 'many'", "NIMBOT_COMMANDS_PER_MINUTE"),
        ("keep_finished_games = 30", "keep_finished_games"),
        ("shards = '2-1/4'", "FIRST-LAST/TOTAL"),
        ("shards = '4/4'", "shards"),
        ("api_url = 'localhost:3000'", "http://"),
        ("log_format = 'xml'", "text or json"),
        ("[server]\nlevle = 'hard'", "server.levle"),
        ("[server]\nclock = '5s'", "server.clock"),
        ("[server]\nprefix = '@everyone'", "server.prefix"),
        ("[server]\ngame = 'rows 2 after 2'", "already over"),
        ("[server]\nlanguage = 'tlh'", "NIMBOT_LANGUAGE"),
        ("[server", "line 1"),
    ] {
        assert!(refusal(file).contains(named), "{file}: {}", refusal(file));
    }
}

#[test]
fn an_operator_can_add_a_preset_but_not_under_a_word_that_is_taken() {
    let preset = |name: &str| format!("[[presets]]\nname = '{name}'\ngame = 'matches 20 misere'");
    let settings =
        Settings::with(&format!("{}\n[server]\ngame = 'fort boyard'", preset("Fort-Boyard")));
    assert_eq!(settings.house.game.to_string(), "rows 20 take 1-3 misere");
    assert_eq!(settings.presets.iter().count(), Settings::with("").presets.iter().count() + 1);
    for taken in ["rows", "Misère", "random", "hard", "21", "classic", "take two"] {
        assert!(refusal(&preset(taken)).contains("already means something"), "{taken}");
    }
}

#[test]
fn a_channel_overrides_its_server_which_overrides_the_defaults() {
    let defaults = Settings::with("").house;
    let classroom = ChannelId(1);
    let mut server = ServerSettings::default();
    server.set(Scope::Server, Setting::Level(Level::Hard));
    server.set(Scope::Server, Setting::Hints(false));
    server.set(Scope::Channel(classroom), Setting::Level(Level::Easy));
    let seen = |channel| {
        let rules = server.in_channel(channel, &defaults);
        (rules.level, rules.hints, rules.enabled)
    };
    assert_eq!(seen(classroom), (Level::Easy, false, true));
    assert_eq!(seen(ChannelId(2)), (Level::Hard, false, true));
}

#[test]
fn the_daily_puzzle_cannot_be_turned_on_for_every_channel() {
    assert!(
        Settings::read("[server]\ndaily = true", |_| None)
            .unwrap_err()
            .to_string()
            .contains("one channel")
    );
}
