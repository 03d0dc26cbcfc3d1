//! Finds the board and the start that a pasted text is meant for.

use super::TextError;
use super::heading::Heading;
use super::picture::{self, Meaning, Picture};
use super::reading::{Origin, Reading, Slip};
use super::search::Search;
use super::starts::{bears_out, boards, listed_starts, with_one_triangle, without_jumps};
use super::text::{Failure, Written, check_length};
use crate::game::Round;
use crate::rules::{Goal, Position, excerpt};

/// Every legal reading of a text, for a player who is in `round`. There is at least one.
///
/// A start that the text gives comes first, then the player's round, then any full board.
pub fn read_paste(round: &Round, text: &str) -> Result<Vec<Reading>, Slip> {
    check_length(text)?;
    let mut heading = Heading::of(text).map_err(TextError::from)?;
    let likely = heading.board.unwrap_or(round.board());
    let (pictures, rest) = picture::take_out(&heading.rest(), likely);
    let drawn: Vec<&[Meaning]> =
        pictures.iter().filter_map(|it| it.meanings.as_deref().ok()).collect();
    let board = drawn.first().map(|it| it[0].board).or(heading.board);
    let written = Written::new(board.unwrap_or(likely), &rest);
    let first_jump = written.first_jump();
    let above: Vec<&Picture> =
        pictures.iter().filter(|it| first_jump.is_none_or(|jump| it.span.start <= jump)).collect();
    let has_jumps = first_jump.is_some() || written.has_lone_hole();

    let mut search = Search { text: &rest, furthest: None };
    let picture = above.first().and_then(|it| it.meanings.as_deref().ok());
    let listed = heading
        .start(first_jump)
        .filter(|listed| !picture.unwrap_or_default().iter().any(|it| bears_out(listed, it)));
    let mut readings = Vec::new();
    if let Some(listed) = &listed {
        match listed_starts(listed, boards(round, heading.board.or(board))) {
            Ok((own, others)) if has_jumps => readings = search.own_or_other(own, others),
            Ok((own, others)) if own.is_empty() => readings = with_one_triangle(others),
            Ok((own, _)) => readings = own,
            Err(error) if listed.is_sure => return Err(TextError::from(error).into()),
            Err(_) => {}
        }
    }
    if readings.is_empty() && listed.is_none_or(|it| !it.is_sure) {
        search.furthest = None;
        readings = match picture {
            Some(meanings) if has_jumps => search.drawn(meanings),
            Some(_) => {
                let (readings, finish) = without_jumps(&drawn);
                heading.target = heading.target.or(finish);
                readings
            }
            None => search.unstated(round, board),
        };
    }
    // A picture that cannot be read may be the start, unless the jumps prove that by winning.
    let is_whole = has_jumps && readings.iter().any(Reading::is_whole);
    let unread = above.iter().find_map(|it| Some((it.meanings.clone().err()?, it.span.clone())));
    if let Some((error, span)) = unread.filter(|_| !is_whole) {
        return Err(Slip { error, span, setup: None });
    }
    if readings.is_empty() {
        let slip =
            search.furthest.map(|(Failure { error, span, .. }, setup)| Slip { error, span, setup });
        return Err(slip.unwrap_or_else(|| TextError::NoJumps { value: excerpt(text) }.into()));
    }
    if let Some(target) = &heading.target {
        let first = readings[0].setup.board.hole(target);
        readings.retain(|it| it.setup.board.hole(target).is_ok());
        if readings.is_empty() {
            first.map_err(TextError::from)?;
        }
    }
    readings.iter_mut().for_each(|it| set_aim(it, round, &heading));
    Ok(readings)
}

/// Gives a reading its goal and target, and sees whether the player has its start already.
fn set_aim(reading: &mut Reading, round: &Round, heading: &Heading) {
    let (end, own) = (reading.end(), round.setup());
    let Reading { setup, origin, .. } = reading;
    let named = heading.target.as_ref().and_then(|it| setup.board.hole(it).ok());
    let is_own = setup.board == own.board && named.is_none_or(|it| it == own.target);
    let keeps_goal = heading.goal.is_none_or(|it| it == own.goal);
    *origin = match setup.start {
        start if is_own && start == own.start && *origin != Origin::Here => Origin::Start,
        start if is_own && start == round.position() && keeps_goal => Origin::Here,
        _ => Origin::Other,
    };
    if *origin != Origin::Other {
        setup.target = own.target;
    } else if setup.empty().is_none() {
        let finishes: Position = setup.board.finishes_by_parity(setup.start).collect();
        let likely = if end.count() == 1 { end } else { finishes };
        if !likely.has(setup.target) {
            setup.target = likely.pegs().next().unwrap_or(setup.target);
        }
    }
    setup.target = named.unwrap_or(setup.target);
    // A puzzle is won with one peg, and on the target unless that is only a guess.
    setup.goal = heading.goal.unwrap_or(match named {
        _ if *origin != Origin::Other || setup.is_full_game() => own.goal,
        None if end.count() > 1 => Goal::Classic,
        _ => Goal::Hard,
    });
}
