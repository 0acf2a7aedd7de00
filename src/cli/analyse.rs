//! `nimbot solve`, `count`, `keys` and `list`.

use std::{
    io::{self, BufWriter, Write},
    ops::ControlFlow,
    process::ExitCode,
};

use itertools::Either;

use super::{Question, json};
use crate::{
    chat::{Audience, Event, Medium},
    coach::{Count, Survey},
    explore::{self, Conjecture, Finding, Hypothesis, Keys, Listing, Overview},
    games::Condition,
    ids::{ChannelId, Place},
    lobby::system_time,
    rules::{MAX_TEXT_BYTES, ParseError, Record},
    settings::Settings,
    solver::Solver,
    terminal,
    view::{self, Reader, Speech},
    words::{Cursor, Language, Renderer, say, tokens, word},
};

pub(super) struct Analyst {
    settings: Settings,
    solver: Solver,
}

impl Analyst {
    pub fn new(settings: Settings) -> Self {
        Self { solver: Solver::with_cache_bytes(settings.solver_cache_bytes), settings }
    }

    /// Answers each game in turn. A bad one fails the exit status, and the rest still run.
    pub fn each(
        &self,
        question: &Question,
        answer: fn(&Self, &str, bool) -> anyhow::Result<String>,
    ) -> anyhow::Result<ExitCode> {
        let games = match &question.game[..] {
            [dash] if dash == "-" => Either::Left(terminal::lines(io::stdin().lock())),
            words => Either::Right([Ok(Ok(words.join(" ")))].into_iter()),
        };
        let mut output = io::stdout().lock();
        let mut status = ExitCode::SUCCESS;
        for game in games {
            let game = game?.map_err(anyhow::Error::from);
            match game.and_then(|game| answer(self, &game, question.json)) {
                Ok(answer) => writeln!(output, "{answer}")?,
                Err(error) => {
                    status = ExitCode::FAILURE;
                    if question.json {
                        writeln!(output, "{}", json::error(&error))?;
                    } else {
                        eprintln!("nimbot: {error}");
                    }
                }
            }
        }
        Ok(status)
    }

    pub fn solve(&self, game: &str, as_json: bool) -> anyhow::Result<String> {
        let record = self.read(game)?;
        let position = record.position();
        if as_json {
            return Ok(json::solved(
                &record,
                &self.solver.solve(position),
                self.solver.nim_value(position),
            )?);
        }
        let survey = Survey::new(&self.solver.strategy(position), position);
        Ok(self.in_words(Event::Solved(record, survey.into())))
    }

    pub fn count(&self, game: &str, as_json: bool) -> anyhow::Result<String> {
        let record = self.read(game)?;
        let count = Count::new(&self.solver, record.position())?;
        Ok(if as_json {
            json::counted(&record, &count)?
        } else {
            self.in_words(Event::Counted(record, count.into()))
        })
    }

    pub fn keys(&self, words: &str, as_json: bool) -> anyhow::Result<String> {
        let (record, at) = self.read_with(words, |end| {
            if !end.skip(word::AT) {
                return None;
            }
            let number = end.count()?;
            let condition = end.skip(word::IF).then(|| {
                let read = Condition::read(end);
                let unread = std::mem::take(&mut end.rest);
                if unread.is_empty() { read } else { None }
            });
            Some((number, condition))
        })?;
        let at = match at {
            Some((_, Some(None))) => return Err(ParseError::new(say!(unclear_condition)).into()),
            at => {
                at.map(|(number, condition)| Hypothesis { number, condition: condition.flatten() })
            }
        };
        let finding = match at.map(|at| Conjecture::new(&self.solver, &record, at)).transpose()? {
            Some(tested) if as_json => return Ok(json::tested(&record, &tested)?),
            None if as_json => return Ok(json::keys(&record, &Keys::new(&self.solver, &record)?)?),
            Some(tested) => Finding::Conjecture(tested),
            None => Finding::Keys(Overview::new(&self.solver, &record)?),
        };
        Ok(self.in_words(Event::Explored(explore::Exploration { record, finding }.into())))
    }

    pub fn list(&self, words: &str) -> anyhow::Result<()> {
        let (record, best) = self.read_with(words, |end| end.skip(word::BEST).then_some(()))?;
        let listing = Listing::new(&self.solver, &record, best.is_some())?;
        let mut output = BufWriter::new(io::stdout().lock());
        let written = listing.try_each(|line| {
            writeln!(output, "{line}").map_or_else(ControlFlow::Break, ControlFlow::Continue)
        });
        Ok(written.break_value().map_or_else(|| output.flush(), Err)?)
    }

    fn read(&self, game: &str) -> Result<Record, ParseError> {
        Ok(self.settings.presets.parse(game, self.language())?.draw(&mut rand::rng()))
    }

    /// A game, and the option that may follow it. A preset's name may itself end like one.
    fn read_with<T>(
        &self,
        words: &str,
        option: impl Fn(&mut Cursor) -> Option<T>,
    ) -> Result<(Record, Option<T>), ParseError> {
        let fault = match self.read(words) {
            Err(fault) if words.len() <= MAX_TEXT_BYTES => fault,
            whole => return Ok((whole?, None)),
        };
        let tokens = tokens(words);
        let split = (0..tokens.len()).find_map(|at| {
            let mut end = Cursor::new(&tokens[at..], self.language());
            Some((&tokens[..at], end.all_of_it(&option)?))
        });
        let (game, option) = split.ok_or(fault)?;
        let game = self.settings.presets.resolve(Cursor::new(game, self.language()))?;
        Ok((game.draw(&mut rand::rng()), Some(option)))
    }

    /// An event as text, with a blank line after it.
    fn in_words(&self, event: Event) -> String {
        let reader = Reader {
            medium: Medium::Terminal,
            speech: Speech::Bare,
            language: self.language(),
            place: Place { channel: ChannelId(0), server: None, parent: None },
            house: &self.settings.house,
            presets: &self.settings.presets,
            awards: &[],
            names: &Default::default(),
            asker: None,
            audience: Audience::Channel,
            missing_permission: None,
            names_permission: false,
            now: system_time(),
        };
        Renderer::plain(self.language()).render(&view::reply(&[event], &reader).text) + "\n"
    }

    fn language(&self) -> Language {
        self.settings.house.language.unwrap_or_default()
    }
}
