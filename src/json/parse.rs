//! The tree from text, through hifijson's lexer.

use super::Json;
use hifijson::num::LexWrite as _;
use hifijson::str::LexAlloc as _;
use hifijson::token::Lex as _;
use hifijson::{Expect, SliceLexer};

const DEEPEST: u8 = 127;

/// A text, and how many of its bytes were read before it stopped being JSON.
#[derive(Debug)]
pub struct NotJson<'a>(&'a str, usize);

impl NotJson<'_> {
    pub fn line(&self) -> usize {
        1 + self.0.bytes().take(self.1).filter(|&byte| byte == b'\n').count()
    }

    /// The text ends too early, perhaps within a word whose first letter has been read.
    pub fn is_cut_off(&self) -> bool {
        let rest = &self.0.as_bytes()[self.1..];
        ["ull", "rue", "alse"].iter().any(|word| word.as_bytes().starts_with(rest))
    }
}

impl Json {
    pub fn parse(text: &str) -> Result<Self, NotJson<'_>> {
        let mut lexer = SliceLexer::new(text.as_bytes());
        let json = value(&mut lexer, DEEPEST).filter(|_| lexer.ws_peek().is_none());
        json.ok_or(NotJson(text, text.len() - lexer.as_slice().len()))
    }
}

fn value(lexer: &mut SliceLexer, depth: u8) -> Option<Json> {
    Some(match lexer.ws_peek()? {
        b'n' | b't' | b'f' => lexer.null_or_bool()?.map_or(Json::Null, Json::Flag),
        b'"' => Json::Text(lexer.discarded().str_string().ok()?.into()),
        b'[' => {
            let mut items = Vec::new();
            each(lexer, b']', &mut |lexer| {
                items.push(value(lexer, depth.checked_sub(1)?)?);
                Some(())
            })?;
            Json::List(items)
        }
        b'{' => {
            let mut fields = Vec::new();
            each(lexer, b'}', &mut |lexer| {
                let depth = depth.checked_sub(1)?;
                let key = lexer.ws_peek().filter(|&it| it == b'"').and_then(|_| value(lexer, 0))?;
                lexer.expect(SliceLexer::ws_peek, b':')?;
                fields.push((key, value(lexer, depth)?));
                Some(())
            })?;
            Json::Object(fields)
        }
        _ => lexer.num_string().validated().ok()?.0.parse().map_or(Json::OtherNumber, Json::Whole),
    })
}

fn each<'a>(
    lexer: &mut SliceLexer<'a>,
    end: u8,
    item: &mut dyn FnMut(&mut SliceLexer<'a>) -> Option<()>,
) -> Option<()> {
    lexer.discarded().seq(end, SliceLexer::ws_peek, |_, it| item(it).ok_or(Expect::Value)).ok()
}
