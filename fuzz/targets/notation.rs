//! Any text on each board: what is read is legal, and reads the same once it is written out.
#![no_main]

use peg_solitaire::notation::{read_jumps, write_jumps};
use peg_solitaire::rules::{Board, Setup};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for board in Board::all() {
        let start = Setup::standard(board).start;
        let Ok(jumps) = read_jumps(board, start, text) else { continue };
        let names = board.jump_names(&jumps);
        assert_eq!(board.replay(start, names.iter().map(String::as_str)).as_ref(), Ok(&jumps));
        assert_eq!(read_jumps(board, start, &write_jumps(board, &jumps)), Ok(jumps));
    }
});
