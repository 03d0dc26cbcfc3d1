//! Jumps as the text that people read and type.

use crate::rules::{Board, Jump, Position, RuleError};

pub type TextError = RuleError;

/// Reads a list such as `d2-d4, f3-d3-b3`, played in turn from `position`.
pub fn read_jumps(board: &Board, position: Position, text: &str) -> Result<Vec<Jump>, TextError> {
    let mut names = Vec::new();
    for chain in text.split(|it: char| it == ',' || it.is_whitespace()).filter(|it| !it.is_empty())
    {
        let holes: Vec<&str> = chain.split('-').collect();
        if holes.len() < 2 {
            names.push(chain.to_owned());
        }
        names.extend(holes.windows(2).map(|pair| pair.join("-")));
    }
    board.replay(position, names.iter().map(String::as_str))
}
