//! The engine's tests, one module for each of `src`. As one program, they are linked once.

mod catalog {
    mod chapters;
    mod daily;
    mod pack;
    mod pairs;
    mod puzzles;
    mod series;
    mod training;
}
mod coach;
mod counts;
mod drawn;
mod duel;
mod layers;
mod lessons;
mod link;
mod moves;
mod notation;
mod opening;
mod paste;
mod path;
mod pictures;
mod plan;
mod query;
mod reasons;
mod rules;
mod session {
    mod attributes;
    mod help;
    mod identity;
    mod model;
    mod play;
}
mod solution;
mod solver;
mod starts;
mod store {
    mod backup;
    mod begun;
    mod boards;
    mod drills;
    mod first_perfect;
    mod fuzzed;
    mod migration;
    mod outbox;
    mod pasted;
    mod progress;
    mod rating;
    mod results;
    mod room;
    mod safekeeping;
    mod samples;
    mod tabs;
}
mod support;
