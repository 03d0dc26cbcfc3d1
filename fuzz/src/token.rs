//! A link's token.

/// Appends the checksum of `docs/formats.md`, which a fuzzer would hardly ever guess.
pub fn sealed(body: &str) -> String {
    const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    let fnv = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let hash = body.bytes().fold(0x811c_9dc5, fnv);
    let digit = |place| char::from(DIGITS[(hash / 62_u32.pow(place) % 62) as usize]);
    body.chars().chain((0..4).map(digit)).collect()
}
