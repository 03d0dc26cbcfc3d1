//! Any text on each board: what is read is legal, and reads the same once it is written out.
#![no_main]

use peg_solitaire::game::Round;
use peg_solitaire::notation::{read_jumps, read_paste, write_jumps, write_round};
use peg_solitaire::query::{Found, Pasted, Query, RoundSpec};
use peg_solitaire::rules::{Board, Setup};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for board in Board::all() {
        let start = Setup::standard(board).start;
        let Ok(jumps) = read_jumps(board, start, text) else { continue };
        let names = board.jump_names(&jumps);
        assert_eq!(board.replay(start, names.iter().map(String::as_str)).as_ref(), Ok(&jumps));
        assert_eq!(read_jumps(board, start, &write_jumps(board, &jumps)), Ok(jumps));
    }

    // A board, a start or a picture that is found makes a round that can be copied and pasted.
    let own = Round::new(Setup::default());
    let read = |text: &str| {
        let round = RoundSpec { setup: own.setup().spec(), jumps: Vec::new() };
        Query::ReadText { round, text: text.into() }.answer()
    };
    let found = read(text);
    if matches!(found, Ok(Found::ReadText(Pasted::Readings(_)))) && !text.contains('\r') {
        assert_eq!(read(&text.replace('\n', "\r\n")), found, "Windows' line ends matter");
    }
    let readings = match found {
        Ok(Found::ReadText(Pasted::Readings(readings))) => readings,
        Ok(Found::ReadText(Pasted::Slip { start, end, .. })) => {
            return assert!(start <= end && end <= text.encode_utf16().count());
        }
        _ => return,
    };
    for reading in readings {
        let setup = reading.setup.check().unwrap();
        let round = Round::replay(setup, reading.jumps.iter().map(String::as_str)).unwrap();
        assert_eq!(reading.left, setup.board.names(round.position()), "the preview is wrong");
        let again = read_paste(&own, &write_round(&round)).unwrap();
        let found: Vec<_> = again.iter().map(|it| (it.setup, &it.jumps[..])).collect();
        assert_eq!(found, [(setup, round.history())]);
    }
});
