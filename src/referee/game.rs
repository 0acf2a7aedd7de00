use super::{
    AssignmentId, BySide, Duel, GameId, Mode, Outcome, Player, Purpose, Rush, Serial, Side, Solo,
    Stamp, Victory, WAIT_AFTER_DECLINE,
};
use crate::{
    games::Kind,
    ids::MemberId,
    rules::{IllegalMove, Move, Position, Presets, Record},
    solver::Opponent,
    time::Timestamp,
};

/// The help that one side has had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Aid {
    pub hints: u32,
    /// In a lesson or a puzzle, a wrong try counts as one.
    pub undos: u32,
    /// The game began just before a mistake that a review had found.
    pub is_retry: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    pub id: GameId,
    /// Rises with every change of position, where a move number would repeat after an undo. It then
    /// never falls behind the time, so it does not repeat after a backup has been put back either.
    pub revision: u64,
    pub record: Record,
    /// How many of the record's moves came with the game.
    pub given: usize,
    pub mode: Mode,
    pub aid: BySide<Aid>,
    /// How many hints this position has had.
    pub hints_here: u8,
    /// How likely the last guess at the mover's chat was, or 0. In one turn, only a likelier one follows it.
    pub best_guess: u8,
    /// Whether a lesson's question has had its right answer.
    pub has_answered: bool,
    pub moved_at: Timestamp,
    /// When each side began the game or last moved in it, which tells the game that its words mean.
    pub last_played: BySide<Serial>,
    /// Whether the latest change was answered with a channel message, which can safely be sent again.
    pub posted: bool,
}

impl Game {
    pub fn new(id: GameId, record: Record, mode: Mode, now: Timestamp) -> Self {
        let given = record.moves().len();
        let aid = BySide::default();
        Self {
            id,
            revision: 0,
            record,
            given,
            mode,
            aid,
            hints_here: 0,
            best_guess: 0,
            has_answered: false,
            moved_at: now,
            last_played: BySide([id.into(); 2]),
            posted: false,
        }
    }

    pub fn stamp(&self) -> Stamp {
        Stamp { id: self.id.into(), revision: self.revision }
    }

    pub fn position(&self) -> &Position {
        self.record.position()
    }

    /// The moves that the two sides have made.
    pub fn played(&self) -> &[Move] {
        &self.record.moves()[self.given..]
    }

    /// The game as it was when play began.
    pub fn opening(&self) -> Record {
        self.record.rewound(self.given)
    }

    /// The start of a game with the bot, and the member's side there. A retry began in mid-game.
    pub fn whole(&self, presets: &Presets) -> (Record, Side) {
        let side = self.solo().map_or(Side::First, |solo| solo.side);
        if !self.aid[side].is_retry {
            return (self.opening(), side);
        }
        let preset = presets.of(&self.record);
        let given = preset.map_or(0, |preset| preset.game.moves().len()).min(self.given);
        let is_swapped = (self.given - given) % 2 == 1;
        (self.record.rewound(given), if is_swapped { side.other() } else { side })
    }

    /// The game as it stood before one of the moves played, counted from 1, or else before the nearest.
    pub fn before_move(&self, number: usize) -> Record {
        self.record.rewound(self.given + number.min(self.played().len()).saturating_sub(1))
    }

    pub fn to_move(&self) -> Side {
        Side::after(self.played().len())
    }

    pub fn has_moved(&self, side: Side) -> bool {
        self.played().len() > side as usize
    }

    pub fn solo(&self) -> Option<&Solo> {
        match &self.mode {
            Mode::Solo(solo) => Some(solo),
            Mode::Duel(_) => None,
        }
    }

    pub fn duel(&self) -> Option<&Duel> {
        match &self.mode {
            Mode::Duel(duel) => Some(duel),
            Mode::Solo(_) => None,
        }
    }

    pub fn purpose(&self) -> Option<&Purpose> {
        self.solo().map(|solo| &solo.purpose)
    }

