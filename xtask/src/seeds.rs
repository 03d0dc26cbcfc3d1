//! Valid inputs for each fuzz target to start from.

use anyhow::Result;
use std::fs;
use std::path::Path;

/// Jumps of the English central game in each notation.
const SOLUTIONS: [&str; 7] = [
    "Solution: d2-d4, f3-d3, e1-e3, e4-e2, c1-e1-e3",
    "1: 46*44\n2: 65*45",
    "46 → 44.\r\n65 → 45.",
    "4 over 9 to 16",
    "5-17, 12-10",
    "(5,3) to (3,3)",
    "ex, lj, ck",
];

/// One for each way in which a picture is read: by count, with labels, as a grid, and by column.
const PICTURES: [&str; 6] = [
    "0\n1 1\n1 1 1\n1 1 1 1\n1 1 1 1 1\nPeg 6 hops over 3.",
    "Board: triangle. Target: c5.\n    ○\n   ○ ○\n  ● ● ○\n ○ ● ○ ○\n○ ○ ○ ○ ○\na3-c3",
    "  a b c d e f g\n1     x x x\n2     x x x\n3 x x x x x x x\n4 x x x . x x x\n\
     5 x x x x x x x\n6     x x x\n7     x x x\nd2-d4",
    "[2,2,1,1,1,2,2]\n[2,2,1,1,1,2,2]\n[1,1,1,1,1,1,1]\n[1,1,1,0,1,1,1]\n[1,1,1,1,1,1,1]\n\
     [2,2,1,1,1,2,2]\n[2,2,1,1,1,2,2]",
    "0000000\n0001000\n0011100\n0001000\n0001000\n0000000\n0000000",
    "  ooo\n  ooo\nooooooo\nooo ooo\nooooooo\n  ooo\n  ooo",
];

const HEADINGS: [&str; 2] = [
    "Board: custom. Lattice: square. Holes: a1 b1 c1 d1. Empty: c1. Target: b1.\na1-c1, d1-b1",
    "Lattice: triangular. Holes: a1, a2, b2, a3, b3, c3. Pegs: a1 b2 b3.\na1-c3-a3",
];

/// The lattice, and then rows of nine cells.
const BOARDS: [&str; 5] = [
    "0\noo.o",
    "0\noooo",
    "0\n oooo    \noooooo   \noo.ooo   \n oooo    \n         \nooo.   o ",
    "1\n.        \noo       \nooo      \noooo     \nooooo    \noooooo   ",
    "0\nooooooooo\nooooooooo\noooo.oooo\nooooooooo\n..o...o..",
];

/// One for each kind of the app's addresses that holds a position.
const ADDRESSES: [&str; 8] = [
    "#/daily",
    "#/daily/2026-01-02",
    "#/puzzles/cross",
    "#/puzzles/triangle-3",
    "#/boards/triangle",
    "#/fewest/english/d4",
    "#/draw/square/a1-b1-c1-d1",
    "#/s/1MGpOzgQY%29.",
];

/// As a program writes them, and as people do.
const PACKS: [&str; 4] = [
    r#"{"title":"Week 1","puzzles":[{"title":"Two","date":"2027-01-04","pegs":["d2","d3"],
"target":"d4","level":"gentle","par":1,"solution":"d2-d4"},{"board":"triangle","empty":"a1"}]}"#,
    r#"{"Puzzles": [{"Pegs": "C4; D4, f4", "goal": "classic", "date": "2027/1/4", "par": "2.0",},]}"#,
    r#"{"puzzles":[{"lattice":"square","holes":"a1 b1 c1 d1","empty":"c1","solution":["a1-c1","d1-b1"]}]}"#,
    r#"{"puzzles":[{"pegs":"d2 d3","targt":"d4"},{"pegs":"d2 d3","levl":1,"author":"A"},7]}"#,
];

/// Two bytes for a place in copied progress, one for how much to take out, and what to put in.
const MISHAPS: [&str; 5] = [
    "\0\0\0Hello,\n\n",
    "\0\x1e\0\r\n> ",
    "\0\x19\x01”",
    "\x02\0\x50",
    "\x7f\0\0\nSent from my phone",
];

pub fn all() -> Result<[(&'static str, Vec<String>); 11]> {
    let read = |path: &str| fs::read_to_string(Path::new("tests").join(path));
    let column = |table: &str, index| -> Vec<String> {
        table.lines().filter_map(|row| row.split('\t').nth(index)).map(Into::into).collect()
    };
    let (mut saves, mut backups) = (Vec::new(), Vec::new());
    for sample in ["v1", "v1-training", "v1-boards", "v2"] {
        let storage = read(&format!("fixtures/storage-{sample}.tsv"))?;
        saves.extend(storage.lines().chain([storage.as_str()]).map(String::from));
        backups.push(read(&format!("fixtures/backup-{sample}.json"))?);
    }
    let links = read("fixtures/links-v1.tsv")?;
    // The target adds the checksum itself.
    let tokens: Vec<String> =
        column(&links, 0).iter().map(|token| token[..token.len() - 4].into()).collect();
    let shared = column(&links, 0).into_iter().map(|token| format!("#/s/{token}"));
    let addresses: Vec<String> = shared.chain(ADDRESSES.map(String::from)).collect();
    let urls = addresses.iter().map(|it| format!("https://a.example/{it}"));
    let typed = SOLUTIONS.into_iter().chain(PICTURES).chain(HEADINGS).map(String::from);
    let texts = column(&links, 3).into_iter().chain(typed).chain(urls).collect();
    let rounds = links.lines().filter_map(|row| Some(row[row.find('{')?..].replace('\t', "\n")));
    let attributes = rounds.chain(SOLUTIONS.map(|it| format!("{{}}\n{it}"))).collect();
    let games = column(&read("data/english-games.tsv")?, 0);
    // It reads as an upload and as an answer, whole and with each of its items alone.
    let exchange = read("fixtures/sync-v2.json")?;
    let alone = |item: &str| format!(r#"{{"version":2,"cursor":"","items":[{item}]}}"#);
    let items =
        exchange.lines().filter(|it| it.starts_with('[')).map(|it| it.trim_end_matches(','));
    Ok([
        ("saves", saves),
        ("backup", backups),
        ("links", tokens.clone()),
        ("addresses", [tokens, addresses].concat()),
        ("pasted", MISHAPS.map(String::from).into()),
        ("packs", PACKS.map(String::from).into()),
        ("notation", texts),
        ("attributes", attributes),
        ("boards", BOARDS.map(|rows| rows.replace('\n', "")).into()),
        ("score", games.iter().skip(1).map(|jumps| submission(jumps)).collect()),
        ("sync", items.map(alone).chain([exchange.clone()]).collect()),
    ])
}

fn submission(jumps: &str) -> String {
    let id = "5b1f0c52-7c1e-4d0a-9a53-0e6f1b2a7c11";
    let jumps: Vec<&str> = jumps.split(' ').collect();
    format!(
        r#"{{"round":"{id}","player":"{id}","name":"Otter","board":"english","goal":"hard",
"empty":"d4","daily":null,"jumps":{jumps:?},"elapsedMs":95000,"assisted":false}}"#
    )
}
