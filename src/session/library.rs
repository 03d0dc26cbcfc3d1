//! Requests about what is stored, apart from the round on the board.

use super::{Failure, Session};
use crate::store::{
    Account, AccountChange, AccountView, BackupError, Imported, Notice, ScoreRow, Scores, Settings,
    Solved, Table,
};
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
    /// The account at a leaderboard's address, which is made on first use.
    Account(String, AccountChange),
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
    Account(Box<AccountView>),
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
            Request::Account(address, change) => {
                Response::Account(Box::new(self.change_account(&address, change)))
            }
        };
        Ok((response, self.vault.notice.take()))
    }

    fn change_account(&mut self, address: &str, change: AccountChange) -> AccountView {
        let now = self.host.date_ms();
        let known = self.vault.account(address);
        let needs_saving = known.is_none() || !matches!(change, AccountChange::None);
        let mut account = known.unwrap_or_else(|| Account::new(address, self.host.new_id()));
        account.apply(change, self.entry(), now);
        let view = account.view(self.entry().as_ref(), now);
        if needs_saving {
            self.vault.set_account(account);
        }
        view
    }
}
