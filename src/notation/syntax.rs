//! Finds the jumps among the tokens, before it is known which holes they mean.

use super::scan::{Kind, Mark, Token};
use super::style::Style;
use crate::rules::Board;

/// A jump as it is written.
pub(super) struct Written<'a> {
    pub from: &'a Token,
    pub over: Option<&'a Token>,
    pub to: &'a Token,
}

/// Every jump after the title, or the first token that is no part of one.
pub(super) fn jumps<'a>(board: &Board, tokens: &'a [Token]) -> Result<Vec<Written<'a>>, &'a Token> {
    let mut rest = after_title(board, tokens);
    let mut jumps = Vec::new();
    let mut last_number = None;
    while let [first, after @ ..] = rest {
        // Only text that numbers its first move can number the rest, and never downward.
        // Anywhere else, a lone number is more likely half of a jump.
        let floor = last_number.or(jumps.is_empty().then_some(0));
        if let Some(number) = floor.and_then(|floor| move_number(rest, floor)) {
            last_number = Some(number);
            rest = after;
            continue;
        }
        rest = match first.kind {
            Kind::Hole(_) => chain(first, after, &mut jumps)?,
            Kind::Arrow | Kind::Colon | Kind::Stop | Kind::Comma => after,
            Kind::Over | Kind::Word | Kind::Junk => return Err(first),
        };
    }
    Ok(jumps)
}

/// Reads the jumps of the peg on `from`, and returns what follows them.
fn chain<'a>(
    mut from: &'a Token,
    mut rest: &'a [Token],
    jumps: &mut Vec<Written<'a>>,
) -> Result<&'a [Token], &'a Token> {
    loop {
        let mut over = None;
        if let [Token { kind: Kind::Over, .. }, middle, after @ ..] = rest {
            (over, rest) = (Some(middle), after);
        }
        // A line may break after an arrow, but a dash that starts a line is a bullet.
        let to;
        (to, rest) = match rest {
            [first, ..] if first.line != from.line => return Err(from),
            [first, second, after @ ..] if joins(first) => (second, after),
            [Token { kind: Kind::Comma, .. }, to, after @ ..] if to.line == from.line => {
                (to, after)
            }
            [to, after @ ..] => (to, after),
            [] => return Err(from),
        };
        match to.kind {
            Kind::Hole(_) => jumps.push(Written { from, over, to }),
            Kind::Word | Kind::Junk => return Err(to),
            _ => return Err(from),
        }
        match rest {
            [next, ..] if next.line == to.line && (joins(next) || next.kind == Kind::Over) => {}
            _ => return Ok(rest),
        }
        from = to;
    }
}

fn joins(token: &Token) -> bool {
    matches!(token.kind, Kind::Arrow | Kind::Colon)
}

/// The number in `1.`, `1)`, `1:` or a bare `1`, if `tokens` start with one and a hole follows.
fn move_number(tokens: &[Token], floor: u8) -> Option<u8> {
    let [first @ Token { kind: Kind::Hole(Mark::Number(number)), .. }, second, third, rest @ ..] =
        tokens
    else {
        return None;
    };
    let is_number = |token: &Token| matches!(token.mark(), Some(Mark::Number(_)));
    let is_other_hole = |token: &Token| token.mark().is_some() && !is_number(token);
    let leads_on =
        |token: &Token| token.line == first.line && matches!(token.kind, Kind::Arrow | Kind::Over);
    let numbers_a_move = match second.kind {
        Kind::Stop => third.mark().is_some(),
        // 5:17 is a jump, but 1: 5 17 and 1:5-17 are numbered.
        Kind::Colon if is_number(third) => {
            (first.end == second.start && second.end < third.start)
                || rest.first().is_some_and(leads_on)
        }
        Kind::Colon => is_other_hole(third),
        _ if *number != floor + 1 => false,
        Kind::Hole(_) => is_other_hole(second) || leads_on(third),
        _ => is_other_hole(third),
    };
    (numbers_a_move && *number >= floor).then_some(*number)
}

/// Skips the lines above the jumps, and a heading such as `Solution:` on their first line.
fn after_title<'a>(board: &Board, mut tokens: &'a [Token]) -> &'a [Token] {
    while let Some(first) = tokens.first() {
        let line = &tokens[..tokens.iter().take_while(|it| it.line == first.line).count()];
        if !is_title(board, line) {
            let colon = line.iter().position(|it| it.kind == Kind::Colon).unwrap_or(0);
            return if is_title(board, &line[..colon]) { &tokens[colon..] } else { tokens };
        }
        tokens = &tokens[line.len()..];
    }
    tokens
}

/// A title is never played, so nothing in it may look like a jump, even a mistyped one.
fn is_title(board: &Board, line: &[Token]) -> bool {
    let mut previous = None;
    let (mut has_hole, mut has_word) = (false, false);
    for token in line {
        match token.kind {
            Kind::Hole(mark) => {
                let is_jump = |from| (from != mark && !has_word) || could_jump(board, from, mark);
                if previous.is_some_and(is_jump) {
                    return false;
                }
                (previous, has_hole) = (Some(mark), true);
            }
            Kind::Word => (previous, has_word) = (None, true),
            Kind::Arrow if !has_word && matches!(previous, Some(Mark::Name(..))) => return false,
            _ => {}
        }
    }
    let is_garbled_jump = |it: &[Token]| {
        matches!([it[0].kind, it[1].kind, it[2].kind], [Kind::Junk, Kind::Arrow, Kind::Junk])
    };
    has_word || !(has_hole || line.windows(3).any(is_garbled_jump))
}

/// Titles are full of numbers, so two of them count only if they are a jump in some style.
fn could_jump(board: &Board, from: Mark, to: Mark) -> bool {
    match (from, to) {
        (Mark::Name(..), Mark::Name(..)) | (Mark::Pair(..), Mark::Pair(..)) => from != to,
        _ => Style::ALL.iter().any(|style| {
            let ends = (style.hole(board, from), style.hole(board, to));
            board.jumps().iter().any(|jump| ends == (Some(jump.from), Some(jump.to)))
        }),
    }
}
