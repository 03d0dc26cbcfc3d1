//! The engine's tests, one module for each of `src`. As one program, they are linked once.

mod catalog {
    mod daily;
    mod puzzles;
    mod training;
}
mod coach;
mod drawn;
mod json;
mod layers;
mod lessons;
mod link;
mod moves;
mod notation;
mod paste;
mod query;
mod reasons;
mod rules;
mod session {
    mod identity;
    mod model;
    mod play;
}
mod solver;
mod starts;
mod store {
    mod backup;
    mod boards;
    mod drills;
    mod fuzzed;
    mod outbox;
    mod progress;
    mod rating;
    mod records;
    mod room;
    mod samples;
}
mod support;
