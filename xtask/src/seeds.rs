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
const BOARDS: [&str; 4] = [
    "0\noo.o",
    "0\n oooo    \noooooo   \noo.ooo   \n oooo    \n         \nooo.   o ",
    "1\n.        \noo       \nooo      \noooo     \nooooo    \noooooo   ",
    "0\nooooooooo\nooooooooo\noooo.oooo\nooooooooo\n..o...o..",
];

pub fn all() -> Result<[(&'static str, Vec<String>); 8]> {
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
    let tokens = column(&links, 0).iter().map(|token| token[..token.len() - 4].into()).collect();
    let address =
        column(&links, 0).into_iter().take(1).map(|it| format!("https://a.example/#/s/{it}"));
    let typed = SOLUTIONS.into_iter().chain(PICTURES).chain(HEADINGS).map(String::from);
    let texts = column(&links, 3).into_iter().chain(typed).chain(address).collect();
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
        ("links", tokens),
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
