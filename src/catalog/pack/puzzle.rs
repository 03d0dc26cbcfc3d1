//! One puzzle of a pack.

use super::fields::{Fields, is_slip_for};
use super::{PackCause, PackFault};
use crate::catalog::{Date, Level};
use crate::notation::read_jumps;
use crate::rules::{Goal, Jump, RuleError, Setup, SetupSpec, count_moves, excerpt};
use serde_json::Value;

pub(super) const FIELDS: [&str; 12] = [
    "title", "date", "board", "holes", "lattice", "empty", "pegs", "target", "goal", "level",
    "par", "solution",
];

/// A puzzle is the same one without these.
const DISPENSABLE: [&str; 4] = ["title", "level", "par", "solution"];

/// A puzzle that can be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackEntry {
    /// In the file, from 1.
    pub place: usize,
    pub title: Option<String>,
    pub date: Option<Date>,
    pub setup: Setup,
    /// One of five, from 0.
    pub level: Option<usize>,
    /// As stated, or else the moves of the solution.
    pub par: Option<usize>,
    /// It is legal, and wins.
    pub solution: Option<Vec<Jump>>,
}

/// A field's name, and what is wrong with it.
type Fault = (String, PackCause);

fn at(field: &str) -> impl Fn(PackCause) -> Fault {
    move |cause| (field.into(), cause)
}

/// A wrong title, level or par is reported and left out. Any other fault holds the puzzle back,
/// since it might be impossible, or appear before its day.
pub(super) fn read(place: usize, value: &Value, faults: &mut Vec<PackFault>) -> Option<PackEntry> {
    let fields = Fields::of(value);
    let title = fields.as_ref().and_then(|it| it.title().ok().flatten());
    let mut report = |(field, cause): Fault| {
        faults.push(PackFault { place, title: title.clone(), field, cause })
    };
    let Some(fields) = fields else {
        report(at("pegs")(PackCause::NotAPuzzle));
        return None;
    };
    let essentials = check_names(&fields).and_then(|()| Ok((game(&fields)?, date(&fields)?)));
    let ((setup, solution), date) = essentials.map_err(&mut report).ok()?;
    fields
        .others(&FIELDS)
        .filter(|it| is_slip(&fields, it, &DISPENSABLE))
        .map(unknown)
        .for_each(&mut report);
    let title = fields.title().map_err(at("title")).map_err(&mut report).unwrap_or_default();
    let level = level(&fields).map_err(at("level")).map_err(&mut report).unwrap_or_default();
    let par = par(&fields).map_err(at("par")).map_err(&mut report).unwrap_or_default();
    let par = par.or(solution.as_deref().map(count_moves));
    Some(PackEntry { place, title, date, setup, level, par, solution })
}

/// Whether `typed` looks meant for one of these fields, which the puzzle lacks.
fn is_slip(fields: &Fields, typed: &str, names: &[&str]) -> bool {
    names.iter().any(|name| fields.get(name).is_none() && is_slip_for(typed, name))
}

fn unknown(typed: &str) -> Fault {
    (excerpt(typed), PackCause::UnknownField { allowed: FIELDS.join(", ") })
}

/// A publisher may add fields such as `author`. But `targt` must not pass for one of those, and
/// `position` in place of `pegs` must not open the full game.
fn check_names(fields: &Fields) -> Result<(), Fault> {
    let has = |name: &&str| fields.get(name).is_some();
    let has_start = ["pegs", "empty"].iter().any(has);
    let is_fatal = |it: &&str| {
        (!has_start || is_slip(fields, it, &FIELDS)) && !is_slip(fields, it, &DISPENSABLE)
    };
    if let Some(typed) = fields.others(&FIELDS).find(is_fatal) {
        return Err(unknown(typed));
    }
    if has_start || ["board", "holes"].iter().any(has) {
        return Ok(());
    }
    Err(at("pegs")(PackCause::Rule(RuleError::NoPegs)))
}

fn game(fields: &Fields) -> Result<(Setup, Option<Vec<Jump>>), Fault> {
    let text = |name| fields.text(name).map_err(at(name));
    let holes = |name| fields.holes(name).map_err(at(name));
    let spec = SetupSpec {
        board: text("board")?,
        holes: holes("holes")?,
        lattice: text("lattice")?,
        empty: text("empty")?,
        pegs: holes("pegs")?,
        target: text("target")?,
        goal: text("goal")?,
    };
    let mut setup = spec.check_fields().map_err(|it| at(it.field)(PackCause::Rule(it.error)))?;
    if spec.goal.is_none() {
        setup.goal = Goal::Hard;
    }
    let Some(written) = text("solution")?.filter(|it| !it.is_empty()) else {
        let start = if spec.pegs.is_some() { "pegs" } else { "empty" };
        return may_be_won(&setup)
            .then_some((setup, None))
            .ok_or(at(start)(PackCause::CannotBeWon));
    };
    let jumps = read_jumps(setup.board, setup.start, &written);
    let jumps = jumps.map_err(PackCause::Text).map_err(at("solution"))?;
    let end = setup.start.after_all(&jumps);
    // As on the element, a puzzle that does not say what to aim for takes that from its solution.
    if spec.goal.is_none() && spec.target.is_none() {
        setup.goal = setup.goal_reached(end).unwrap_or(Goal::Hard);
    }
    if !setup.ending(end).is_some_and(|it| it.is_win()) {
        return Err(at("solution")(PackCause::NoWin { count: end.count().into() }));
    }
    Ok((setup, Some(jumps)))
}

/// As far as that can be told without a search.
fn may_be_won(setup: &Setup) -> bool {
    let Setup { board, goal, start, target } = *setup;
    let mut finishes = board.finishes_by_parity(start);
    setup.ending(start).is_none()
        && (goal.peg_limit() > 1 || finishes.any(|it| it == target || !goal.needs_target()))
}

/// Also `2027/1/4`, and `2027-01-04T00:00:00Z` as programs write a day. The year must come first,
/// since `04/01/2027` is two different days.
fn date(fields: &Fields) -> Result<Option<Date>, Fault> {
    let Some(text) = fields.text("date").map_err(at("date"))? else { return Ok(None) };
    let day = text.split(['T', 't', ' ']).next().unwrap_or_default();
    let parts: Vec<_> = day.split(['-', '/', '.', '–']).map(|it| format!("{it:0>2}")).collect();
    let date = Date::parse(&parts.join("-")).or_else(|_| Date::parse(&text));
    date.map(Some).map_err(PackCause::Catalog).map_err(at("date"))
}

fn level(fields: &Fields) -> Result<Option<usize>, PackCause> {
    let Some(text) = fields.text("level")? else { return Ok(None) };
    let names = Level::ALL.map(|it| format!("{it:?}").to_ascii_lowercase());
    let level = names.iter().position(|it| it.eq_ignore_ascii_case(&text));
    let unknown = || PackCause::UnknownLevel { value: excerpt(&text), allowed: names.join(", ") };
    level.map(Some).ok_or_else(unknown)
}

fn par(fields: &Fields) -> Result<Option<usize>, PackCause> {
    let Some(text) = fields.text("par")? else { return Ok(None) };
    let moves = text.trim_end_matches(".0").parse::<u8>().ok().filter(|&it| it > 0);
    moves.map(|it| Some(it.into())).ok_or_else(|| PackCause::NotAPar { value: excerpt(&text) })
}
