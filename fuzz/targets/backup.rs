//! Any file or pasted text as a backup: a refused one changes nothing, and an accepted one can be played on.
#![no_main]

use peg_fuzz::{Device, assert_exports_and_imports, play_on};
use peg_solitaire::store::Request;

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
        play_on(&device);
        let is_damaged = device.contents().iter().any(|(key, _)| key.contains(":damaged-"));
        assert!(!is_damaged, "an accepted backup damaged the saves");
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    peg_fuzz::numbers::mutate(data, size, max_size, seed)
});
