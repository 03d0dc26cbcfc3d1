//! One finished round, in the compact form in which thousands are kept.

use super::collection::Item;
use crate::game::{DAILY_TAG, Finish, Order, Round};
use crate::link::Link;
use crate::rules::{Goal, Setup, count_moves};
use serde::{Deserialize, Serialize};

/// Stands in for the board's id in the table of rounds that did not start from a full board.
const OTHER_POSITIONS: &str = "other";

/// The rounds that are ranked against each other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ScoreTable {
    pub board: String,
    pub goal: Goal,
    pub assisted: bool,
}

impl ScoreTable {
    pub fn of(setup: &Setup, assisted: bool) -> Self {
        let board = if setup.is_full_game() { setup.board.id() } else { OTHER_POSITIONS };
        Self { board: board.into(), goal: setup.goal, assisted }
    }

    pub(super) fn is_of_full_games(&self) -> bool {
        self.board != OTHER_POSITIONS
    }

    /// Whether a shared leaderboard ranks a round with this tag. It ranks full games and dailies.
    pub(crate) fn is_shareable(&self, tag: Option<&str>) -> bool {
        self.is_of_full_games() || tag.is_some_and(|it| it.starts_with(DAILY_TAG))
    }
}

/// One way in which a round was played to its end. The figures are stored beside the jumps, so
/// that ranking thousands of rounds replays none of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "GameRow", into = "GameRow")]
pub(crate) struct Game {
    pub finish: Finish,
    pub moves: usize,
    /// Milliseconds since 1970.
    pub finished_at: u64,
    /// The setup and the jumps, as in a link.
    pub token: String,
}

impl Game {
    /// `None` unless the round has ended.
    pub fn of(round: &Round, elapsed_ms: u64, finished_at: u64) -> Option<Self> {
        Some(Self {
            finish: round.finish(elapsed_ms)?,
            moves: count_moves(round.history()),
            finished_at,
            token: Link::Round(round.clone()).token(),
        })
    }

    pub fn round(&self) -> Option<Round> {
        match Link::read(&self.token) {
            Ok(Link::Round(round)) => Some(round),
            _ => None,
        }
    }

    pub fn merit(&self, order: Order) -> u64 {
        order.merit(self.finish, self.moves)
    }
}

/// A round's result in one table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "EntryRow", into = "EntryRow")]
pub(crate) struct Entry {
    pub id: String,
    /// The short id of the saved round that it came from.
    pub round: String,
    /// The short id of the device that recorded it, whose tally counts it once it is old.
    pub device: String,
    /// How many results the device had before it. This orders rounds that ended at the same time.
    pub number: usize,
    pub table: ScoreTable,
    pub tag: Option<String>,
    pub best: Game,
    /// Another finish, as good but slower, that took fewer moves.
    pub shorter: Option<Game>,
    /// The tier under which a tally has counted it, if one has.
    pub tallied: Option<u8>,
    /// Its neighbours were trimmed away, and it was kept for being good. No average may use it.
    pub is_survivor: bool,
}

impl Entry {
    /// It has no round, device or number yet.
    pub fn new(id: String, table: ScoreTable, tag: Option<String>, best: Game) -> Self {
        let (round, device, number) = Default::default();
        let (shorter, tallied, is_survivor) = Default::default();
        Self { id, round, device, number, table, tag, best, shorter, tallied, is_survivor }
    }

    /// The finish that stands for the round in this order.
    pub fn best_by(&self, order: Order) -> &Game {
        self.shorter.as_ref().filter(|_| order == Order::Moves).unwrap_or(&self.best)
    }

    pub fn games(&self) -> impl Iterator<Item = &Game> {
        [&self.best].into_iter().chain(&self.shorter)
    }

    /// Earlier entries sort first.
    pub fn age(&self) -> (u64, usize, &str) {
        (self.best.finished_at, self.number, &self.id)
    }

    pub fn is_full_game(&self) -> bool {
        self.table.is_of_full_games()
    }

    pub fn daily(&self) -> Option<&str> {
        self.tag.as_deref()?.strip_prefix(DAILY_TAG)
    }

    pub fn is_shareable(&self) -> bool {
        self.table.is_shareable(self.tag.as_deref())
    }

    /// Whether the jumps replay to the stored figures. Whatever comes from a file must.
    pub fn replays(&self) -> bool {
        self.games().all(|game| {
            game.round().is_some_and(|round| {
                let replayed = Game::of(&round, game.finish.elapsed_ms, game.finished_at);
                replayed.as_ref() == Some(game)
                    && ScoreTable::of(round.setup(), self.table.assisted) == self.table
            })
        })
    }
}

impl Item for Entry {
    const NAME: &'static str = "results";

    fn key(&self) -> String {
        self.id.clone()
    }

    fn order(&self) -> u64 {
        self.best.finished_at
    }

    /// The better finish stands, and beside it any that took fewer moves.
    fn merge(&mut self, mut other: Self) {
        // A result never changes table, whatever a file says of it.
        if other.table != self.table {
            return;
        }
        if (other.best.finish, other.age()) < (self.best.finish, self.age()) {
            std::mem::swap(self, &mut other);
        }
        let shortest = self.games().chain(other.games()).min_by_key(|it| it.merit(Order::Moves));
        self.shorter = shortest.filter(|it| **it != self.best).cloned();
        // Of two copies of a tally, the later counts the round under its better finish.
        self.tallied = self.tallied.into_iter().chain(other.tallied).min();
        self.is_survivor &= other.is_survivor;
        if self.round.is_empty() {
            self.round = other.round;
        }
    }

    fn is_sound(&self) -> bool {
        self.games().all(|game| Link::is_intact(&game.token))
    }
}

/// The tier, the moves, the time taken, when it ended, and the token.
type GameRow = (u8, usize, u64, u64, String);

impl From<Game> for GameRow {
    fn from(Game { finish, moves, finished_at, token }: Game) -> Self {
        (finish.tier(), moves, finish.elapsed_ms, finished_at, token)
    }
}

impl From<GameRow> for Game {
    fn from((tier, moves, elapsed_ms, finished_at, token): GameRow) -> Self {
        let finish = Finish { pegs_left: tier.max(1), perfect: tier == 0, elapsed_ms };
        Self { finish, moves, finished_at, token }
    }
}

/// An entry is stored as a list, since the names of its fields would double its size.
type EntryRow = (String, String, String, usize, String, Goal, bool, Game, OptionalFields);

/// The fields that most entries leave out.
#[derive(Serialize, Deserialize)]
struct OptionalFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    tag: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shorter: Option<Game>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tallied: Option<u8>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    survivor: bool,
}

impl From<Entry> for EntryRow {
    fn from(entry: Entry) -> Self {
        let Entry { id, round, device, number, table, tag, best, shorter, tallied, .. } = entry;
        let optional = OptionalFields { tag, shorter, tallied, survivor: entry.is_survivor };
        (id, round, device, number, table.board, table.goal, table.assisted, best, optional)
    }
}

impl From<EntryRow> for Entry {
    fn from((id, round, device, number, board, goal, assisted, best, optional): EntryRow) -> Self {
        let OptionalFields { tag, shorter, tallied, survivor: is_survivor } = optional;
        let table = ScoreTable { board, goal, assisted };
        Self { id, round, device, number, table, tag, best, shorter, tallied, is_survivor }
    }
}
