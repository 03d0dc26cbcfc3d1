//! Who a player is: a secret that is kept only as a hash, and a name.

use crate::Refusal;
use sha2::{Digest, Sha256};
use uuid::Uuid;

pub(crate) const MAX_NAME_CHARS: usize = 40;

/// The hash of a player's secret. A random UUID cannot be guessed, so a fast hash is enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerKey(pub [u8; 32]);

impl PlayerKey {
    /// `None` unless `secret` is a UUID.
    pub fn from_secret(secret: &str) -> Option<Self> {
        Uuid::try_parse(secret).ok().map(|secret| Self(Sha256::digest(secret.as_bytes()).into()))
    }

    /// Names one of this player's rounds. Nobody else can arrive at the same key, and the key
    /// does not lead back to the player.
    pub(crate) fn round_key(&self, round: &str) -> Option<[u8; 16]> {
        let round = Uuid::try_parse(round).ok()?;
        let digest = Sha256::new().chain_update(self.0).chain_update(round.as_bytes()).finalize();
        digest.first_chunk().copied()
    }
}

/// Text in any script. It is stored and sent as typed, never escaped: markup is just text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub fn check(text: &str) -> Result<Self, Refusal> {
        let text = text.trim();
        let acceptable = text.chars().count() <= MAX_NAME_CHARS
            && !text.chars().any(disturbs_layout)
            && !text.chars().all(is_blank);
        acceptable.then(|| Self(text.to_owned())).ok_or(Refusal::BadName)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Controls, line breaks, and the overrides that would reverse the text after a name.
fn disturbs_layout(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Joiners and fillers belong in some scripts and emoji, but make no name on their own.
fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{2800}' | '\u{3164}'
                | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
        )
}
