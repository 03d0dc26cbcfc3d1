//! Which pages may use the API, and telling the page and the owner when one may not.

use super::{BODY_WAIT, PEG_PLAYER, PEG_SYNC};
use crate::{MAX_BODY_BYTES, Refusal};
use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde_json::json;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use tokio::time::timeout;
use tower_http::cors::{AllowOrigin, CorsLayer};

const REPORT_AGAIN_AFTER: Duration = Duration::from_secs(600);
const MOST_REPORTED: usize = 16;
const LONGEST_ORIGIN: usize = 300;

struct Origins {
    allowed: Vec<HeaderValue>,
    reports: Mutex<Reports>,
}

type Shared = State<Arc<Origins>>;

/// Puts `api` behind `--allow-origin`, and adds the one route that any page may read.
pub(super) fn guard(api: Router, allowed: &[HeaderValue]) -> Router {
    let origins = Arc::new(Origins { allowed: allowed.to_vec(), reports: Mutex::default() });
    api.layer(middleware::from_fn_with_state(origins.clone(), refuse))
        .layer(cors(origins.clone()))
        .route(
            "/api/v1/access",
            get(access).fallback(Refusal::MethodNotAllowed).with_state(origins.clone()),
        )
        .layer(middleware::from_fn_with_state(origins, report))
}

impl Origins {
    fn allows_all(&self) -> bool {
        self.allowed.iter().any(|origin| origin == "*")
    }

    /// The request's origin, if it names one that is not allowed.
    fn unlisted<'a>(&self, headers: &'a HeaderMap) -> Option<&'a HeaderValue> {
        headers.get(header::ORIGIN).filter(|it| !self.allows_all() && !self.allowed.contains(it))
    }
}

/// Only the browser knows. `Origin` and `Host` also differ for the server's own pages, behind a
/// proxy that rewrites `Host`.
fn is_from_elsewhere(headers: &HeaderMap) -> bool {
    headers.get("sec-fetch-site").is_some_and(|it| it == "cross-site" || it == "same-site")
}

/// A page that [`refuse`] will stop gets the headers too, so that it can read why. One that it
/// would not stop gets none, and its browser stops it.
fn cors(origins: Arc<Origins>) -> CorsLayer {
    let readers = if origins.allows_all() {
        AllowOrigin::any()
    } else {
        AllowOrigin::predicate(move |origin, request| {
            origins.allowed.contains(origin) || is_from_elsewhere(&request.headers)
        })
    };
    CorsLayer::new()
        .allow_origin(readers)
        .allow_methods([Method::GET, Method::POST, Method::PUT, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE, PEG_PLAYER, PEG_SYNC])
        .expose_headers([header::RETRY_AFTER])
        .max_age(Duration::from_secs(7200))
}

async fn refuse(State(origins): Shared, request: Request, next: Next) -> Response {
    if origins.unlisted(request.headers()).is_none() || !is_from_elsewhere(request.headers()) {
        return next.run(request).await;
    }
    // Read before refusing: closing on an unread body can cost the client the answer.
    let _ = timeout(BODY_WAIT, to_bytes(request.into_body(), MAX_BODY_BYTES)).await;
    // No `code`: the game takes a 403 with one as final, and would drop the round.
    let body = json!({
        "error": "this page may not use the leaderboard until its owner adds --allow-origin",
        "reason": "originNotAllowed",
    });
    (StatusCode::FORBIDDEN, Json(body)).into_response()
}

/// A `GET` from the server's own pages names no origin, so this answer is exact in any browser.
async fn access(State(origins): Shared, headers: HeaderMap) -> impl IntoResponse {
    let allowed = origins.unlisted(&headers).is_none();
    ([(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")], Json(json!({ "allowed": allowed })))
}

async fn report(State(origins): Shared, request: Request, next: Next) -> Response {
    // The server's own pages name their origin too, but only when they write.
    let is_read = matches!(*request.method(), Method::GET | Method::OPTIONS);
    if (is_read || is_from_elsewhere(request.headers()))
        && let Some(origin) = origins.unlisted(request.headers()).and_then(plain_text)
        && origins.reports.lock().is_ok_and(|mut reports| reports.is_due(origin, Instant::now()))
    {
        tracing::warn!(origin, "turned a page away; if it is yours, add --allow-origin {origin}");
    }
    next.run(request).await
}

/// The owner may paste an origin from the log into a shell, and anyone can make one up.
fn plain_text(origin: &HeaderValue) -> Option<&str> {
    let is_plain = |it: char| it.is_ascii_alphanumeric() || "-._:/[]".contains(it);
    origin.to_str().ok().filter(|it| it.len() <= LONGEST_ORIGIN && it.chars().all(is_plain))
}

/// When each origin was last logged.
#[derive(Default)]
struct Reports(HashMap<String, Instant>);

impl Reports {
    fn is_due(&mut self, origin: &str, now: Instant) -> bool {
        self.0.retain(|_, at| now < *at + REPORT_AGAIN_AFTER);
        let is_due = self.0.len() < MOST_REPORTED && !self.0.contains_key(origin);
        if is_due {
            self.0.insert(origin.to_owned(), now);
        }
        is_due
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reports_are_few_and_recur() {
        let (mut reports, start) = (Reports::default(), Instant::now());
        let due = (0..100).filter(|it| reports.is_due(&format!("https://{it}.example"), start));
        assert_eq!(due.count(), MOST_REPORTED);
        assert!(!reports.is_due("https://0.example", start + REPORT_AGAIN_AFTER / 2));
        assert!(reports.is_due("https://0.example", start + REPORT_AGAIN_AFTER));
    }
}
