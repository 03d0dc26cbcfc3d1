//! Links to positions, replays and puzzles.

use crate::support::{BERGHOLT, any_round, played, random_round, seeded};
use peg_solitaire::catalog::Date;
use peg_solitaire::game::Round;
use peg_solitaire::link::{Contest, Link, LinkError, MAX_LINK_BYTES, SharedResult};
use peg_solitaire::random::Random;
use peg_solitaire::rules::{Goal, Position, Setup, SetupSpec};
use proptest::prelude::*;

/// Adds the checksum that docs/formats.md specifies.
fn sealed(body: &str) -> String {
    let alphabet: Vec<char> = ('0'..='9').chain('A'..='Z').chain('a'..='z').collect();
    let hash = body
        .bytes()
        .fold(2_166_136_261_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(16_777_619));
    let sum = (0..4).map(|place| alphabet[(hash / 62_u32.pow(place) % 62) as usize]);
    body.chars().chain(sum).collect()
}

fn bergholt() -> Link {
    Link::Round(played(Setup::default(), BERGHOLT))
}

/// From words such as `result 83456 assisted puzzle cross`.
fn shared_result(words: &str, round: Round) -> Link {
    let words: Vec<&str> = words.split(' ').collect();
    let contest = match words[3..] {
        [] => Contest::Plain,
        ["puzzle", id] => Contest::Puzzle(id.into()),
        ["daily", date] => Contest::Daily(Date::parse(date).unwrap()),
        ["fewest"] => Contest::FewestMoves,
        _ => panic!("{words:?}"),
    };
    let (elapsed_ms, assisted) = (words[1].parse().unwrap(), words[2] == "assisted");
    Link::Result(SharedResult { round, contest, elapsed_ms, assisted })
}

/// People keep links. If this fails, mend the code, not the fixture.
#[test]
fn version_1_links_open_for_ever() {
    for line in include_str!("../fixtures/links-v1.tsv").lines() {
        let fields: Vec<&str> = line.split('\t').collect();
        let setup = |json| serde_json::from_str::<SetupSpec>(json).unwrap().check().unwrap();
        let link = match fields[1..] {
            ["position", json] => Link::Round(Round::new(setup(json))),
            ["replay", json, jumps] => Link::Round(played(setup(json), jumps)),
            ["puzzle", id] => Link::Puzzle(id.into()),
            ["daily", date] => Link::Daily(Date::parse(date).unwrap()),
            [result, json, jumps] => shared_result(result, played(setup(json), jumps)),
            _ => panic!("{line}"),
        };
        assert_eq!(Link::read(fields[0]).as_ref(), Ok(&link));
        assert_eq!(link.token(), fields[0]);
    }
}

#[test]
fn a_whole_game_fits_in_30_characters() {
    assert!(bergholt().token().len() <= 30);
}

#[test]
fn undone_jumps_stay_out_of_a_link() {
    let mut round = played(Setup::default(), "d2-d4, f3-d3");
    round.seek(1);
    assert_eq!(
        Link::read(&Link::Round(round).token()),
        Ok(Link::Round(played(Setup::default(), "d2-d4")))
    );
}

#[test]
fn the_sentence_round_a_link_is_forgiven() {
    assert_eq!(Link::read(&format!(" #{}).\n", bergholt().token())), Ok(bergholt()));
}

#[test]
fn what_a_site_appends_to_a_link_does_no_harm() {
    let token = bergholt().token();
    for tail in ["?fbclid=abc", "&utm_source=x", "/?a=1&b=2", &format!("?{}", "a".repeat(400))] {
        assert_eq!(Link::read(&format!("{token}{tail}")), Ok(bergholt()), "{tail}");
        let text = format!("Look: https://example.org/#/s/{token}{tail} d2-d4");
        assert_eq!(Link::token_in(&text), Some(token.as_str()));
    }
}

#[test]
fn every_cut_and_every_changed_character_is_damage() {
    let token = bergholt().token();
    for place in 0..token.len() {
        let (before, after) = (&token[..place], &token[place + 1..]);
        assert_eq!(Link::read(before), Err(LinkError::DamagedLink));
        for typo in ('!'..='~').map(|it| format!("{before}{it}{after}")).filter(|it| *it != token) {
            assert_eq!(Link::read(&typo), Err(LinkError::DamagedLink), "{typo}");
        }
    }
}

#[test]
fn a_sound_link_from_a_later_release_is_not_called_damaged() {
    // A later version, an eighth kind of link, and an eleventh board, and a third lattice.
    for body in ["2any-thing_else", "17", "1I1", "1GC"] {
        assert_eq!(Link::read(&sealed(body)), Err(LinkError::NewerLink), "{body}");
    }
}

#[test]
fn a_sound_checksum_does_not_excuse_nonsense() {
    let no_pegs = Link::Round(Round::new(Setup { start: Position(0), ..Setup::default() }));
    let too_long = Link::Puzzle("a".repeat(MAX_LINK_BYTES));
    for token in [no_pegs.token(), too_long.token(), sealed("12000000001"), sealed("1-0")] {
        assert_eq!(Link::read(&token), Err(LinkError::DamagedLink), "{token}");
    }
}

fn any_link() -> impl Strategy<Value = Link> {
    let edited = (any_round(), any::<u64>(), 0..4_usize, any::<prop::sample::Index>()).prop_map(
        |(round, pegs, goal, target)| {
            let board = round.board();
            let target = *target.get(&board.holes().collect::<Vec<_>>());
            let start = Position((pegs & board.full().0).max(1));
            let mut round = Round::new(Setup { board, goal: Goal::ALL[goal], start, target });
            for jump in board.jumps() {
                round.jump(jump.from, jump.to).ok();
            }
            Link::Round(round)
        },
    );
    let contest = prop_oneof![
        Just(Contest::Plain),
        Just(Contest::FewestMoves),
        "\\PC{0,20}".prop_map(Contest::Puzzle),
        (0..3_000_000_i64).prop_map(|days| Contest::Daily(Date::from_days(days))),
    ];
    let result = (any_round(), contest, 0..1_u64 << 26, any::<(u64, bool)>()).prop_map(
        |(round, contest, elapsed_ms, (seed, assisted))| {
            let round = random_round(*round.setup(), &mut Random(seed));
            Link::Result(SharedResult { round, contest, elapsed_ms, assisted })
        },
    );
    prop_oneof![
        result,
        any_round().prop_map(Link::Round),
        edited,
        "\\PC{0,20}".prop_map(Link::Puzzle),
        (-800_000..3_000_000_i64).prop_map(|days| Link::Daily(Date::from_days(days))),
    ]
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn links_read_back_and_hold_only_letters_and_digits(link in any_link()) {
        let token = link.token();
        prop_assert!(token.bytes().all(|it| it.is_ascii_alphanumeric()));
        prop_assert_eq!(Link::read(&token), Ok(link));
    }

    #[test]
    fn other_text_is_damage(text in "\\PC{0,40}|1[0-9A-Za-z]{0,40}") {
        prop_assert_eq!(Link::read(&text), Err(LinkError::DamagedLink));
    }

    #[test]
    fn no_payload_panics_or_opens_what_cannot_be_shared_again(body in "1[0-9A-Za-z]{0,16}") {
        if let Ok(link) = Link::read(&sealed(&body)) {
            prop_assert_eq!(Link::read(&link.token()), Ok(link));
        }
    }
}
