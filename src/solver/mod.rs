//! How well a round can still end. `docs/solver.md` explains the method and its guarantees.
//!
//! [`crate::coach`] is the way in.

mod beam;
mod layout;
mod lines;
mod memo;
mod outlook;
mod pace;
mod pagoda;
mod ribbon;
mod search;
mod strategy;
mod table;

pub(crate) use layout::{distance, remoteness};
pub(crate) use lines::Line;
pub(crate) use outlook::{Outlook, PERFECT, Rank, rank};
pub(crate) use pace::{Budget, advance};
pub(crate) use strategy::Solver;
pub use table::{TABLE_PEGS, encode_table};
