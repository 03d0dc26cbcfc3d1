//! Requests about what is stored, apart from the round on the board.

use super::{Failure, Session};
use crate::store::{BackupError, Imported, Notice, ScoreRow, Scores, Settings, Solved, Table};
use serde::{Deserialize, Serialize};

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Request {
    /// Stores the settings if given, and answers with those in force.
    Settings(Option<Settings>),
    Scores(Table),
    History(()),
    /// Marks the tag as solved if given, and answers with all that is solved.
    Solved(Option<String>),
    Export(()),
    /// Lets a file of this many bytes be refused before it is read.
    Fits(u64),
    Import(String),
}

/// Each answer goes by the name of its request.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Response {
    Settings(Settings),
    Scores(Scores),
    History(Vec<ScoreRow>),
    Solved(Vec<Solved>),
    Export(String),
    Fits(()),
    Import(Imported),
}

impl Session {
    pub fn ask(&mut self, request: Request) -> Result<(Response, Option<Notice>), Failure> {
        let vault = &mut self.vault;
        let response = match request {
            Request::Settings(settings) => {
                if let Some(settings) = &settings {
                    vault.set_settings(settings);
                }
                Response::Settings(settings.unwrap_or_else(|| vault.settings()))
            }
            Request::Scores(table) => Response::Scores(vault.records().scores(&table)),
            Request::History(()) => Response::History(vault.records().history()),
            Request::Solved(tag) => {
                let mut records = vault.records();
                if let Some(tag) = tag {
                    let solved_at = self.host.date_ms();
                    records.mark_solved(Solved { tag, moves: 0, assisted: false, solved_at });
                    vault.set_records(&records);
                }
                Response::Solved(records.solved().to_vec())
            }
            Request::Export(()) => Response::Export(vault.export()),
            Request::Fits(bytes) => Response::Fits(BackupError::check_size(bytes)?),
            Request::Import(text) => Response::Import(vault.import(&text, || self.host.new_id())?),
        };
        Ok((response, self.vault.notice.take()))
    }
}
