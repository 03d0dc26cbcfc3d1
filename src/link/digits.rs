//! A list of choices as one large number, written in letters and digits.

const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: usize = ALPHABET.len();

/// One of `options`, counted from 0. Their number times 62 must fit in 32 bits.
pub(super) struct Choice {
    pub value: usize,
    pub options: usize,
}

/// Base 62, least significant digit first.
pub(super) struct Digits(Vec<usize>);

impl Digits {
    /// Packs the choices so that [`Digits::take`] returns the first one first.
    pub fn pack(choices: &[Choice]) -> Self {
        let mut digits = Vec::new();
        for choice in choices.iter().rev() {
            let mut carry = choice.value;
            for digit in &mut digits {
                carry += *digit * choice.options;
                (*digit, carry) = (carry % BASE, carry / BASE);
            }
            while carry > 0 {
                digits.push(carry % BASE);
                carry /= BASE;
            }
        }
        Self(digits)
    }

    /// Removes the next choice, which was among so many `options`.
    pub fn take(&mut self, options: usize) -> usize {
        self.0.iter_mut().rev().fold(0, |remainder, digit| {
            let value = remainder * BASE + *digit;
            *digit = value / options;
            value % options
        })
    }

    pub fn is_spent(&self) -> bool {
        self.0.iter().all(|&digit| digit == 0)
    }

    pub fn read(text: &[u8]) -> Option<Self> {
        let digits = text.iter().map(|letter| ALPHABET.iter().position(|it| it == letter));
        digits.collect::<Option<_>>().map(Self)
    }

    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.0.iter().map(|&digit| ALPHABET[digit].into())
    }
}

/// The 32-bit FNV-1a hash of `text`, as its four lowest digits.
pub(crate) fn checksum(text: &[u8]) -> [u8; 4] {
    let hash = text
        .iter()
        .fold(0x811c_9dc5_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    [0, 1, 2, 3].map(|place| ALPHABET[hash as usize / BASE.pow(place) % BASE])
}
