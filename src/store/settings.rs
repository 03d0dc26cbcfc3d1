use super::{Notice, Store};
use serde::{Deserialize, Serialize};

pub(super) const SETTINGS: &str = "settings";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
}

/// What the board and its marbles appear to be made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Look {
    #[default]
    Wood,
    Slate,
    Alabaster,
    Flat,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", default)]
pub struct Settings {
    pub theme: Theme,
    pub look: Look,
    pub sound: bool,
    pub vibration: bool,
    pub coach: bool,
    pub coordinates: bool,
    /// `None` follows the browser.
    pub language: Option<String>,
    /// The player has opened or dismissed the offer of the tutorial.
    pub tutorial_answered: bool,
}

impl Settings {
    /// The other settings stand only if the player has chosen nothing here yet.
    pub(super) fn merged(self, other: Self) -> Self {
        let is_untouched =
            self == Self { tutorial_answered: self.tutorial_answered, ..Self::default() };
        let tutorial_answered = self.tutorial_answered || other.tutorial_answered;
        Self { tutorial_answered, ..if is_untouched { other } else { self } }
    }
}

impl Store {
    pub(super) fn settings(&self) -> Settings {
        self.read(SETTINGS).unwrap_or_default()
    }

    /// Stores the settings if given, and answers with those in force.
    pub fn ask_settings(&self, new: Option<Settings>) -> (Settings, Option<Notice>) {
        let mut settings = self.settings();
        if let Some(new) = new.filter(|new| *new != settings) {
            self.write(SETTINGS, &new);
            settings = new;
        }
        (settings, self.take_notice())
    }
}
