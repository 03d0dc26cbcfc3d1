//! The fields of a JSON object, as people write them.

use super::PackCause;
use crate::rules::excerpt;
use serde_json::{Map, Value};

/// A longer title is cut short.
const TITLE_CHARACTERS: usize = 200;

pub(super) struct Fields<'a>(&'a Map<String, Value>);

impl<'a> Fields<'a> {
    pub fn of(value: &'a Value) -> Option<Self> {
        value.as_object().map(Self)
    }

    /// By its name in any letter case. A field that is null or blank counts as left out.
    pub fn get(&self, name: &str) -> Option<&'a Value> {
        let is_blank = |it: &Value| it.is_null() || it.as_str().is_some_and(|it| it.trim() == "");
        let named = self.0.iter().filter(|(key, _)| key.trim().eq_ignore_ascii_case(name));
        named.map(|(_, value)| value).find(|value| !is_blank(value))
    }

    /// A number counts as text, and so does a list of texts.
    pub fn text(&self, name: &str) -> Result<Option<String>, PackCause> {
        self.get(name).map(text_of).transpose()
    }

    /// From a list, or from one text with spaces, commas or semicolons between the holes.
    pub fn holes(&self, name: &str) -> Result<Option<Vec<String>>, PackCause> {
        let is_gap = |it: char| it.is_whitespace() || ",;".contains(it);
        let split = |text: String| {
            text.split(is_gap).filter(|it| !it.is_empty()).map(String::from).collect()
        };
        Ok(self.text(name)?.map(split))
    }

    pub fn title(&self) -> Result<Option<String>, PackCause> {
        Ok(self.text("title")?.map(|title| {
            let mut characters = title.chars();
            let mut kept: String = characters.by_ref().take(TITLE_CHARACTERS).collect();
            kept.extend(characters.next().map(|_| '…'));
            kept
        }))
    }

    /// The names that are none of `known`.
    pub fn others(&self, known: &[&str]) -> impl Iterator<Item = &'a str> {
        self.0.keys().filter(|key| !is_among(known, key)).map(|key| key.trim())
    }

    /// The fields that are none of `known`, each as `"name":value`.
    pub fn others_as_json(&self, known: &[&str]) -> Vec<String> {
        let others = self.0.iter().filter(|(key, _)| !is_among(known, key));
        others.map(|(key, value)| format!("{}:{value}", Value::from(key.as_str()))).collect()
    }
}

fn is_among(names: &[&str], key: &str) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(key.trim()))
}

fn text_of(value: &Value) -> Result<String, PackCause> {
    match value {
        Value::String(text) => Ok(text.trim().into()),
        Value::Number(number) => Ok(number.to_string()),
        Value::Array(items) if items.iter().all(Value::is_string) => {
            Ok(items.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(", "))
        }
        _ => Err(PackCause::NotText { value: excerpt(&value.to_string()) }),
    }
}

/// Whether `typed` is `name` with a letter added, dropped or changed, or with two swapped.
pub(super) fn is_slip_for(typed: &str, name: &str) -> bool {
    let typed = typed.to_ascii_lowercase();
    let (mut typed, mut name) = (typed.as_bytes(), name.as_bytes());
    while let ([first, rest @ ..], [other, others @ ..]) = (typed, name)
        && first == other
    {
        (typed, name) = (rest, others);
    }
    while let ([rest @ .., last], [others @ .., other]) = (typed, name)
        && last == other
    {
        (typed, name) = (rest, others);
    }
    match (typed, name) {
        ([a, b], [c, d]) => (a, b) == (d, c),
        _ => typed.len().max(name.len()) == 1,
    }
}
