//! The backup as text to copy and paste, which may travel through a mail, a note or a chat.
//!
//! It is the JSON of a backup file, written so that it holds nothing that those change: spaces and
//! most signs are `\u` escapes. The reader can then drop whatever they add. One more field, `check`,
//! has the length and the checksum of all that follows it.

use super::BackupError;
use super::backup_file::FORMAT;
use crate::link::checksum;
use std::borrow::Cow;
use std::fmt::Write;

/// A mail may quote an earlier paste that was cut off. This bounds the work on any text.
const MOST_COPIES: usize = 4;

/// How every backup begins.
fn opening() -> String {
    format!(r#"{{"format":"{FORMAT}","#)
}

/// The text for a backup file's JSON.
pub(super) fn write(json: &str) -> String {
    let opening = opening();
    let rest = escaped(json.strip_prefix(&opening).expect("a backup begins with its format"));
    format!(r#"{opening}"check":"{}:{}",{rest}"#, rest.len(), sum(&rest))
}

/// The JSON in a pasted text, which is either from [`write`] or the contents of a backup file.
pub(super) fn read(text: &str) -> Result<Cow<'_, str>, BackupError> {
    BackupError::check_size(text.len() as u64)?;
    let (plain, opening) = (plain(text), opening());
    let start = format!(r#"{opening}"check":""#);
    let mut fault = None;
    for copy in plain.split(&start).skip(1).take(MOST_COPIES) {
        match checked(copy) {
            Ok(rest) => return Ok(format!("{opening}{rest}").into()),
            Err(error) => fault = Some(error),
        }
    }
    if let Some(fault) = fault {
        return Err(fault);
    }
    if plain.contains(FORMAT) {
        return file_within(text).map(Into::into);
    }
    // Every backup has this part near its end.
    let has_lost_its_start = plain.contains(r#""optOuts":"#);
    Err(if has_lost_its_start {
        BackupError::PasteCutOff
    } else if text.trim().is_empty() {
        BackupError::PasteEmpty
    } else {
        BackupError::PasteNotProgress
    })
}

/// What follows the check in `LENGTH:SUM",…`, if it is all there and unchanged.
fn checked(copy: &str) -> Result<&str, BackupError> {
    let (check, rest) = copy.split_once(r#"","#).ok_or(BackupError::PasteCutOff)?;
    let (length, expected) = check.split_once(':').ok_or(BackupError::PasteChanged)?;
    let length: usize = length.parse().map_err(|_| BackupError::PasteChanged)?;
    let rest = rest.get(..length).ok_or(BackupError::PasteCutOff)?;
    if sum(rest) == expected { Ok(rest) } else { Err(BackupError::PasteChanged) }
}

/// A file's spaces have a meaning and it has no check, so only what stands around it is dropped.
fn file_within(text: &str) -> Result<&str, BackupError> {
    let text = &text[text.find('{').ok_or(BackupError::PasteCutOff)?..];
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    match values.next() {
        Some(Ok(serde::de::IgnoredAny)) => Ok(&text[..values.byte_offset()]),
        Some(Err(error)) if !error.is_eof() => Err(BackupError::PasteChanged),
        _ => Err(BackupError::PasteCutOff),
    }
}

fn sum(text: &str) -> String {
    checksum(text.as_bytes()).map(char::from).iter().collect()
}

/// All that compact JSON needs outside its strings, and the backslash.
fn is_plain(sign: char) -> bool {
    sign.is_ascii_alphanumeric() || r#"{}[]:,"\-+."#.contains(sign)
}

fn escaped(json: &str) -> String {
    // A chat drops a backslash before a sign, and a note joins hyphens and dots into one sign.
    let json = json.replace(r"\\", r"\u005c").replace(r#"\""#, r"\u0022");
    let json = json.replace("--", r"-\u002d").replace("..", r".\u002e");
    let mut text = String::with_capacity(json.len());
    for sign in json.chars() {
        if is_plain(sign) {
            text.push(sign);
        } else {
            for unit in sign.encode_utf16(&mut [0; 2]) {
                write!(text, r"\u{unit:04x}").expect("a string takes any text");
            }
        }
    }
    text
}

/// Straightens quotes and dashes, and drops line breaks, a reply's `>` and the like.
fn plain(text: &str) -> String {
    let straight = |sign| match sign {
        '“' | '”' | '„' | '‟' | '«' | '»' | '″' | '＂' => '"',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        other => other,
    };
    text.chars().map(straight).filter(|&sign| is_plain(sign)).collect()
}
