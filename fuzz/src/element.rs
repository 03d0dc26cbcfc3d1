//! A round as an element gets it from its attributes.

use crate::{Device, assert_exports_and_imports};
use peg_solitaire::game::Round;
use peg_solitaire::link::Link;
use peg_solitaire::notation::{read_paste, write_round};
use peg_solitaire::rules::{Setup, SetupSpec};
use peg_solitaire::session::{Command, NewRound};

/// What is taken can be saved, linked to and written out, and what is refused changes nothing.
pub fn load_and_play(setup: SetupSpec, solution: &str) {
    let device = Device::default();
    let mut tab = device.tab();
    let load = Command::Load(NewRound { setup, ..NewRound::default() });
    for command in [load, Command::Play(solution.into())] {
        let before = (tab.look(), device.contents());
        if tab.session.send(command).is_err() {
            assert_eq!((tab.look(), device.contents()), before);
        }
    }

    let shown = tab.look();
    let reopened = tab.reload();
    assert_eq!((&reopened.setup, &reopened.state), (&shown.setup, &shown.state));
    assert_exports_and_imports(&mut tab);

    let jumps = shown.state.history.iter().map(String::as_str);
    let round = Round::replay(shown.setup.check().unwrap(), jumps).unwrap();
    let link = Link::Round(round.clone());
    assert_eq!(Link::read(&link.token()), Ok(link));
    let pasted = read_paste(&Round::new(Setup::default()), &write_round(&round)).unwrap();
    // A text that leaves no hole empty stands for the board, and opens at its usual start.
    let mut meant = *round.setup();
    if meant.start == meant.board.full() {
        meant.start = Setup::standard(meant.board).start;
    }
    assert!(pasted.iter().any(|it| it.setup.has_start_of(&meant) && it.jumps == round.history()));
}
