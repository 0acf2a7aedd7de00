//! A reply in Discord's terms. A post, a callback, an edit and a follow-up all take this one shape.

use serde::Serialize;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, MessageFlags, ReactionType,
};

use crate::{
    command::Button,
    lobby::Nonce,
    view::{Control, ControlRow, Post, Reply, Tone},
    words::{Renderer, Text},
};

/// Discord's limit for the label of a menu's option.
const LONGEST_OPTION: usize = 100;

/// What a new message has beside its content. An edit has neither.
#[derive(Clone, Copy, Default)]
pub(super) struct Envelope {
    pub nonce: Option<Nonce>,
    pub is_private: bool,
}

#[derive(Serialize)]
pub(super) struct OutgoingMessage<'a> {
    content: &'a str,
    /// Sent when empty too, which takes the buttons off an updated message.
    components: Vec<CreateActionRow>,
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nonce: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    enforce_nonce: Option<bool>,
}

impl<'a> OutgoingMessage<'a> {
    pub fn new(reply: &Reply, post: &'a Post, Envelope { nonce, is_private }: Envelope) -> Self {
        let words = Renderer::plain(reply.language);
        Self {
            content: &post.text,
            components: reply.rows.iter().map(|it| row(it, words)).collect(),
            allowed_mentions: CreateAllowedMentions::new()
                .users(reply.pings.iter().map(|member| member.0)),
            flags: is_private.then_some(MessageFlags::EPHEMERAL),
            nonce: nonce.map(|nonce| nonce.to_string()),
            enforce_nonce: nonce.map(|_| true),
        }
    }
}

fn row(row: &ControlRow, words: Renderer) -> CreateActionRow {
    match row {
        ControlRow::Buttons(controls) => {
            CreateActionRow::Buttons(controls.iter().map(|it| button(it, words)).collect())
        }
        ControlRow::Members { id, prompt } => {
            let menu = CreateSelectMenu::new(
                id.to_string(),
                CreateSelectMenuKind::User { default_users: None },
            );
            CreateActionRow::SelectMenu(menu.placeholder(words.render(prompt)))
        }
        ControlRow::Menu { id, prompt, options } => {
            let option = |(label, button): &(Text, Button)| {
                let label: String = words.render(label).chars().take(LONGEST_OPTION).collect();
                let value = if button.stamp == id.stamp {
                    button.action.to_string()
                } else {
                    button.to_string()
                };
                CreateSelectMenuOption::new(label, value)
            };
            let options = options.iter().map(option).collect();
            let menu =
                CreateSelectMenu::new(id.to_string(), CreateSelectMenuKind::String { options });
            CreateActionRow::SelectMenu(menu.placeholder(words.render(prompt)))
        }
    }
}

fn button(control: &Control, words: Renderer) -> CreateButton {
    let style = match control.tone {
        Tone::Main => ButtonStyle::Primary,
        Tone::Quiet => ButtonStyle::Secondary,
        Tone::Danger => ButtonStyle::Danger,
    };
    let mut button =
        CreateButton::new(control.button.to_string()).style(style).disabled(!control.is_enabled);
    if let Some(emoji) = control.emoji {
        button = button.emoji(ReactionType::Unicode(emoji.to_owned()));
    }
    if control.label == Text::Nothing { button } else { button.label(words.render(&control.label)) }
}
