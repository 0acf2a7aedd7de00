//! Spells a [`Text`] out, in one language and for one front end.

use std::{fmt::Write, time::Duration};

use fluent_bundle::{FluentArgs, FluentValue};
use icu_decimal::input::Decimal;

use super::{Grid, Language, PHONE_WIDTH, Text, say};
use crate::{ids::MemberId, time::Timestamp};

/// Discord allows 32 characters, so only a name that is mostly signs or emoji is cut.
const ROOM_FOR_A_NAME: usize = 39;

#[derive(Clone, Copy)]
pub(crate) struct Renderer<'a> {
    pub language: Language,
    pub markup: Markup<'a>,
    pub now: Timestamp,
}

#[derive(Clone, Copy)]
pub(crate) enum Markup<'a> {
    Discord,
    /// Plain text, with each member's name. A member with no name is "a player".
    Plain(&'a dyn Fn(MemberId) -> Option<String>),
}

impl Text {
    /// As plain English, which is the language of every name that a program reads.
    pub fn in_english(&self) -> String {
        Renderer::plain(Language::ENGLISH).render(self)
    }
}

impl Renderer<'_> {
    /// A renderer for text that names no member and no time.
    pub fn plain(language: Language) -> Self {
        Self { language, markup: Markup::Plain(&|_| None), now: Timestamp(0) }
    }

    pub fn render(self, text: &Text) -> String {
        // Growing a message's text bit by bit would be a twentieth of what a move costs.
        let mut out = String::with_capacity(match text {
            Text::Joined(..) => 512,
            Text::Message(_, arguments) if !arguments.is_empty() => 128,
            _ => 32,
        });
        self.write(text, &mut out);
        out
    }

    pub fn is_left_out(self, text: &Text) -> bool {
        match text {
            Text::Nothing => true,
            Text::Until(moment, text) => *moment <= self.now || self.is_left_out(text),
            Text::Heading(text) | Text::Small(text) => self.is_left_out(text),
            Text::Joined(_, parts) => parts.iter().all(|part| self.is_left_out(part)),
            Text::FirstThatFits(choices) => self.first_that_fits(choices).is_none(),
            _ => false,
        }
    }

    fn write(self, text: &Text, out: &mut String) {
        let is_marked_up = matches!(self.markup, Markup::Discord);
        let each = |parts: &[Text]| parts.iter().map(|part| self.render(part)).collect::<Vec<_>>();
        let mut put = |piece: &dyn std::fmt::Display| {
            write!(out, "{piece}").expect("a string takes anything");
        };
        match text {
            Text::Nothing => {}
            Text::Message(id, arguments) => self.message(id, arguments, out),
            Text::Literal(text) => *out += text,
            Text::Number(number) => put(number),
            Text::Quantity(number) => self
                .language
                .with_formats(|formats| put(&formats.numbers.format(&Decimal::from(*number)))),
            Text::Decimal { units, places } => {
                let mut number = Decimal::from(*units);
                number.multiply_pow10(-places);
                number.trim_start();
                self.language.with_formats(|formats| put(&formats.numbers.format(&number)));
            }
            Text::Word(word) => *out += &self.language.first_spelling(*word),
            Text::Member(member) => match self.markup {
                Markup::Discord => put(&format_args!("<@{}>", member.0)),
                Markup::Plain(name) => {
                    *out += &name(*member).unwrap_or_else(|| self.render(&say!(unnamed_member)));
                }
            },
            Text::Name(name) => push_inert(out, name, ROOM_FOR_A_NAME, is_marked_up),
            Text::Title(title) => push_inert(out, title, usize::MAX, is_marked_up),
            Text::Moment(at) if is_marked_up => put(&format_args!("<t:{}:f>", at.seconds())),
            Text::Moment(at) => self.write(&Text::Countdown(*at), out),
            Text::Channel(channel) if is_marked_up => put(&format_args!("<#{}>", channel.0)),
            Text::Channel(channel) => put(&format_args!("#{}", channel.0)),
            Text::Countdown(to) if is_marked_up => put(&format_args!("<t:{}:R>", to.seconds())),
            Text::Countdown(to) => {
                let left = (to.seconds() - self.now.seconds()).max(0).unsigned_abs();
                let rounded =
                    Duration::from_secs(if left > 90 { (left + 30) / 60 * 60 } else { left });
                self.write(&say!(countdown, span = Text::span(rounded)), out);
            }
            Text::Until(..) if self.is_left_out(text) => {}
            Text::Bold(inner) if is_marked_up => self.between("**", inner, out),
            Text::Heading(inner) if is_marked_up => {
                *out += "## ";
                self.write(inner, out);
            }
            Text::Small(inner) if is_marked_up => {
                for (place, line) in self.render(inner).split('\n').enumerate() {
                    out.extend([if place == 0 { "-# " } else { "\n-# " }, line]);
                }
            }
            Text::Until(_, inner)
            | Text::Heading(inner)
            | Text::Small(inner)
            | Text::Bold(inner) => self.write(inner, out),
            Text::Code(inner) => self.between("`", inner, out),
            Text::Capitalised(inner) => {
                let inner = self.render(inner);
                let mut letters = inner.chars();
                out.extend(letters.next().into_iter().flat_map(char::to_uppercase).chain(letters));
            }
            Text::Joined(gap, parts) => {
                for (place, part) in parts.iter().filter(|part| !self.is_left_out(part)).enumerate()
                {
                    *out += if place == 0 { "" } else { gap };
                    self.write(part, out);
                }
            }
            Text::AllOf(items) => self
                .language
                .with_formats(|formats| put(&formats.all_of.format(each(items).iter()))),
            Text::OneOf(items) => self
                .language
                .with_formats(|formats| put(&formats.one_of.format(each(items).iter()))),
            Text::Grid(grid) => self.block(&self.lines(grid), out),
            Text::FirstThatFits(choices) => {
                self.first_that_fits(choices).into_iter().for_each(|it| self.write(it, out));
            }
        }
    }

    fn between(self, mark: &str, text: &Text, out: &mut String) {
        *out += mark;
        self.write(text, out);
        *out += mark;
    }

    fn first_that_fits(self, choices: &[Text]) -> Option<&Text> {
        let is_narrow =
            |grid| self.lines(grid).iter().all(|line| line.chars().count() <= PHONE_WIDTH);
        choices
            .iter()
            .find(|choice| if let Text::Grid(grid) = choice { is_narrow(grid) } else { true })
    }

    fn lines(self, grid: &Grid) -> Vec<String> {
        grid.lines(|cell| self.render(cell))
    }

    fn block(self, lines: &[String], out: &mut String) {
        let (open, close) =
            if matches!(self.markup, Markup::Discord) { ("```\n", "\n```") } else { ("", "") };
        out.extend([open, &lines.join("\n"), close]);
    }

    fn message(self, id: &str, arguments: &[(&'static str, Text)], out: &mut String) {
        let mut values = FluentArgs::with_capacity(arguments.len());
        for (name, argument) in arguments {
            let value = match argument {
                Text::Number(number) => FluentValue::from(*number),
                Text::Literal(text) => FluentValue::from(&**text),
                other => FluentValue::from(self.render(other)),
            };
            values.set(*name, value);
        }
        let is_marked_up = matches!(self.markup, Markup::Discord);
        let mut write_in =
            |language: Language| language.write(id, Some(&values), is_marked_up, out);
        // A language that is still being written falls back on English.
        if !write_in(self.language) {
            write_in(Language::ENGLISH);
        }
    }
}

/// Writes a name so that it cannot break a line, turn the text round or, in Discord, format, link or
/// mention.
fn push_inert(out: &mut String, name: &str, mut room: usize, is_marked_up: bool) {
    let turns_text = |sign| matches!(sign, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    for sign in name.chars().filter(|sign| !sign.is_control() && !turns_text(*sign)) {
        let is_escaped = is_marked_up && sign.is_ascii_punctuation();
        let Some(left) = room.checked_sub(sign.len_utf16() + usize::from(is_escaped)) else {
            return out.push('…');
        };
        if is_escaped {
            out.push('\\');
        }
        out.push(sign);
        room = left;
    }
}
