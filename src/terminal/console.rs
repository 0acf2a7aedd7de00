//! Prints replies as plain text.

use std::io::{self, Write};

use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use rustyline::ExternalPrinter;

use super::Speakers;
use crate::{
    ids::ChannelId,
    lobby::{Courier, Nonce, SendError, system_time},
    view::Reply,
    words::{Markup, Renderer},
};

#[derive(Default)]
pub(super) struct Console {
    pub names: Mutex<Speakers>,
    /// Prints above the prompt, and draws it again with whatever has been typed so far.
    pub above_prompt: Mutex<Option<Box<dyn ExternalPrinter + Send>>>,
}

impl Console {
    pub fn show(&self, reply: &Reply) -> io::Result<()> {
        let mut console = io::stdout().lock();
        console.write_all(self.spell(reply).as_bytes())?;
        console.flush()
    }

    fn spell(&self, reply: &Reply) -> String {
        let names = self.names.lock();
        let markup = Markup::Plain(&|member| Some(names.of(member)));
        Renderer { language: reply.language, markup, now: system_time() }.render(&reply.text)
            + "\n\n"
    }
}

impl Courier for Console {
    fn post<'a>(
        &'a self,
        _: ChannelId,
        reply: &'a Reply,
        _: Nonce,
    ) -> BoxFuture<'a, Result<(), SendError>> {
        let shown = match &mut *self.above_prompt.lock() {
            Some(printer) => printer.print(self.spell(reply)).map_err(io::Error::other),
            None => self.show(reply),
        };
        Box::pin(async { shown.map_err(|error| SendError::Refused(error.to_string())) })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{Sender, channel};

    use super::*;

    struct Printer(Sender<String>);

    impl ExternalPrinter for Printer {
        fn print(&mut self, text: String) -> rustyline::Result<()> {
            self.0.send(text).map_err(|_| rustyline::error::ReadlineError::Eof)
        }
    }

    #[tokio::test]
    async fn what_nobody_asked_for_goes_above_the_prompt() {
        let console = Console::default();
        let (printer, printed) = channel();
        *console.above_prompt.lock() = Some(Box::new(Printer(printer)));
        let warning = Reply { text: crate::words::Text::from("Hurry").bold(), ..Reply::default() };
        console.post(ChannelId(1), &warning, Nonce::of(1)).await.unwrap();
        assert_eq!(printed.try_recv().unwrap(), "Hurry\n\n");
    }
}
