use itertools::Itertools;
use proptest::proptest;

use super::*;
use crate::{rules::samples::seeded, words::Language};

/// Half past five on a Thursday afternoon. In UTC it is Friday.
const NOW: &str = "2027-01-07 17:30";

fn california() -> Zone {
    "America/Los_Angeles".parse().unwrap()
}

/// What the class's clock shows when it is due, in each reading.
fn read_at(now: &str, language: &str, text: &str) -> String {
    let zone = california();
    let now = zone.moment_of(now.parse().unwrap()).unwrap();
    let Some(deadline) = Deadline::read(text, language.parse().unwrap()) else {
        return "refused".to_owned();
    };
    match deadline.seen_from(now, Some(&zone)) {
        Ok(None) => "never".to_owned(),
        Ok(Some(due)) => Undecided::written_out(zone.clock_at(due).unwrap()),
        Err(Undecided::Several(readings)) => {
            readings.into_iter().map(|(_, clock)| Undecided::written_out(clock)).join(" or ")
        }
        Err(Undecided::NoSuchDay | Undecided::NeedsZone) => "refused".to_owned(),
    }
}

/// Each row is what the ways of writing, between its bars, come to.
#[track_caller]
fn assert_readings(language: &str, rows: &[(&str, &str)]) {
    let mut wrong = Vec::new();
    for (expected, ways) in rows {
        for text in ways.split('|') {
            let found = read_at(NOW, language, text);
            if found != *expected {
                wrong.push(format!("{text:?} is {found}, and not {expected}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn english_dates_are_read_whole_or_not_at_all() {
    assert_readings(
        "en",
        &[
            ("2027-01-07", "today|tonight|this Thurs|midnight|end of day|EOD"),
            (
                "2027-01-08",
                "friday|by Friday|Fri.|Tomorrow|this friday|friday at midnight|Friday night|friday 12am|friday this week",
            ),
            (
                "2027-01-08 17:00",
                "friday 5pm|Friday at 5 p.m.|5pm friday|fri 17:00|tomorrow, 5:00 PM|5pm|friday @ 5pm|Friday - 5pm",
            ),
            (
                "2027-01-08 17:30",
                "friday 5:30pm|friday 5.30pm|5.30pm friday|friday 17.30|1 day|24h",
            ),
            (
                "2027-01-08 09:00",
                "friday 9am|friday at 9|tomorrow 9:00|friday at nine|friday 9 o'clock",
            ),
            ("2027-01-08 12:00", "friday noon|friday 12pm"),
            ("2027-01-08 07:30", "friday 07:30|friday 7:30am"),
            ("2027-01-14", "thursday|next week|next thursday"),
            ("2027-01-11", "monday|next monday"),
            (
                "2027-01-15",
                "January 15|15 Jan|Jan. 15th|15th of January|January 15, 2027|15 January 2027|15-Jan-2027|1/15/2027|15/1/2027|1/15/27|1/15|15/01| 2027-01-15 |2027/1/15|Friday, January 15|Fri 1/15|the 15th|Friday the 15th|friday next week|next week friday|due by Jan 15",
            ),
            (
                "2027-01-15 14:00",
                "2027-01-15 14:00|2027-01-15T14:00:00|Jan 15 2pm|January 15th at 2 PM|1/15 2pm|2pm on 15 Jan|15.1. 14:00",
            ),
            ("2027-03-05", "5.3.|March 5|Friday 3/5"),
            ("2027-03-03", "3/3/2027"),
            ("2027-01-07 19:00", "90m|1.5 hours|7pm"),
            ("2027-01-10 17:30", "3 days|in 3 days"),
            ("2027-01-10 17:00", "in 3 days at 5pm"),
            ("2027-01-14 17:30", "1 week|in a week"),
            ("2027-01-04", "January 4"),
            ("2027-12-01", "1 December"),
            ("2027-01-07 20:00", "tonight at 8|8pm tonight"),
            ("2027-01-08 19:30", "friday evening 7:30"),
            ("never", "none|never"),
            ("2027-03-05 or 2027-05-03", "5/3/2027|5.3.2027|3/5|03-05-2027"),
            ("2027-01-08 or 2027-01-15", "next friday"),
            ("2027-01-08 05:00 or 2027-01-08 17:00", "friday at 5|friday 5:00"),
            ("2027-01-08 11:59 or 2027-01-08 23:59", "friday 11:59"),
            (
                "refused",
                "2027-02-30|3|friday 5|friday week|soon|٢٠-١-١|13/13/2027|Monday, January 15|friday monday|friday 9-10|tonight at 2|friday 25:00|friday 13am|next|this week|January|",
            ),
        ],
    );
}

#[test]
fn each_language_has_its_own_ways() {
    assert_readings(
        "de",
        &[
            ("2027-01-08", "Fr.|bis Freitag|morgen|Fr, 8.1.|Freitag 24 Uhr"),
            (
                "2027-01-08 17:00",
                "Freitag 17 Uhr|Fr. um 17:00|morgen 17.00 Uhr|8.1. 17 Uhr|8.1.27, 17:00|8.1. 17.00",
            ),
            ("2027-01-14", "nächste Woche"),
            (
                "2027-01-15",
                "15. Januar|bis zum 15.01.27|15.1.|Freitag, den 15. Jan. 2027|Freitag nächster Woche|am 15. Januar",
            ),
            ("2027-03-05", "5.3.|5. März|5/3"),
            ("2027-01-10 17:30", "in 3 Tagen"),
            ("2027-01-14 17:30", "in einer Woche"),
            ("2027-01-08 or 2027-01-15", "nächsten Freitag"),
        ],
    );
    assert_readings(
        "es",
        &[
            ("2027-01-08", "el viernes|viernes a las 12 de la noche|vie.|mañana|para el viernes"),
            (
                "2027-01-08 17:00",
                "viernes a las 17:00|viernes a las 5 de la tarde|mañana 5pm|viernes 17h",
            ),
            ("2027-01-08 09:00", "mañana a las 9 de la mañana"),
            ("2027-01-12 17:00", "mar 17:00"),
            ("2027-01-07 21:00", "esta noche a las 9|9 de la noche"),
            ("refused", "mar 12"),
            ("2027-01-14", "la próxima semana|la semana que viene"),
            (
                "2027-01-15",
                "15 de enero|el 15 de enero de 2027|15/01|15 ene|el 15|1/15/2027|el viernes 15",
            ),
            ("2027-03-16", "mar 16 de marzo|16 mar"),
            ("2027-03-05", "5/3/2027"),
        ],
    );
    assert_readings(
        "fr",
        &[
            ("2027-01-08", "demain|demain soir|ven.|pour vendredi|vendredi minuit"),
            ("2027-01-08 08:30", "vendredi 8h30|vendredi 8 h 30|demain à 8h30|pour 8h30"),
            ("2027-01-07 18:00", "18h|ce soir 18h|ce soir à 6h"),
            ("2027-01-08 11:30", "dans 18h"),
            ("2027-01-14", "la semaine prochaine"),
            (
                "2027-01-15",
                "15 janvier|le 15 janv. 2027|15/01|vendredi 15 janvier|le 15|vendredi 15",
            ),
            ("2027-01-15 17:00", "vendredi 15 à 17h"),
            ("refused", "vendredi 16"),
            ("2027-02-01", "1er février"),
            ("2027-01-08 or 2027-01-15", "vendredi prochain"),
        ],
    );
    assert_readings(
        "pt-BR",
        &[
            ("2027-01-08", "sexta-feira|sexta às 12 da noite|amanhã à noite|sex|amanhã|até sexta"),
            ("2027-01-08 17:00", "sexta às 17h|sexta 17:00|amanhã às 5 da tarde"),
            ("2027-01-07 23:59", "até 23h59"),
            ("2027-01-14", "semana que vem|na próxima semana"),
            ("2027-01-15", "15 de janeiro|15/01|dia 15|dia 15/01/2027|15 jan|15/jan"),
            ("2027-03-01", "1º de março"),
        ],
    );
}

#[test]
fn a_day_ends_by_the_clock_on_the_wall_across_a_change_to_summer_time() {
    // Clocks go from two to three on Sunday, 14 March 2027.
    let friday = "2027-03-12 12:00";
    assert_eq!(read_at(friday, "en", "monday 9am"), "2027-03-15 09:00");
    assert_eq!(read_at(friday, "en", "sunday 2:30am"), "2027-03-14 03:30");
    assert_eq!(read_at(friday, "en", "3 days"), "2027-03-15 13:00");
    let zone = california();
    let now = zone.moment_of(friday.parse().unwrap()).unwrap();
    let sunday = Deadline::read("sunday", Language::ENGLISH).unwrap().seen_from(now, Some(&zone));
    assert_eq!(sunday.unwrap().unwrap().since(now).as_secs(), 59 * 3_600 - 1);
}

#[test]
fn only_a_span_needs_no_zone() {
    let without_zone =
        |text| Deadline::read(text, Language::ENGLISH).unwrap().seen_from(Timestamp(0), None);
    assert_eq!(without_zone("2 hours"), Ok(Some(Timestamp(7_200_000))));
    for text in ["friday", "tomorrow", "2027-03-05", "5pm", "next week"] {
        assert_eq!(without_zone(text), Err(Undecided::NeedsZone), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn no_words_panic(text in "([0-9]{1,5}|[ ./:-]|jan|fri|pm|at|next|week|days|th){0,8}") {
        read_at(NOW, "en", &text);
    }
}
