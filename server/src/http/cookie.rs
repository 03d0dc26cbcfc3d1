//! The cookie that gives a page its sync key back, after the browser has cleared script storage.
//!
//! It names no `Path`, so the browser scopes it to the folder of the sync routes as it sees them.
//! That is right under any prefix, and keeps two installations on one origin apart.

use super::PEG_SYNC;
use crate::store::IDLE_DAYS;
use axum::http::{HeaderMap, HeaderName, header};

const NAME: &str = "peg-sync";
/// A browser has one for this folder. More than a few are made up.
const MOST_READ: usize = 3;

/// Browsers send `Sec-Fetch-Site` only to HTTPS and loopback addresses.
fn may_be_own_page(headers: &HeaderMap) -> bool {
    headers.get("sec-fetch-site").is_none_or(|it| it == "same-origin")
}

/// The keys that came with a `GET` from this origin's own script. Only a script can add the
/// header, and one on any other origin, allowed or not, cannot leave out `Origin`.
pub(super) fn keys(headers: &HeaderMap) -> impl Iterator<Item = &str> {
    let is_own_script = headers.contains_key(PEG_SYNC)
        && !headers.contains_key(header::ORIGIN)
        && may_be_own_page(headers);
    let lines = headers.get_all(header::COOKIE).iter().filter(move |_| is_own_script);
    let cookies = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    let key = |cookie| str::from_utf8(cookie).ok()?.trim().strip_prefix(NAME)?.strip_prefix('=');
    cookies.filter_map(key).take(MOST_READ)
}

/// The header that sets or renews the cookie, or clears it if there is no key. A browser ignores
/// it in the answer to another origin, since that may not ask with credentials.
pub(super) fn set(headers: &HeaderMap, key: Option<&str>) -> Option<[(HeaderName, String); 1]> {
    let begins =
        |name, start: &[u8]| headers.get(name).is_some_and(|it| it.as_bytes().starts_with(start));
    // A client that lies here only loses its own cookie, so any proxy may be believed.
    let is_https = begins("origin", b"https:") || begins("x-forwarded-proto", b"https");
    let (secure, seconds) =
        (if is_https { "; Secure" } else { "" }, key.map_or(0, |_| IDLE_DAYS * 86_400));
    let key = key.unwrap_or_default();
    let cookie = format!("{NAME}={key}; Max-Age={seconds}; HttpOnly; SameSite=Strict{secure}");
    may_be_own_page(headers).then_some([(header::SET_COOKIE, cookie)])
}
