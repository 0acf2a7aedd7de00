//! Variables that look like nimbot's, and that it would otherwise ignore.

use strsim::damerau_levenshtein;

use crate::settings::Settings;

const PREFIX: &str = "NIMBOT_";
/// A name within this many slips of a real one is surely meant for it.
const MOST_SLIPS: usize = 2;

/// What is said of a variable that nimbot does not know.
#[derive(Debug, PartialEq)]
pub(super) struct UnknownVariable {
    pub message: String,
    /// Whether the variable is close to a real one, so that ignoring it could mean the wrong database.
    pub is_misspelt: bool,
}

/// `None` for a real name, and for another program's.
pub(super) fn examine(name: &str) -> Option<UnknownVariable> {
    let known = || Settings::variables().chain(["NIMBOT_CONFIG"]);
    if known().any(|real| real == name) {
        return None;
    }
    let upper = name.to_uppercase().replace('-', "_");
    let slips = |real: &str| {
        let is_cut_short = upper.len() >= PREFIX.len() + 3 && real.starts_with(&upper);
        // `NIMBOT_DB_URL` is no slip, and is meant all the same.
        let is_abridged = upper.replace("_DB", "_DATABASE").trim_end_matches("_URL")
            == real.trim_end_matches("_URL");
        if is_cut_short || is_abridged { 0 } else { damerau_levenshtein(&upper, real) }
    };
    let nearest = known().min_by_key(|real| slips(real))?;
    let is_misspelt = slips(nearest) <= MOST_SLIPS;
    let name = name.escape_debug();
    let message = if is_misspelt {
        format!("{name} is no variable of nimbot's. Rename it to {nearest}, or remove it")
    } else if upper.starts_with(PREFIX) {
        format!("{name} is no variable of nimbot's, and is ignored. The nearest is {nearest}")
    } else {
        return None;
    };
    Some(UnknownVariable { message, is_misspelt })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_near_miss_names_the_variable_that_was_meant() {
        for (typed, meant) in [
            ("NIMBOT_DATBASE_URL", "NIMBOT_DATABASE_URL"),
            ("NIMBOT_DATABASE", "NIMBOT_DATABASE_URL"),
            ("NIMBOT_DB_URL", "NIMBOT_DATABASE_URL"),
            ("nimbot_database_url", "NIMBOT_DATABASE_URL"),
            ("NIMBOTT_SHARDS", "NIMBOT_SHARDS"),
            ("NIMBOT_METRICS_ADDRES", "NIMBOT_METRICS_ADDR"),
        ] {
            let said = examine(typed).unwrap();
            assert!(said.is_misspelt && said.message.contains(&format!("to {meant},")), "{said:?}");
        }
    }

    #[test]
    fn other_names_stop_nothing() {
        // Kubernetes sets these for a service called nimbot.
        for name in ["NIMBOT_PORT", "NIMBOT_SERVICE_HOST"] {
            assert!(!examine(name).unwrap().is_misspelt, "{name}");
        }
        assert_eq!(["PATH", "DATABASE_URL", "NIMBOT_SHARDS"].map(examine), [None, None, None]);
    }
}
