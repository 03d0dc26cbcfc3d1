use serde::Serialize;

/// A name that the catalog does not know. The browser words it by `code`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum CatalogError {
    #[error("\"{value}\" is not a date such as 2026-12-25")]
    NotADate { value: String },
    #[error("unknown puzzle \"{value}\"")]
    UnknownPuzzle { value: String },
}
