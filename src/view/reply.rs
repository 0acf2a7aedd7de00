//! A message, in terms that any front end can show.

use std::sync::Arc;

use super::post::length;
use crate::{
    chat::{SeatVersion, Via},
    command::{Action, Button},
    ids::MemberId,
    referee::{GameId, Stamp, Turn},
    time::Timestamp,
    words::{Language, Markup, Renderer, Text},
};

/// Discord's limits.
pub(super) const BUTTONS_PER_ROW: usize = 5;
pub(super) const OPTIONS_PER_MENU: usize = 25;
const MAX_BUTTON_ID: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Reply {
    pub text: Text,
    /// Chosen last, as it depends on who will see the reply.
    pub language: Language,
    pub audience: Audience,
    pub rows: Vec<ControlRow>,
    /// The members who have to answer. Nobody else is notified of a mention.
    pub pings: Vec<MemberId>,
    pub file: Option<Attachment>,
    /// It takes the place of the message that was tapped.
    pub replaces: bool,
    pub addressee: Option<MemberId>,
    /// Set where a later reply about the same game makes this one needless.
    pub board_of: Option<GameId>,
    /// The same in one line, for a channel that is short of messages.
    pub brief: Option<Text>,
    /// The one button that has to outlast being merged with other replies.
    pub shortcut: Option<Box<Control>>,
    /// The timed turn that this opens or warns of, which is fair only if this arrives.
    pub turn: Option<Turn>,
    /// It is merged with those that follow it, even where the channel has room for each.
    pub shares_post: bool,
    /// Set on a private board in an arena, which is to be kept up to date.
    pub seat: Option<Box<SeatVersion>>,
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
pub(crate) enum ControlRow {
    Buttons(Vec<Control>),
    /// Each option is a label and an action.
    Menu {
        id: Button,
        prompt: Text,
        options: Vec<(Text, Action)>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Control {
    pub label: Text,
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
    pub bytes: Arc<[u8]>,
    /// A picture's alt text.
    pub description: Option<Text>,
}

#[cfg(test)]
impl ControlRow {
    /// Each label, and what pressing or picking it sends.
    pub fn choices(&self) -> Vec<(Text, Button)> {
        match self {
            Self::Buttons(controls) => controls
                .iter()
                .map(|control| (control.label.clone(), control.button.clone()))
                .collect(),
            Self::Menu { id, options, .. } => {
                let pick = |(label, action): &(Text, Action)| {
                    (label.clone(), Button { action: action.clone(), stamp: id.stamp })
                };
                options.iter().map(pick).collect()
            }
        }
    }
}

impl Control {
    pub(super) fn new(tone: Tone, label: impl Into<Text>, action: Action) -> Self {
        Self { label: label.into(), button: Button { stamp: None, action }, tone }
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
    pub(super) fn new(audience: Audience, text: impl Into<Text>) -> Self {
        Self { text: text.into(), audience, ..Self::default() }
    }

    pub(super) fn of(audience: Audience, lines: impl IntoIterator<Item: Into<Text>>) -> Self {
        Self::new(audience, Text::lines(lines))
    }

    /// Those that do not fit are left out.
    pub(super) fn with_buttons(mut self, controls: impl IntoIterator<Item = Control>) -> Self {
        let controls: Vec<Control> = controls.into_iter().filter(Control::fits).collect();
        self.rows
            .extend(controls.chunks(BUTTONS_PER_ROW).map(|row| ControlRow::Buttons(row.to_vec())));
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
        self.board_of.is_none()
            && self.turn.is_none()
            && length(&self.for_discord(Timestamp(0)).render(self.in_brief())) > 300
    }

    /// An update cannot change who sees a message.
    pub fn updates_in_place(&self, via: Via) -> bool {
        matches!(via, Via::Tap { on_private, .. } if self.replaces && on_private == self.is_private(via))
    }

    pub(super) fn followed_by(self, next: Self) -> Self {
        let brief = next.brief.map(|brief| Text::lines([self.in_brief().clone(), brief]));
        Self { text: Text::lines([self.text, Text::BLANK_LINE, next.text]), brief, ..next }
    }

    pub(super) fn in_brief(&self) -> &Text {
        self.brief.as_ref().unwrap_or(&self.text)
    }

    pub(super) fn for_discord(&self, now: Timestamp) -> Renderer<'static> {
        Renderer { language: self.language, markup: Markup::Discord, now }
    }
}
