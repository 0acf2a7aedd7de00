//! A reply in Discord's terms. A post, a callback, an edit and a follow-up all take this one shape.

use serde::Serialize;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, MessageFlags,
};

use crate::{
    lobby::Nonce,
    view::{Control, ControlRow, Post, Reply, Tone},
    words::Renderer,
};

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
    pub fn new(reply: &Reply, post: &'a Post) -> Self {
        let words = Renderer::plain(reply.language);
        Self {
            content: &post.text,
            components: reply.rows.iter().map(|it| row(it, words)).collect(),
            allowed_mentions: CreateAllowedMentions::new()
                .users(reply.pings.iter().map(|member| member.0)),
            flags: None,
            nonce: None,
            enforce_nonce: None,
        }
    }

    pub fn with_nonce(self, nonce: Nonce) -> Self {
        Self { nonce: Some(nonce.to_string()), enforce_nonce: Some(true), ..self }
    }

    pub fn private(self, is_private: bool) -> Self {
        Self { flags: is_private.then_some(MessageFlags::EPHEMERAL), ..self }
    }
}

fn row(row: &ControlRow, words: Renderer) -> CreateActionRow {
    match row {
        ControlRow::Buttons(controls) => {
            CreateActionRow::Buttons(controls.iter().map(|it| button(it, words)).collect())
        }
        ControlRow::Menu { id, prompt, options } => {
            let options = options
                .iter()
                .map(|(label, action)| {
                    CreateSelectMenuOption::new(words.render(label), action.to_string())
                })
                .collect();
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
    CreateButton::new(control.button.to_string()).label(words.render(&control.label)).style(style)
}
