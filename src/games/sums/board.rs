use super::Sum;
use crate::{
    games::{Actor, Board, EmojiBoard, Ending, Face, Move, Part, Position, Record, Rules, Table},
    words::{Text, say},
};

/// Past this, each part gets one line.
const MOST_LINES: usize = 12;

fn heading(part: Part, table: &Table, figure: Text) -> Text {
    let rule = if table.is_over() { say!(sums_done) } else { table.rule_in_brief() };
    Text::joined(" · ", [Text::from(part).bold(), rule, figure])
}

/// One part's own game, as far as it has come.
fn record_of(part: Part, record: &Record) -> Option<Record> {
    let start = record.start().table().summands().get(part.index())?;
    let mut own = Record::new(start.clone(), Ending::Normal).ok()?;
    for play in record.moves().iter().filter(|play| play.letter() == Some(part)) {
        own.play(play.within_its_part()).ok()?;
    }
    Some(own)
}

impl Sum {
    fn about_move(&self, play: Move, say: impl Fn(Part, &Table, Move) -> Text) -> Text {
        self.locate(play).map(|(part, table, play)| say(part, table, play)).into()
    }
}

impl Board for Sum {
    fn title(&self) -> Text {
        Text::joined(" + ", self.parts.iter().map(|part| part.title()))
    }

    fn rule(&self, _: Ending) -> Text {
        say!(sums_rule)
    }

    fn rule_in_brief(&self) -> Text {
        say!(sums_rule)
    }

    fn small_print(&self) -> Text {
        say!(sums_small_print)
    }

    fn draw(&self, record: &Record, new_moves: usize) -> Text {
        let latest = record.moves().last().filter(|_| new_moves > 0).and_then(|play| play.letter());
        Text::lines(self.lettered().flat_map(|(part, table)| {
            let drawn = record_of(part, record)
                .map(|own| table.draw(&own, usize::from(latest == Some(part))));
            [heading(part, table, Text::Nothing), drawn.into()]
        }))
    }

    fn in_emoji(&self, before: &Position) -> EmojiBoard {
        let drawn =
            self.lettered().zip(before.table().summands()).map(|((part, table), earlier)| {
                let EmojiBoard { figure, lines } =
                    table.in_emoji(&Position::new(earlier.clone(), Ending::Normal));
                let is_long_over = earlier.is_over();
                if is_long_over {
                    heading(part, table, Text::Nothing)
                } else {
                    Text::lines([heading(part, table, figure), lines])
                }
            });
        let mut lines = Text::lines(drawn);
        if lines.in_english().lines().count() > MOST_LINES {
            lines = Text::lines(
                self.lettered().map(|(part, table)| heading(part, table, table.in_one_line())),
            );
        }
        EmojiBoard { figure: Text::Nothing, lines }
    }

    fn in_one_line(&self) -> Text {
        Text::spaced(
            self.lettered()
                .map(|(part, table)| Text::joined(": ", [part.into(), table.in_one_line()])),
        )
    }

    fn tell(&self, actor: Actor, play: Move) -> Text {
        self.about_move(play, |part, table, play| {
            say!(sums_told, part, told = table.tell(actor.clone(), play))
        })
    }

    fn taken_by(&self, play: Move) -> Text {
        self.about_move(play, |part, table, play| {
            say!(sums_taken, part, taken = table.taken_by(play))
        })
    }

    fn choices(&self) -> Text {
        let open = self.lettered().filter(|(_, table)| !table.is_over());
        Text::joined(
            "; ",
            open.map(|(part, table)| say!(sums_taken, part, taken = table.choices())),
        )
    }

    fn ending(&self, _: Ending) -> Text {
        say!(sums_end)
    }

    fn label(&self, play: Move) -> Text {
        self.about_move(play, |part, table, play| {
            Text::joined(" · ", [part.into(), table.label(play)])
        })
    }

    fn face(&self, play: Move) -> Face {
        let Some((part, table, play)) = self.locate(play) else {
            return Face::plain(Text::of(play));
        };
        let Face { emoji, label } = table.face(play);
        Face { emoji, label: Text::joined(":", [part.into(), label]) }
    }

    fn row_of(&self, play: Move) -> Option<Text> {
        play.letter().filter(|_| !self.is_over()).map(|part| say!(sums_part, part))
    }
}
