//! The cookie that gives a page its sync key back, after the browser has cleared script storage.
//!
//! It names no `Path`, so the browser scopes it to the folder of the sync routes as it sees them.
//! That is right under any prefix, and keeps two installations on one origin apart.
//!
//! A sibling subdomain could plant such a cookie with a key of its own, and would then be sent the
//! visitor's progress. So over HTTPS a key counts only beside its *seal*: a second cookie that is
//! named after the key's hash. Browsers take a name with `__Host-` from this very host alone.

use super::PEG_SYNC;
use crate::PlayerKey;
use crate::store::IDLE_DAYS;
use axum::http::{HeaderMap, HeaderName, header};
use axum::response::AppendHeaders;

const NAME: &str = "peg-sync";
/// A browser has one key for this folder. More than a few are made up.
const MOST_READ: usize = 3;

/// Browsers send `Sec-Fetch-Site` only to HTTPS and loopback addresses.
fn may_be_own_page(headers: &HeaderMap) -> bool {
    headers.get("sec-fetch-site").is_none_or(|it| it == "same-origin")
}

/// A client that lies here only harms itself, so any proxy may be believed.
fn is_https(headers: &HeaderMap) -> bool {
    let says_so = |name| headers.get(name).is_some_and(|it| it.as_bytes().starts_with(b"https"));
    ["origin", "referer", "x-forwarded-proto"].into_iter().any(says_so)
}

/// Each cookie's name and value.
fn cookies(headers: &HeaderMap) -> impl Iterator<Item = (&str, &str)> {
    let lines = headers.get_all(header::COOKIE).iter();
    let cookies = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    cookies.filter_map(|cookie| str::from_utf8(cookie).ok()?.trim_ascii().split_once('='))
}

fn all_keys(headers: &HeaderMap) -> impl Iterator<Item = (&str, PlayerKey)> {
    let named = cookies(headers).filter(|(name, _)| *name == NAME);
    named.filter_map(|(_, text)| Some((text, PlayerKey::from_secret(text)?))).take(MOST_READ)
}

fn seal(key: PlayerKey) -> String {
    let start = u64::from_be_bytes(*key.0.first_chunk().expect("a hash is longer"));
    format!("__Host-{NAME}-{start:016x}")
}

/// The keys that came with a `GET` from this origin's own script. Only a script can add the
/// header, and one on any other origin, allowed or not, cannot leave out `Origin`.
pub(super) fn keys(headers: &HeaderMap) -> impl Iterator<Item = (&str, PlayerKey)> {
    let is_own_script = headers.contains_key(PEG_SYNC)
        && !headers.contains_key(header::ORIGIN)
        && may_be_own_page(headers);
    all_keys(headers).filter(move |&(_, key)| {
        let seal = seal(key);
        is_own_script && (!is_https(headers) || cookies(headers).any(|(name, _)| name == seal))
    })
}

/// The headers that set or renew the cookie, or clear it if there is no key. A browser ignores
/// them in the answer to another origin, since that may not ask with credentials.
pub(super) fn set(
    headers: &HeaderMap,
    secret: Option<&str>,
) -> AppendHeaders<Vec<(HeaderName, String)>> {
    let secure = if is_https(headers) { "; Secure" } else { "" };
    let cookie = |name: &str, value: Option<&str>, path: &str| {
        let (value, seconds) = value.map_or(("", 0), |it| (it, IDLE_DAYS * 86_400));
        let rules = format!("Max-Age={seconds}; HttpOnly; SameSite=Strict{path}{secure}");
        (header::SET_COOKIE, format!("{name}={value}; {rules}"))
    };
    let mut lines = vec![cookie(NAME, secret, "")];
    if is_https(headers) {
        let new = secret.and_then(PlayerKey::from_secret).map(seal);
        let old = all_keys(headers).map(|(_, key)| seal(key)).filter(|it| Some(it) != new.as_ref());
        lines.extend(old.map(|name| cookie(&name, None, "; Path=/")));
        lines.extend(new.map(|name| cookie(&name, Some("1"), "; Path=/")));
    }
    AppendHeaders(if may_be_own_page(headers) { lines } else { Vec::new() })
}
