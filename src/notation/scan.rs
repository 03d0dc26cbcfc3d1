//! Cuts text into tokens, however it was typed.

use crate::rules::excerpt;

/// A hole as it is written. Which hole a number or a pair means depends on the style.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    /// The letter's place in the alphabet from 0, and the number after it.
    Name(u8, u8),
    Number(u8),
    Pair(u8, u8),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Hole(Mark),
    /// A dash, an arrow, `x` or `to`.
    Arrow,
    Colon,
    Over,
    /// A full stop or a closing bracket, either of which may follow a move's number.
    Stop,
    Comma,
    /// Three or more letters, as in a title.
    Word,
    Junk,
}

/// `start` and `end` count characters.
#[derive(Clone, Copy)]
pub(super) struct Token {
    pub kind: Kind,
    pub start: usize,
    pub end: usize,
    pub line: usize,
}

impl Token {
    pub fn mark(&self) -> Option<Mark> {
        if let Kind::Hole(mark) = self.kind { Some(mark) } else { None }
    }

    /// The text as typed, from this token through `last`.
    pub fn quote(&self, last: &Self, text: &str) -> String {
        let mut typed = String::new();
        text.chars().take(last.end).skip(self.start).for_each(|it| typed.push(it));
        excerpt(&typed)
    }
}

/// Words with no kind mean no more than a space.
const KEYWORDS: [(&[u8], Option<Kind>); 9] = [
    (b"x", Some(Kind::Arrow)),
    (b"to", Some(Kind::Arrow)),
    (b"til", Some(Kind::Arrow)),
    (b"over", Some(Kind::Over)),
    (b"then", Some(Kind::Comma)),
    (b"and", Some(Kind::Comma)),
    (b"from", None),
    (b"move", None),
    (b"jump", None),
];

pub(super) fn tokens(text: &str) -> Vec<Token> {
    let plain: Vec<u8> = text.chars().map(plain).collect();
    let mut tokens = Vec::new();
    let (mut start, mut line) = (0, 1);
    while let Some(rest @ [first, ..]) = plain.get(start..) {
        let (kind, length) = token(rest);
        if let Some(kind) = kind {
            tokens.push(Token { kind, start, end: start + length, line });
        }
        line += usize::from(matches!(first, b'\r' | b'\n'));
        start += length;
    }
    tokens
}

/// One ASCII character for all that mean the same, and `?` for one that means nothing here.
fn plain(character: char) -> u8 {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let character = match character {
        '！'..='～' => char::from((character as u32 - FULL_WIDTH_OFFSET) as u8),
        other => other,
    };
    match character {
        '0'..='9' | 'a'..='z' | 'A'..='Z' => (character as u8).to_ascii_lowercase(),
        '๐'..='๙' => b'0' + (character as u32 - '๐' as u32) as u8,
        '\r' | '\n' | '.' | ':' | ',' => character as u8,
        '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        '(' | '[' | '{' => b'(',
        ')' | ']' | '}' => b')',
        ';' | '|' | '/' | '、' | '•' | '·' => b',',
        '-' | '>' | '=' | '*' | '~' | '×' | '‐'..='―' | '−' | '─' | '﹣' => b'-',
        // Only arrows that point onward: another would reverse the jump.
        '→' | '↦' | '⇒' | '⇢' | '⇨' | '▶' | '►' | '➔'..='➾' | '⟶' | '⟹' | '⭢' | '⮕' => {
            b'-'
        }
        ' ' | '\t' | '"' | '\'' | '`' | '#' | '‘'..='‟' | '«' | '»' => b' ',
        // Hard, thin and invisible spaces, direction marks, the emoji selector and the BOM.
        '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{202a}'..='\u{202f}' | '\u{2060}' => b' ',
        '\u{3000}' | '\u{fe0f}' | '\u{feff}' => b' ',
        _ => b'?',
    }
}

/// The kind and length of the token that `text` starts with.
fn token(text: &[u8]) -> (Option<Kind>, usize) {
    let hole = |mark, length| (Some(Kind::Hole(mark)), length);
    if let Some((mark, length)) = pair(text) {
        return hole(mark, length);
    }
    for (keyword, kind) in KEYWORDS {
        // A letter may follow only as part of a hole, as in d2xd4.
        match text.strip_prefix(keyword) {
            Some([b'a'..=b'z', b'0'..=b'9', ..]) => return (kind, keyword.len()),
            None | Some([b'a'..=b'z', ..]) => {}
            Some(_) => return (kind, keyword.len()),
        }
    }
    let run = |belongs: fn(&u8) -> bool| text.iter().take_while(|it| belongs(it)).count();
    match *text {
        [b'\r', b'\n', ..] => (None, 2),
        [b' ' | b'\r' | b'\n' | b'(', ..] => (None, 1),
        [b'-', ..] => (Some(Kind::Arrow), run(|&it| it == b'-')),
        [b':', ..] => (Some(Kind::Colon), 1),
        [b'.' | b')', ..] => (Some(Kind::Stop), 1),
        [b',', ..] => (Some(Kind::Comma), 1),
        // A year takes the rest of its date along, which would otherwise look like a jump.
        [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..] => {
            (Some(Kind::Junk), run(|it| matches!(it, b'0'..=b'9' | b'-')))
        }
        [b'0'..=b'9', ..] => {
            let (value, length) = number(text);
            hole(Mark::Number(value), length)
        }
        [letter @ b'a'..=b'z', b'0'..=b'9', ..] => {
            let (value, length) = number(&text[1..]);
            hole(Mark::Name(letter - b'a', value), 1 + length)
        }
        _ => {
            let letters = run(|it| matches!(it, b'a'..=b'z' | b'?'));
            let kind = if letters >= 3 { Kind::Word } else { Kind::Junk };
            (Some(kind), run(|it| matches!(it, b'a'..=b'z' | b'?' | b'0'..=b'9')))
        }
    }
}

fn number(text: &[u8]) -> (u8, usize) {
    let digits = text.iter().take_while(|it| it.is_ascii_digit());
    digits.fold((0, 0), |(value, length): (u8, _), digit| {
        (value.saturating_mul(10).saturating_add(digit - b'0'), length + 1)
    })
}

/// Reads `(5,3)`, with any spaces inside.
fn pair(text: &[u8]) -> Option<(Mark, usize)> {
    let mut inside = (2..).zip(text.strip_prefix(b"(")?).filter(|&(_, &it)| it != b' ');
    match [inside.next()?, inside.next()?, inside.next()?, inside.next()?] {
        [(_, first @ b'0'..=b'9'), (_, b','), (_, second @ b'0'..=b'9'), (length, b')')] => {
            Some((Mark::Pair(first - b'0', second - b'0'), length))
        }
        _ => None,
    }
}
