//! What a page may ask of the store, apart from its settings and playing a round.

use super::sync::{SyncCommand, SyncView};
use super::{AccountChange, AccountView, BackupError, Export, HistoryQuery, Imported, Notice};
use super::{BegunTask, Standing, Try, TryResult, UnfinishedRound};
use super::{Circumstances, KeepingOffer, backup_text};
use super::{
    Finding, KeptBoard, Progress, Rating, ScoreRow, ScoreTable, Scores, Shelf, Store, Studies,
};
use crate::catalog::training::Task;
use crate::lessons::{OpenStep, Stop};
use crate::rules::SetupSpec;
use serde::{Deserialize, Serialize};

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Request {
    Scores(ScoreTable),
    /// Finished rounds, the latest first.
    History(Option<HistoryQuery>),
    /// The pegs left in the latest full games, oldest first.
    Trend(()),
    /// Every table that has a round, the one played last first.
    Tables(()),
    /// The round with this id, from the history or from a table.
    Round(String),
    /// Where the result with this id stands in its table.
    Standing(String),
    Unfinished(()),
    Progress(()),
    /// The stops of "Learn to win".
    Path(()),
    /// What each lesson that is begun still lacks.
    OpenSteps(()),
    /// The lesson's step with this id is done. A game from memory does not count after a hint.
    Solve(String),
    /// A hint has been shown in the lesson's step with this id.
    Hinted(String),
    /// Stores the jumps made in a lesson's step if given, and answers with those that are stored.
    Exercise(String, Option<String>),
    /// The replay of the daily with this tag has been shown, which makes its rounds assisted.
    Watched(String),
    /// Stores the board to train on, if given.
    Rating(Option<String>),
    /// The training puzzle with this fingerprint is on the board.
    Dealt(u32),
    /// Stores how far a first try has come, if given, and answers with the task to go on with.
    Begun(Option<BegunTask>),
    Tried(Try),
    /// Stores what the coach has found in a round, if given.
    Study(Option<Finding>),
    /// Deals the drill of the round with this id, or else any that is due.
    Drill(Option<String>),
    /// The drawn boards that are kept, after naming one if given. An empty name removes it.
    Shelf(Option<KeptBoard>),
    /// The same, after giving the first of these boards the holes of the second.
    Reshape(SetupSpec, SetupSpec),
    Export(Export),
    /// Lets a file of this many bytes be refused before it is read.
    Fits(u64),
    Import(String),
    /// The backup as text for the clipboard.
    Copy(Export),
    /// Imports such a text, as it arrives through a mail, a note or a chat.
    Paste(String),
    /// What to offer so that the player's progress is not lost, if anything.
    DueOffer(Circumstances),
    /// The same, for a page that shows the offer at once. It is not made again.
    TakeOffer(Circumstances),
    /// Whether nothing has been played or imported here yet.
    IsUnused(()),
    /// The account at a leaderboard's address, which is made on first use.
    Account(String, AccountChange),
    /// The address that [`Store::await_leaderboard`] waits for, if the site has a leaderboard.
    Leaderboard(Option<String>),
    /// The link to the copy of the progress on the server at this address.
    Sync(String, SyncCommand),
}

/// Each answer goes by the name of its request.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Response {
    Scores(Scores),
    History(Vec<ScoreRow>),
    Trend(Vec<u8>),
    Tables(Vec<ScoreTable>),
    Round(Option<ScoreRow>),
    Standing(Option<Standing>),
    Unfinished(Vec<UnfinishedRound>),
    Progress(Progress),
    Path(Vec<Stop>),
    OpenSteps(Vec<OpenStep>),
    Solve(bool),
    Hinted(()),
    Exercise(String),
    Watched(()),
    Rating(Rating),
    Dealt(()),
    Begun(Option<BegunTask>),
    Tried(TryResult),
    Study(Box<Studies>),
    Drill(Option<Task>),
    Shelf(Shelf),
    Reshape(Shelf),
    Export(String),
    Fits(()),
    Import(Imported),
    Copy(String),
    Paste(Imported),
    DueOffer(Option<KeepingOffer>),
    TakeOffer(Option<KeepingOffer>),
    IsUnused(bool),
    Account(Box<AccountView>),
    Leaderboard(()),
    Sync(Box<SyncView>),
}

impl Store {
    pub fn ask(&self, request: Request) -> Result<(Response, Option<Notice>), BackupError> {
        self.flush();
        self.tidy();
        let response = match request {
            Request::Scores(table) => Response::Scores(self.results().scores(&table)),
            Request::History(query) => {
                Response::History(self.results().history(&query.unwrap_or_default()))
            }
            Request::Trend(()) => Response::Trend(self.results().trend()),
            Request::Tables(()) => Response::Tables(self.results().tables()),
            Request::Round(id) => Response::Round(self.results().row(&id)),
            Request::Standing(id) => Response::Standing(self.results().standing(&id)),
            Request::Unfinished(()) => Response::Unfinished(self.unfinished()),
            Request::Progress(()) => Response::Progress(self.progress()),
            Request::Path(()) => Response::Path(self.path()),
            Request::OpenSteps(()) => Response::OpenSteps(self.as_learner(|it| it.open_steps())),
            Request::Solve(id) => Response::Solve(self.solve(id)),
            Request::Hinted(id) => {
                self.note_hint(id);
                Response::Hinted(())
            }
            Request::Exercise(id, jumps) => Response::Exercise(self.exercise(id, jumps)),
            Request::Watched(tag) => {
                self.note_help(vec![tag]);
                Response::Watched(())
            }
            Request::Rating(board) => Response::Rating(self.rating(board)),
            Request::Dealt(fingerprint) => {
                self.mark_dealt(fingerprint);
                Response::Dealt(())
            }
            Request::Begun(latest) => Response::Begun(self.begun_task(latest)),
            Request::Tried(tried) => Response::Tried(self.hand_in(self.close_try(tried))),
            Request::Study(finding) => Response::Study(Box::new(self.study(finding))),
            Request::Drill(round) => Response::Drill(self.deal_drill(round)),
            Request::Shelf(change) => Response::Shelf(self.shelf(change)),
            Request::Reshape(from, to) => Response::Reshape(self.reshape(from, to)),
            Request::Export(export) => Response::Export(self.export(&export)),
            Request::Fits(bytes) => Response::Fits(BackupError::check_size(bytes)?),
            Request::Import(text) => Response::Import(self.import(&text)?),
            Request::Copy(export) => Response::Copy(backup_text::write(&self.export(&export))),
            Request::Paste(text) => Response::Paste(self.import(&backup_text::read(&text)?)?),
            Request::DueOffer(now) => Response::DueOffer(self.due_offer(now)),
            Request::TakeOffer(now) => Response::TakeOffer(self.take_offer(now)),
            Request::IsUnused(()) => Response::IsUnused(self.is_unused()),
            Request::Account(address, change) => {
                Response::Account(Box::new(self.change_account(&address, change)))
            }
            Request::Leaderboard(address) => {
                self.address_outbox(address.as_deref());
                Response::Leaderboard(())
            }
            Request::Sync(address, command) => {
                Response::Sync(Box::new(self.sync(&address, command)))
            }
        };
        Ok((response, self.take_notice()))
    }
}
