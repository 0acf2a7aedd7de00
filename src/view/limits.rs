//! What Discord takes and a phone can show. Tests hold every reply against this.

use itertools::Itertools;

use super::{ControlRow, Reply};
use crate::{
    time::Timestamp,
    words::{Renderer, Text},
};

impl Reply {
    /// The numbers are written out, so that a wrong constant cannot hide.
    pub fn assert_fits(&self) {
        let post = self.post(Timestamp(0));
        assert_text_fits(&post.text);
        assert!(post.files.len() <= 10 && self.pings.len() <= 100 && self.rows.len() <= 5);
        for member in &self.pings {
            assert!(post.text.contains(&format!("<@{}>", member.0)), "no ping in {}", post.text);
        }
        let mut ids = Vec::new();
        for row in &self.rows {
            ids.extend(self.ids_of_fitting(row));
        }
        assert!(ids.iter().all_unique() && ids.iter().all(|id| id.len() <= 100), "{ids:?}");
    }

    fn ids_of_fitting(&self, row: &ControlRow) -> Vec<String> {
        let length = |label: &Text| Renderer::plain(self.language).render(label).chars().count();
        let choices = row.choices();
        assert!(choices.iter().all(|(label, _)| (1..=100).contains(&length(label))), "{choices:?}");
        match row {
            ControlRow::Buttons(buttons) => {
                assert!((1..=4).contains(&buttons.len()), "{buttons:?}");
                assert!(buttons.iter().all(|control| length(&control.label) <= 80));
                buttons.iter().map(|control| control.button.to_string()).collect()
            }
            ControlRow::Menu { id, prompt, options } => {
                assert!((1..=25).contains(&options.len()) && length(prompt) <= 150);
                assert!(options.iter().map(|(_, action)| action.to_string()).all_unique());
                vec![id.to_string()]
            }
            ControlRow::Members { id, prompt } => {
                assert!(length(prompt) <= 150);
                vec![id.to_string()]
            }
        }
    }
}

fn assert_text_fits(text: &str) {
    assert!((1..=2_000).contains(&text.encode_utf16().count()), "{text}");
    for line in text.lines() {
        let line = line.trim_start_matches("-# ").trim_start_matches("## ");
        let has_markup = line.contains("-# ") || line.contains("## ");
        assert!(!has_markup, "markup that does not start its line: {text}");
    }
    assert!(!text.contains("****"), "bold within bold: {text}");
    let pieces = text.split("```").collect_vec();
    assert!(pieces.len() % 2 == 1, "a code block is left open: {text}");
    for line in pieces.iter().skip(1).step_by(2).flat_map(|block| block.lines()) {
        assert!(line.chars().count() <= 32, "too wide for a phone: {line}");
    }
}
