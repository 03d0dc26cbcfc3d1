//! Any body as an upload and as an answer. The server keeps only what it can read again, and a
//! device that has taken an answer in can play on and sync again.
#![no_main]

use peg_fuzz::{Device, LEADERBOARD, Tab, play_on};
use peg_solitaire::store::sync::{self, SyncCommand, SyncReply, SyncView, Upload};
use peg_solitaire::store::{Request, Response};

fn ask(tab: &mut Tab, command: SyncCommand) -> SyncView {
    let request = Request::Sync(LEADERBOARD.into(), command);
    let Response::Sync(view) = tab.ask(request) else { unreachable!() };
    *view
}

fn as_upload(body: &str) {
    let Ok(upload) = Upload::read(body.as_bytes()) else { return };
    let (records, _) = upload.records();
    for record in &records {
        let again =
            format!(r#"{{"version":2,"cursor":"","items":[["{}",{}]]}}"#, record.kind, record.json);
        assert_eq!(Upload::read(again.as_bytes()).unwrap().records().0[0].json, record.json);
        for other in records.iter().filter(|it| (it.kind, &it.key) == (record.kind, &record.key)) {
            assert_eq!(record.merged_into(&other.json).key, record.key);
        }
    }
    let trimmed =
        records.into_iter().filter(|it| [sync::RESULTS, sync::TALLIES].contains(&it.kind));
    sync::trim(trimmed.map(|it| (it.kind.into(), it.json)), 1_800_000_000_000);
}

fn as_answer(body: &str) {
    let device = Device::with_lines(include_str!("../../tests/fixtures/storage-v2.tsv"));
    let mut tab = device.tab();
    ask(&mut tab, SyncCommand::Restore("7".repeat(32)));
    for _ in 0..2 {
        let Some(call) = ask(&mut tab, SyncCommand::Refresh).call else { break };
        assert!(Upload::read(call.body.as_bytes()).is_ok());
        let board = tab.look().round_id;
        let reply = SyncReply { ticket: call.ticket, body: body.into(), retry_after_ms: 0, board };
        ask(&mut tab, SyncCommand::Answered(reply));
    }
    play_on(&device);
    let is_damaged = device.contents().iter().any(|(key, _)| key.contains(":damaged-"));
    assert!(!is_damaged, "an answer damaged the saves");
}

libfuzzer_sys::fuzz_target!(|body: &str| {
    as_upload(body);
    as_answer(body);
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    peg_fuzz::numbers::mutate(data, size, max_size, seed)
});
