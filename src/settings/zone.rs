//! A class's time zone, in which its days end and its workbook tells the time.

use std::{fmt, str::FromStr};

use itertools::Itertools;
use jiff::{
    civil::DateTime,
    tz::{self, TimeZone},
};

use super::BadSetting;
use crate::{time::Timestamp, words::tokens};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Zone(TimeZone);

impl Zone {
    pub const UTC: Self = Self(TimeZone::UTC);

    /// The zones that are named for a place. `EST` and its like have no summer time, and so would mislead.
    pub fn names() -> impl Iterator<Item = String> {
        let all = tz::db().available().map(|name| name.as_str().to_owned());
        all.filter(|name| name == "UTC" || (name.contains('/') && !name.starts_with("Etc/")))
    }

    /// What a clock on the wall shows at a moment.
    pub fn clock_at(&self, moment: Timestamp) -> Option<DateTime> {
        Some(self.0.to_datetime(jiff::Timestamp::from_millisecond(moment.0).ok()?))
    }

    /// A time that summer time skips comes an hour later, and one that it repeats is the first of the two.
    pub fn moment_of(&self, clock: DateTime) -> Option<Timestamp> {
        Some(Timestamp(self.0.to_timestamp(clock).ok()?.as_millisecond()))
    }
}

/// Reads an IANA name, or its city alone.
impl FromStr for Zone {
    type Err = BadSetting;

    fn from_str(text: &str) -> Result<Self, BadSetting> {
        let text = text.trim();
        if text.contains('/') {
            return tz::db().get(&text.replace(' ', "_")).map(Self).map_err(|_| BadSetting::Zone);
        }
        let city = tokens(text);
        let is_meant = |name: &String| name.rsplit('/').next().is_some_and(|it| tokens(it) == city);
        let zones = Self::names().filter(is_meant).filter_map(|name| tz::db().get(&name).ok());
        // One zone may have several names. Of two zones, neither is guessed.
        let distinct = zones.unique_by(|zone| zone.primary_iana_name().map(str::to_owned));
        distinct.exactly_one().map(Self).map_err(|_| BadSetting::Zone)
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0.iana_name().unwrap_or("UTC"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zone_is_read_as_people_type_it_and_written_by_its_name() {
        for (typed, name) in [
            ("Europe/Berlin", "Europe/Berlin"),
            (" america/los_angeles ", "America/Los_Angeles"),
            ("America/Los Angeles", "America/Los_Angeles"),
            ("São Paulo", "America/Sao_Paulo"),
            ("utc", "UTC"),
            ("Buenos Aires", "America/Argentina/Buenos_Aires"),
        ] {
            assert_eq!(typed.parse::<Zone>().unwrap().to_string(), name);
        }
        for typed in ["EST", "PST", "Europe", "", "../../etc/passwd", "+2"] {
            assert_eq!(typed.parse::<Zone>(), Err(BadSetting::Zone), "{typed}");
        }
    }

    #[test]
    fn every_suggested_zone_is_stored_as_itself() {
        for name in Zone::names() {
            assert_eq!(name.parse::<Zone>().unwrap().to_string(), name);
        }
    }
}
