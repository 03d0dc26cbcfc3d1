//! Progress that is copied as text, and pasted after a journey through other programs.

use crate::support::device::{Device, Tab};
use crate::support::*;
use peg_solitaire::session::Command;
use peg_solitaire::store::BackupError::{self, *};
use peg_solitaire::store::{AccountChange, Export, KeptBoard, Request, Response};

/// A player with names that hold all that other programs like to change.
fn player() -> Tab {
    let mut tab = Device::with_lines(include_str!("../../fixtures/storage-v2.tsv")).tab();
    for (seed, name) in (1..).zip([r#"“Blå” "a\" \\n > *b*"#, "กระดาน 😀 a---b..."])
    {
        let setup = drawn_board(seed).spec();
        tab.ask(Request::Shelf(Some(KeptBoard { name: name.into(), setup, ..Default::default() })));
    }
    tab.send(Command::Restart);
    tab.tap(BERGHOLT);
    tab.send(Command::Restart);
    tab.tap("d2-d4 f3-d3");
    tab
}

fn copy(tab: &mut Tab, identity: bool) -> String {
    let Response::Copy(text) = tab.ask(Request::Copy(Export { identity })) else { unreachable!() };
    text
}

/// All that an empty device holds after the request.
fn after(request: Request) -> Result<String, BackupError> {
    let device = Device::default();
    let tab = device.tab();
    let before = device.contents();
    let answer = tab.store.ask(request).inspect_err(|_| assert_eq!(device.contents(), before))?;
    let (Response::Paste(imported) | Response::Import(imported)) = answer.0 else { unreachable!() };
    assert_eq!(imported.damaged, 0);
    let mut backup: serde_json::Value = serde_json::from_str(&device.tab().export()).unwrap();
    // The board that the device opened with has an id of its own.
    backup["rounds"].as_array_mut().unwrap().retain(|round| round["jumps"] != "");
    Ok(backup.to_string())
}

fn wrapped(text: &str, width: usize, line_break: &str) -> String {
    let signs: Vec<char> = text.chars().collect();
    signs.chunks(width).map(String::from_iter).collect::<Vec<_>>().join(line_break)
}

fn curled(text: &str, [open, close]: [&str; 2]) -> String {
    text.split('"').zip([open, close].iter().cycle()).flat_map(|(a, b)| [a, b]).collect()
}

#[test]
fn the_text_is_a_backup_and_brings_what_the_file_brings_however_it_travelled() {
    let mut player = player();
    let (file, text) = (player.export(), copy(&mut player, true));
    let expected = after(Request::Import(file.clone())).unwrap();
    assert!(expected.contains("กระดาน 😀 a---b...") && expected.contains("d2-d4 f3-d3"));
    assert_eq!(after(Request::Import(text.clone())).unwrap(), expected);
    let journeys = [
        ("as it is", text.clone()),
        ("white space", format!("\u{feff} \n\t{text}\u{a0}\r\n")),
        ("a title and a signature", format!("My {{pegs}} \"2026\" ไทย\n\n{text}\n-- \nAda {{}}")),
        ("wrapped", wrapped(&text, 72, "\r\n")),
        ("wrapped within its first words", wrapped(&text, 7, "\n")),
        ("a space in each long line", wrapped(&text, 998, " ")),
        ("invisible breaks", wrapped(&wrapped(&text, 30, "\u{200b}"), 47, "\u{ad}")),
        ("quoted twice", format!("Ada wrote:\n> > {}", wrapped(&text, 60, "\n> > "))),
        ("curly quotes", curled(&text, ["“", "”"])),
        ("Norwegian quotes", curled(&text, ["«", "»"])),
        ("French quotes", curled(&text, ["«\u{202f}", "\u{202f}»"])),
        ("German quotes", curled(&text, ["„", "“"])),
        ("a note's signs", text.replace("--", "—").replace("...", "…").replace('-', "‑")),
        ("a chat's markup", text.replace(['*', '_'], "").replace(r#"\""#, "\"")),
        ("a code block", format!("```json\n{text}\n```")),
        ("pasted twice", text.repeat(2)),
        ("after a try that was cut off", format!("{}\n{text}", &text[..300])),
        ("a file's text", format!("Backup:\n{file}\nSent from my phone")),
    ];
    for (journey, arrived) in journeys {
        assert_eq!(after(Request::Paste(arrived)).as_ref(), Ok(&expected), "{journey}");
    }
}

#[test]
fn a_text_that_did_not_arrive_whole_names_the_cause_and_changes_nothing() {
    let mut player = player();
    let (file, text) = (player.export(), copy(&mut player, false));
    for end in (32..text.len()).step_by(13).chain([text.len() - 1]) {
        assert_eq!(after(Request::Paste(text[..end].into())), Err(PasteCutOff), "at {end}");
    }
    for (arrived, cause) in [
        (format!("{}… Read more", &text[..500]), PasteCutOff),
        (text[200..].into(), PasteCutOff),
        (format!("{}{}", &text[..200], &text[272..]), PasteCutOff),
        (text.replace("english", "English"), PasteChanged),
        (wrapped(&file, 72, "\n"), PasteChanged),
        (curled(&file, ["“", "”"]), PasteChanged),
        (" \n".into(), PasteEmpty),
        ("สวัสดี".into(), PasteNotProgress),
        ("https://example.org/#/s/abc".into(), PasteNotProgress),
        (r#"{"name": "x"}"#.into(), PasteNotProgress),
        (file.replace(r#""version":2"#, r#""version":99"#), BackupTooNew),
        (" ".repeat(16_000_001), BackupTooLarge { megabytes: 16 }),
    ] {
        assert_eq!(after(Request::Paste(arrived)), Err(cause));
    }
}

#[test]
fn the_leaderboards_secret_is_copied_only_when_asked_for() {
    let mut player = player();
    let secret = player.account(AccountChange::None).player;
    assert_eq!([false, true].map(|it| copy(&mut player, it).contains(&secret)), [false, true]);
}
