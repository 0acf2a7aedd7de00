//! A message, in terms that any front end can show.

use crate::{
    chat::Via,
    command::Button,
    ids::MemberId,
    referee::{GameId, Stamp, Turn},
};

/// Discord's limits.
pub(super) const MAX_TEXT: usize = 2_000;
pub(super) const BUTTONS_PER_ROW: usize = 5;
pub(super) const OPTIONS_PER_MENU: usize = 25;
pub(super) const MAX_BUTTON_ID: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Reply {
    /// In Discord's markup.
    pub text: String,
    pub audience: Audience,
    pub rows: Vec<Row>,
    /// The members who have to answer. Nobody else is notified of a mention.
    pub pings: Vec<MemberId>,
    pub file: Option<Attachment>,
    /// It takes the place of the message that was tapped.
    pub replaces: bool,
    pub addressee: Option<MemberId>,
    /// Set where a later reply about the same game makes this one needless.
    pub board_of: Option<GameId>,
    /// The same in one line, for a channel that is short of messages.
    pub brief: Option<String>,
    /// The timed turn that this opens or warns of, which is fair only if this arrives.
    pub turn: Option<Turn>,
}

/// Who should see a reply. Typed text can only ever be answered in its channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Audience {
    Channel,
    Asker,
    /// Private if it was asked for on a private message.
    #[default]
    Either,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Row {
    Buttons(Vec<Control>),
    /// Each option is a label and an action.
    Menu {
        id: Button,
        prompt: String,
        options: Vec<(String, String)>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Control {
    pub label: String,
    pub button: Button,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Main,
    Quiet,
    Danger,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attachment {
    pub name: &'static str,
    pub text: String,
}

#[cfg(test)]
impl Row {
    /// Each label, and what pressing or picking it sends.
    pub fn choices(&self) -> Vec<(String, Button)> {
        match self {
            Self::Buttons(controls) => controls
                .iter()
                .map(|control| (control.label.clone(), control.button.clone()))
                .collect(),
            Self::Menu { id, options, .. } => {
                let pick = |(label, action): &(String, String)| {
                    (label.clone(), Button { action: action.clone(), ..*id })
                };
                options.iter().map(pick).collect()
            }
        }
    }
}

impl Control {
    pub(super) fn new(tone: Tone, label: impl Into<String>, action: impl Into<String>) -> Self {
        Self { label: label.into(), button: Button { stamp: None, action: action.into() }, tone }
    }

    pub(super) fn on(mut self, stamp: Stamp) -> Self {
        self.button.stamp = Some(stamp);
        self
    }
}

impl Reply {
    pub(super) fn new(audience: Audience, text: impl Into<String>) -> Self {
        Self { text: text.into(), audience, ..Self::default() }
    }

    /// From lines, of which the empty ones are left out.
    pub(super) fn of(audience: Audience, lines: impl IntoIterator<Item = String>) -> Self {
        let lines: Vec<String> = lines.into_iter().filter(|line| !line.is_empty()).collect();
        Self::new(audience, lines.join("\n"))
    }

    pub(super) fn with_buttons(mut self, controls: impl IntoIterator<Item = Control>) -> Self {
        let controls: Vec<Control> = controls.into_iter().collect();
        self.rows.extend(controls.chunks(BUTTONS_PER_ROW).map(|row| Row::Buttons(row.to_vec())));
        self
    }

    /// Whether the answer to an interaction is for its asker alone.
    pub fn is_private(&self, via: Via) -> bool {
        match self.audience {
            Audience::Channel => false,
            Audience::Asker => true,
            Audience::Either => matches!(via, Via::Tap { on_private: true, .. }),
        }
    }

    /// Whether it is reading matter, which can wait behind a board.
    pub fn is_long(&self) -> bool {
        self.board_of.is_none() && self.turn.is_none() && length(self.in_brief()) > 300
    }

    /// An update cannot change who sees a message.
    pub fn updates_in_place(&self, via: Via) -> bool {
        matches!(via, Via::Tap { on_private, .. } if self.replaces && on_private == self.is_private(via))
    }

    pub(super) fn followed_by(self, next: Self) -> Self {
        let brief = next.brief.as_ref().map(|brief| format!("{}\n{brief}", self.in_brief()));
        Self { text: format!("{}\n\n{}", self.text, next.text), brief, ..next }
    }

    pub(super) fn in_brief(&self) -> &str {
        self.brief.as_ref().unwrap_or(&self.text)
    }

    /// Keeps the lines that fit in a message, and attaches the whole where they are not all.
    pub(super) fn within_limits(mut self) -> Self {
        const NOTE: &str = "The whole of this is in the attached file.";
        if length(&self.text) <= MAX_TEXT {
            return self;
        }
        let (mut used, mut end, mut kept, mut in_block) = (NOTE.len(), 0, 0, false);
        for line in self.text.split_inclusive('\n') {
            used += length(line);
            if used > MAX_TEXT {
                break;
            }
            end += line.len();
            in_block ^= line.starts_with("```");
            kept = if in_block { kept } else { end };
        }
        let text = super::plain(&self.text, |_| "a player".to_owned(), None);
        self.file = Some(Attachment { name: "nimbot.txt", text });
        self.text.truncate(kept);
        self.text += NOTE;
        self
    }
}

/// The strictest way that Discord might count.
pub(super) fn length(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.encode_utf16().count() }
}
