//! What a message says, in terms that any front end can show.

use std::sync::Arc;

use itertools::Itertools;

use crate::{
    command::{Action, Button},
    ids::MemberId,
    referee::Stamp,
    time::Timestamp,
    words::{Language, Markup, Renderer, Text},
};

/// A phone wraps a fifth, however short they are.
pub(super) const BUTTONS_PER_ROW: usize = 4;
/// Discord's limits.
pub(super) const OPTIONS_PER_MENU: usize = 25;
const MOST_ROWS: usize = 5;
const MAX_BUTTON_ID: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Reply {
    pub text: Text,
    pub language: Language,
    pub rows: Vec<ControlRow>,
    /// The members who have to answer. Nobody else is notified of a mention.
    pub pings: Vec<MemberId>,
    pub files: Vec<Attachment>,
    /// The text in one line, for a channel that is short of messages.
    pub brief: Option<Text>,
    /// The one button that has to outlast being merged with other replies.
    pub shortcut: Option<Box<Control>>,
    /// A button that goes under those of whatever follows in the same message.
    pub lasting: Option<Box<Control>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ControlRow {
    Buttons(Vec<Control>),
    /// Each option is a label, and what picking it sends.
    Menu {
        id: Button,
        prompt: Text,
        options: Vec<(Text, Button)>,
    },
    /// A menu that Discord fills with the members of the place.
    Members {
        id: Button,
        prompt: Text,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Control {
    pub emoji: Option<&'static str>,
    pub label: Text,
    pub button: Button,
    pub tone: Tone,
    pub is_enabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Main,
    Quiet,
    Danger,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attachment {
    pub name: String,
    pub bytes: Arc<[u8]>,
    /// A picture's alt text.
    pub description: Option<Text>,
}

#[cfg(test)]
impl ControlRow {
    /// Each label with its emoji, and what pressing or picking it sends. What cannot be pressed is left out.
    pub fn choices(&self) -> Vec<(Text, Button)> {
        match self {
            Self::Buttons(controls) => (controls.iter().filter(|control| control.is_enabled))
                .map(|control| {
                    (
                        Text::spaced([control.emoji.into(), control.label.clone()]),
                        control.button.clone(),
                    )
                })
                .collect(),
            Self::Menu { options, .. } => options.clone(),
            Self::Members { .. } => Vec::new(),
        }
    }
}

impl Control {
    pub(super) fn new(tone: Tone, label: impl Into<Text>, action: Action) -> Self {
        Self {
            emoji: None,
            label: label.into(),
            button: Button { stamp: None, action },
            tone,
            is_enabled: true,
        }
    }

    pub(super) fn with_emoji(self, emoji: impl Into<Option<&'static str>>) -> Self {
        Self { emoji: emoji.into(), ..self }
    }

    pub(super) fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Whether its action is short enough for a button.
    pub(super) fn fits(&self) -> bool {
        self.button.to_string().len() <= MAX_BUTTON_ID
    }

    pub(super) fn on(mut self, stamp: Stamp) -> Self {
        self.button.stamp = Some(stamp);
        self
    }
}

impl Reply {
    pub(super) fn new(text: impl Into<Text>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub(super) fn of(lines: impl IntoIterator<Item: Into<Text>>) -> Self {
        Self::new(Text::lines(lines))
    }

    pub(super) fn with_file(mut self, file: impl Into<Option<Attachment>>) -> Self {
        self.files.extend(file.into());
        self
    }

    pub(super) fn with_buttons(self, controls: impl IntoIterator<Item = Control>) -> Self {
        self.with_rows_of(BUTTONS_PER_ROW, controls)
    }

    /// Spreads buttons evenly over as few rows as hold them. One whose action is too long for Discord is left out.
    pub(super) fn with_rows_of(
        mut self,
        most: usize,
        controls: impl IntoIterator<Item = Control>,
    ) -> Self {
        let mut controls: Vec<Control> = controls.into_iter().filter(Control::fits).collect();
        for rows_left in (1..=controls.len().div_ceil(most)).rev() {
            let rest = controls.split_off(controls.len().div_ceil(rows_left));
            self.rows.push(ControlRow::Buttons(std::mem::replace(&mut controls, rest)));
        }
        self
    }

    /// A menu with no options is left out.
    pub(super) fn with_menu(
        mut self,
        stamp: Option<Stamp>,
        prompt: Text,
        options: impl IntoIterator<Item = (Text, Button)>,
    ) -> Self {
        let options: Vec<_> = options.into_iter().take(OPTIONS_PER_MENU).collect();
        let id = Button { stamp, action: Action::Menu(self.rows.len()) };
        if !options.is_empty() {
            self.rows.push(ControlRow::Menu { id, prompt, options });
        }
        self
    }

    pub(super) fn with_members(mut self, prompt: Text, action: Action) -> Self {
        let id = Button { stamp: None, action };
        if id.to_string().len() <= MAX_BUTTON_ID {
            self.rows.push(ControlRow::Members { id, prompt });
        }
        self
    }

    /// One message for both. Only the later reply's buttons still apply.
    pub(super) fn followed_by(self, next: Self) -> Self {
        let brief = next.brief.map(|brief| Text::lines([self.in_brief().clone(), brief]));
        Self {
            text: Text::lines([self.text, Text::BLANK_LINE, next.text]),
            pings: self.pings.into_iter().chain(next.pings).unique().collect(),
            files: [self.files, next.files].concat(),
            brief,
            lasting: self.lasting.or(next.lasting),
            ..next
        }
    }

    pub(super) fn with_lasting_button(mut self) -> Self {
        let lasting = self.lasting.take().filter(|_| self.rows.len() < MOST_ROWS);
        self.with_buttons(lasting.map(|button| *button))
    }

    pub(super) fn in_brief(&self) -> &Text {
        self.brief.as_ref().unwrap_or(&self.text)
    }

    pub(super) fn for_discord(&self, now: Timestamp) -> Renderer<'static> {
        Renderer { language: self.language, markup: Markup::Discord, now }
    }
}