    /// One word for its purpose. These are stored, and label metrics, so they never change.
    pub fn kind(&self) -> &'static str {
        match self.purpose() {
            Some(Purpose::Casual(_)) => "casual",
            Some(Purpose::Lesson { .. }) => "lesson",
            Some(Purpose::Puzzle { .. }) => "puzzle",
            Some(Purpose::Daily(_) | Purpose::Rung { .. }) => "daily",
            Some(Purpose::Rush(_)) => "rush",
            None if self.is_in_arena() => "arena",
            None if self.is_rated() => "rated",
            None => "friendly",
        }
    }

    pub fn rush(&self) -> Option<Rush> {
        if let Some(Purpose::Rush(rush)) = self.purpose() { Some(*rush) } else { None }
    }

    /// The family that a puzzle or a rush keeps to.
    pub fn family_asked_for(&self) -> Option<&'static Kind> {
        match self.purpose()? {
            Purpose::Puzzle { family, .. } | Purpose::Rush(Rush { family, .. }) => *family,
            _ => None,
        }
    }

    pub fn assignment(&self) -> Option<AssignmentId> {
        self.solo()?.assignment
    }

    /// Whether its first move ends it, right or wrong.
    pub fn has_one_try(&self) -> bool {
        matches!(self.purpose(), Some(Purpose::Rung { .. } | Purpose::Rush(_)))
    }

    pub fn is_private(&self) -> bool {
        self.solo().is_some_and(|solo| solo.private)
    }

    pub fn allows_hints(&self) -> bool {
        !self.has_one_try() && self.duel().is_none_or(|duel| duel.terms.allow_hints())
    }

    pub fn is_rated(&self) -> bool {
        self.duel().is_some_and(|duel| duel.terms.is_rated())
    }

    pub fn player(&self, side: Side) -> Player {
        match &self.mode {
            Mode::Solo(solo) if solo.side == side => Player::Member(solo.member),
            Mode::Solo(_) => Player::Bot,
            Mode::Duel(duel) => duel.players[side].map_or(Player::Forgotten, Player::Member),
        }
    }

    pub fn members(&self) -> impl Iterator<Item = MemberId> {
        Side::BOTH.into_iter().filter_map(|side| self.player(side).member())
    }

    pub fn side_of(&self, member: MemberId) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.player(*side) == Player::Member(member))
    }

    /// Makes a move for the side whose turn it is.
    pub fn play(&mut self, attempt: Move, now: Timestamp) -> Result<(), IllegalMove> {
        self.record.play(attempt)?;
        self.begin_turn(now);
        Ok(())
    }

    /// Goes back to just before this side's last move, if it has made one.
    pub fn take_back(&mut self, side: Side, now: Timestamp) {
        if !self.has_moved(side) {
            return;
        }
        let undone = if self.to_move() == side { 2 } else { 1 };
        self.record = self.record.rewound(self.record.moves().len() - undone);
        self.aid[side].undos += 1;
        if let Mode::Solo(Solo { purpose: Purpose::Casual(bot), .. }) = &mut self.mode {
            *bot = Opponent::new(bot.level);
        }
        self.begin_turn(now);
    }

    /// A copy in which this member has had one more hint.
    pub fn with_hint_for(&self, member: MemberId) -> Self {
        let mut game = self.clone();
        if let Some(side) = self.side_of(member) {
            game.aid[side].hints += 1;
        }
        game
    }

    /// Records that a side asks to undo, or that nobody does any longer.
    pub fn set_takeback(&mut self, asker: Option<Side>) {
        if let Mode::Duel(duel) = &mut self.mode {
            duel.takeback = asker;
        }
    }

    /// Turns down the request to undo, which then cannot be made again for a while.
    pub fn decline_takeback(&mut self, now: Timestamp) {
        if let Mode::Duel(duel) = &mut self.mode
            && let Some(asker) = duel.takeback.take()
        {
            duel.may_ask_again[asker] = Some(now + WAIT_AFTER_DECLINE);
        }
    }

    fn begin_turn(&mut self, now: Timestamp) {
        self.revision = self.revision.saturating_add(1).max(now.0.unsigned_abs());
        self.hints_here = 0;
        self.best_guess = 0;
        self.moved_at = now;
        if let Mode::Duel(duel) = &mut self.mode {
            duel.takeback = None;
            duel.may_ask_again = BySide::default();
            duel.is_unnoticed = true;
        }
        self.restart_clock(now);
    }

    /// The result, once the player to move has no move.
    pub fn played_out(&self) -> Option<Outcome> {
        let position = self.position();
        let stuck = self.to_move();
        let winner = if position.is_misere() { stuck } else { stuck.other() };
        if position.is_over() { Some(Outcome::Won { winner, by: Victory::Play }) } else { None }
    }
}
