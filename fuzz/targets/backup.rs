//! Any file or pasted text as a backup: a refused one changes nothing, and an accepted one can be played on.
#![no_main]

use peg_fuzz::{Device, assert_exports_and_imports, copied, play_on, shown_after_pasting};
use peg_solitaire::store::Request;

/// As a mail program leaves a text: wrapped, quoted, and with typographer's quotes and dashes.
fn mailed(text: &str) -> String {
    let signs: Vec<char> = text.replace('"', "”").replace("--", "—").chars().collect();
    signs.chunks(70).map(|line| format!("> {}\r\n", String::from_iter(line))).collect()
}

libfuzzer_sys::fuzz_target!(|file: &str| {
    let used = Device::with_lines(include_str!("../../tests/fixtures/storage-v2.tsv"));
    for device in [used, Device::default()] {
        let mut tab = device.tab();
        let before = device.contents();
        let mut requests = [Request::Import, Request::Paste].into_iter();
        if requests.all(|request| tab.store.ask(request(file.into())).is_err()) {
            assert_eq!(device.contents(), before);
            return;
        }
        assert_exports_and_imports(&mut tab);
        let by_file = shown_after_pasting(&tab.export()).unwrap();
        assert_eq!(shown_after_pasting(&mailed(&copied(&mut tab))), Some(by_file));
        play_on(&device);
        let is_damaged = device.contents().iter().any(|(key, _)| key.contains(":damaged-"));
        assert!(!is_damaged, "an accepted backup damaged the saves");
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    peg_fuzz::numbers::mutate(data, size, max_size, seed)
});
