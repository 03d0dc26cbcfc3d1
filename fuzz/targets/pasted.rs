//! Copied progress with any stretch replaced by any text: it arrives whole, or changes nothing.
#![no_main]

use peg_fuzz::{Device, copied, shown_after_pasting};
use std::sync::LazyLock;

/// The text, and what it brings.
static SOUND: LazyLock<(String, String)> = LazyLock::new(|| {
    let device = Device::with_lines(include_str!("../../tests/fixtures/storage-v2.tsv"));
    let text = copied(&mut device.tab());
    let shown = shown_after_pasting(&text).unwrap();
    (text, shown)
});

// Two bytes say where the stretch begins, and one how long it is.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [high, low, length, added @ ..] = bytes else { return };
    let (sound, whole) = &*SOUND;
    let start = usize::from(u16::from_be_bytes([*high, *low])).min(sound.len());
    let end = (start + usize::from(*length)).min(sound.len());
    let added = String::from_utf8_lossy(added);
    match shown_after_pasting(&[&sound[..start], &added, &sound[end..]].concat()) {
        Some(shown) => assert_eq!(&shown, whole),
        None => {
            let is_wrapped =
                start == end && added.chars().all(|it| it.is_whitespace() || it == '>');
            assert!(!is_wrapped, "a mail's line break has spoilt it");
        }
    }
});
