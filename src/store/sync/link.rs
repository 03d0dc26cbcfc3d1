//! A device's link to its copy on a server: what the player has asked for, and which call is next.

use super::exchange::{OptOut, Taken};
use super::sent::SENT;
use super::{Answer, SyncCall, SyncCommand, SyncProblem, SyncReply, SyncStatus, SyncView};
use crate::store::account::BackOff;
use crate::store::storage::{from_json, to_json};
use crate::store::{Notice, Store};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

const LINKS: &str = "sync";
/// How often a device that is in view asks for news.
const POLL_MS: u64 = 60_000;

/// The device makes each key and stores it before the call, so a lost answer locks nobody out.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Task {
    Start(String),
    Join(String),
    Replace(String),
    Delete,
    /// Has the server clear its cookie.
    Leave,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Link {
    pub address: String,
    key: Option<String>,
    task: Option<Task>,
    /// Changes whenever all must be sent again.
    pub epoch: String,
    pub cursor: String,
    /// More pages wait on the server.
    is_behind: bool,
    /// `None` while another exchange must follow at once.
    settled_at: Option<u64>,
    synced_at: Option<u64>,
    problem: Option<SyncProblem>,
    back_off: BackOff,
    pub opt_out: OptOut,
    /// As this device stood at its last exchange.
    pub is_opted_out: bool,
}

/// A link's key, task, epoch and cursor.
type State = (Option<String>, Option<Task>, String, String);

/// What a call was made for. A reply is ignored if the link has moved on since.
#[derive(Serialize, Deserialize)]
struct Ticket {
    state: State,
    sent: Vec<String>,
    /// More may wait to be sent.
    is_full: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Verdict {
    done: bool,
    code: String,
}

/// The key in a link, whatever stands around it in a message.
fn key_in(text: &str) -> Option<String> {
    let rest = text.rsplit("sync/").next()?.trim();
    let key = rest.split(|it: char| !it.is_ascii_alphanumeric()).next()?;
    Some(Uuid::try_parse(key).ok()?.simple().to_string())
}

impl Link {
    fn state(&self) -> State {
        (self.key.clone(), self.task.clone(), self.epoch.clone(), self.cursor.clone())
    }

    fn status(&self) -> SyncStatus {
        match (&self.task, &self.key) {
            (Some(Task::Start(_) | Task::Join(_)), _) => SyncStatus::Joining,
            (Some(Task::Replace(_)), _) => SyncStatus::Replacing,
            (Some(Task::Delete), _) => SyncStatus::Deleting,
            (_, Some(_)) => SyncStatus::On,
            (_, None) => SyncStatus::Off,
        }
    }

    fn begin(&mut self, task: Task) {
        (self.task, self.problem, self.back_off) = (Some(task), None, BackOff::default());
    }

