//! Submissions on the English board.

use serde_json::{Value, json};

/// Ernest Bergholt's 18 moves, from 1912.
pub const PERFECT: &str = "f4-d4 e6-e4 g5-e5 d5-f5 b5-d5 c7-c5 c4-c6 e7-c7 c7-c5 e3-e5 e1-e3 \
    c2-c4 c4-c6 c6-e6 e6-e4 e4-e2 g3-g5 g5-e5 e5-c5 a3-c3 d3-b3 a5-a3 a3-c3 c1-e1 e1-e3 f3-d3 \
    d3-b3 b3-b5 b5-d5 d5-d3 d2-d4";
/// Leaves 26 pegs.
pub const LOSS: &str = "b4-d4 e4-c4 d2-d4 d5-d3 d7-d5 g4-e4";

/// Leaves one peg, in the wrong hole.
pub fn off_target() -> String {
    PERFECT.replace("d2-d4", "d3-d1")
}

pub fn secret(player: u64) -> String {
    format!("5ec2e700-0000-4000-8000-{player:012x}")
}

/// A round of the hard goal by a player named `p1`, `p2` and so on.
pub fn round(player: u64, round: u64, jumps: &str, elapsed_ms: u64) -> Value {
    json!({
        "round": format!("00000000-0000-4000-8000-{round:012x}"),
        "player": secret(player),
        "name": format!("p{player}"),
        "board": "english",
        "goal": "hard",
        "jumps": jumps.split_whitespace().collect::<Vec<_>>(),
        "elapsedMs": elapsed_ms,
        "assisted": false,
    })
}

pub fn with(mut body: Value, changes: Value) -> Value {
    body.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    body
}
