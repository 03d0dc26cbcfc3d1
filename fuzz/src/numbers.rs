//! Changing bytes at random nearly always breaks the JSON, and so seldom tries a field's limits.

#[rustfmt::skip]
const EDGES: [i128; 14] = [
    -1, 0, 1, 2, 3, 255, 65_535, 1 << 53, (1 << 53) + 2,
    i32::MIN as i128, i32::MAX as i128, u32::MAX as i128, i64::MAX as i128, u64::MAX as i128,
];

/// For `fuzz_mutator!`. Every other time, it sets the number in one field to an edge of some type.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let (text, seed) = (&data[..size], seed as usize);
    let is_number = |&at: &usize| text[at - 1] == b':' && text[at].is_ascii_digit();
    let numbers: Vec<usize> = (1..size).filter(is_number).collect();
    if seed % 2 == 1 && !numbers.is_empty() {
        let start = numbers[(seed >> 12) % numbers.len()];
        let end = (start..size).find(|&at| !text[at].is_ascii_digit()).unwrap_or(size);
        let edge = EDGES[(seed >> 1) % EDGES.len()].to_string();
        let changed = [&text[..start], edge.as_bytes(), &text[end..]].concat();
        if changed.len() <= max_size {
            data[..changed.len()].copy_from_slice(&changed);
            return changed.len();
        }
    }
    libfuzzer_sys::fuzzer_mutate(data, size, max_size)
}