    fn call(&self, body: String, sent: Vec<String>, is_full: bool) -> SyncCall {
        let own = self.key.clone().unwrap_or_default();
        let (route, key, body) = match self.task.clone() {
            None => ("exchange", own, body),
            Some(Task::Start(key)) => ("start", key, body),
            Some(Task::Join(key)) => ("join", key, body),
            Some(Task::Replace(new)) => ("replace", own, format!(r#"{{"key":"{new}"}}"#)),
            Some(Task::Delete) => ("delete", own, body),
            Some(Task::Leave) => ("leave", "cookie".into(), body),
        };
        SyncCall {
            route,
            key,
            body,
            ticket: to_json(&Ticket { state: self.state(), sent, is_full }),
        }
    }
}

impl Store {
    fn links(&self) -> Vec<Link> {
        self.read_list(LINKS, from_json)
    }

    /// Results must not be trimmed then: the tally that counts the earlier ones may be yet to come.
    pub(in crate::store) fn is_behind_server(&self) -> bool {
        self.links().iter().any(|link| link.is_behind)
    }

    /// Each server's address has a link of its own, so that none is sent another's key.
    pub(in crate::store) fn sync(&self, address: &str, command: SyncCommand) -> SyncView {
        let mut links = self.links();
        let known = links.iter().position(|it| it.address == address).map(|it| links.remove(it));
        let blank = Link { address: address.into(), ..Link::default() };
        let mut link = known.clone().unwrap_or_else(|| blank.clone());
        let new_key = || self.host().new_id().replace('-', "");
        let (mut call, mut failure, mut taken) = (None, None, Taken::default());
        match (command, link.status()) {
            (SyncCommand::TurnOn, SyncStatus::Off) => link.begin(Task::Start(new_key())),
            (SyncCommand::Join(text), SyncStatus::Off | SyncStatus::On) => match key_in(&text) {
                key @ Some(_) if key == link.key => {}
                Some(key) => link.begin(Task::Join(key)),
                None => failure = Some(SyncProblem::BrokenLink),
            },
            (SyncCommand::Join(_), _) => failure = Some(SyncProblem::Busy),
            (SyncCommand::Restore(key), _) if known.is_none() && key_in(&key).is_some() => {
                self.relink(&mut link, key_in(&key));
            }
            (SyncCommand::Replace, SyncStatus::On) => link.begin(Task::Replace(new_key())),
            (SyncCommand::Delete, SyncStatus::On) => link.begin(Task::Delete),
            (SyncCommand::Stop, _) => {
                self.relink(&mut link, None);
                link.begin(Task::Leave);
            }
            (SyncCommand::Next, _) => call = self.next_call(&mut link, false),
            (SyncCommand::Refresh, _) => call = self.next_call(&mut link, true),
            (SyncCommand::Answered(reply), _) => match self.settle(&mut link, &reply) {
                Ok(news) => taken = news,
                Err(problem) => failure = self.fail(&mut link, problem, reply.retry_after_ms),
            },
            _ => {}
        }
        let is_undecided = known.is_none() && link == blank;
        let view = SyncView {
            status: if is_undecided { SyncStatus::Undecided } else { link.status() },
            key: link.key.clone(),
            synced_at: link.synced_at,
            problem: link.problem,
            wait_ms: self.wait_ms(&link),
            has_news: taken.has_news,
            reopens: taken.reopens,
            failure,
            call,
        };
        if link != known.unwrap_or(blank) {
            links.push(link);
            self.write(LINKS, &links);
        }
        // Without room the link lasts as long as the page, which is no news at every exchange.
        self.take_notice().filter(|it| *it != Notice::NotSaved).inspect(|it| self.notify(*it));
        view
    }

    /// Starts from the beginning, with this key or with none.
    fn relink(&self, link: &mut Link, key: Option<String>) {
        let (address, epoch) = (std::mem::take(&mut link.address), self.host().new_id());
        *link = Link { address, key, epoch, ..Link::default() };
        self.remove(SENT);
    }

    fn until_poll_ms(&self, link: &Link) -> u64 {
        let since = |at: u64| self.host().date_ms().abs_diff(at);
        link.settled_at.map_or(0, |at| POLL_MS.saturating_sub(since(at)))
    }

    fn wait_ms(&self, link: &Link) -> Option<u64> {
        let held_ms = link.back_off.wait_ms(self.host().date_ms(), 0);
        if link.task.is_some() || link.key.is_some() && link.problem.is_some() {
            return Some(held_ms);
        }
        link.key.as_ref().map(|_| self.until_poll_ms(link))
    }

    fn next_call(&self, link: &mut Link, is_refresh: bool) -> Option<SyncCall> {
        if is_refresh {
            link.back_off.reconnect();
        }
        if link.back_off.wait_ms(self.host().date_ms(), 0) > 0 {
            return None;
        }
        if link.task.is_some() {
            return Some(link.call(String::new(), Vec::new(), false));
        }
        link.key.as_ref()?;
        let (upload, sent) = self.upload(link);
        let asks = is_refresh || link.problem.is_some();
        let is_due = asks || !sent.is_empty() || self.until_poll_ms(link) == 0;
        is_due.then(|| link.call(to_json(&upload), sent, upload.is_full()))
    }

    fn settle(&self, link: &mut Link, reply: &SyncReply) -> Result<Taken, SyncProblem> {
        let ticket = from_json(&reply.ticket).filter(|it: &Ticket| it.state == link.state());
        let Some(ticket) = ticket else { return Ok(Taken::default()) };
        if link.task.is_none()
            && let Some(answer) = from_json(&reply.body)
        {
            return self.settle_exchange(link, answer, ticket, &reply.board);
        }
        let verdict: Verdict = from_json(&reply.body).unwrap_or_default();
        match link.task.clone().filter(|_| verdict.done) {
            Some(Task::Start(key) | Task::Join(key)) => self.relink(link, Some(key)),
            Some(Task::Replace(key)) => {
                (link.key, link.task) = (Some(key), None);
                (link.problem, link.back_off) = (None, BackOff::default());
            }
            Some(Task::Delete | Task::Leave) => self.relink(link, None),
            None => {
                return Err(match verdict.code.as_str() {
                    "syncGone" => SyncProblem::Gone,
                    "syncOff" => SyncProblem::Disabled,
                    "syncOutdated" => SyncProblem::Outdated,
                    "syncFull" => SyncProblem::ServerFull,
                    "tooLarge" => SyncProblem::CopyFull,
                    "rateLimited" | "unavailable" => SyncProblem::Busy,
                    _ => SyncProblem::Unreachable,
                });
            }
        }
        Ok(Taken::default())
    }

    fn settle_exchange(
        &self,
        link: &mut Link,
        answer: Answer,
        Ticket { mut sent, is_full, .. }: Ticket,
        board: &str,
    ) -> Result<Taken, SyncProblem> {
        if answer.restarted {
            link.epoch = self.host().new_id();
        }
        if answer.restarted || answer.refused.is_some() {
            sent.clear();
        }
        let taken =
            self.take_answer(link, &answer, sent, board).map_err(|_| SyncProblem::DeviceFull)?;
        let now = self.host().date_ms();
        (link.cursor, link.is_behind) = (answer.cursor, answer.more);
        link.settled_at = Some(now).filter(|_| !answer.more && !answer.restarted && !is_full);
        if let Some(problem) = answer.refused.filter(|_| !answer.more) {
            self.fail(link, problem, 0);
        } else {
            (link.problem, link.back_off) = (None, BackOff::default());
            link.synced_at = link.settled_at.or(link.synced_at);
        }
        Ok(taken)
    }

    /// Returns the problem if the task is given up for it.
    fn fail(&self, link: &mut Link, problem: SyncProblem, hold_ms: u64) -> Option<SyncProblem> {
        match (&link.task, problem) {
            (Some(Task::Start(_) | Task::Join(_)), _) => {
                // The browser may still have a cookie: from this call, or from before a Stop.
                link.task = link.key.is_none().then_some(Task::Leave);
                let is_unknown = problem == SyncProblem::Gone;
                return Some(if is_unknown { SyncProblem::UnknownLink } else { problem });
            }
            // Only the player makes a new copy. One that was deleted must stay so.
            (_, SyncProblem::Gone) => self.relink(link, None),
            _ => link.back_off.fail(self.host().date_ms(), hold_ms, 0),
        }
        link.problem = Some(problem).filter(|_| link.task != Some(Task::Leave));
        None
    }
}
