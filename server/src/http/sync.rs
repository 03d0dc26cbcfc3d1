//! The routes under `/api/v1/sync`. `docs/leaderboard.md` describes them.

use super::api::unavailable;
use super::limit::{RateLimit, client_address};
use super::upload::{Share, Uploads};
use super::{Options, PEG_SYNC, Peer, cookie};
use crate::store::Store;
use crate::submission::read_json;
use crate::{PlayerKey, Refusal, Timestamp};
use axum::extract::{FromRequest, Request, State};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use ipnet::IpNet;
use peg_solitaire::rules::Board;
use serde::Deserialize;
use serde_json::json;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// A device syncs after a pause in play, which comes more often than a score.
const CALLS_PER_SCORE: u32 = 4;
const NEW_COPIES_A_DAY: u32 = 30;
const DAY: Duration = Duration::from_secs(86_400);
const EXPIRE_EVERY: Duration = Duration::from_secs(3_600);
/// Each takes a kilobyte or two until the server stops.
const MOST_DRAWN_BOARDS: usize = 4_096;

struct Api {
    store: Arc<Store>,
    is_on: bool,
    room: i64,
    calls: Mutex<RateLimit>,
    new_copies: Mutex<RateLimit>,
    uploads: Uploads,
    trusted_proxies: Vec<IpNet>,
}

type Shared = State<Arc<Api>>;

pub(super) fn routes(store: Arc<Store>, options: &Options) -> Router {
    Board::limit_drawn(MOST_DRAWN_BOARDS);
    let new_copies = if options.rate_limit == 0 { 0 } else { NEW_COPIES_A_DAY };
    let api = Api {
        store,
        is_on: !options.no_sync,
        room: i64::from(options.sync_disk) * 1_000_000,
        calls: Mutex::new(RateLimit::new(options.rate_limit.saturating_mul(CALLS_PER_SCORE))),
        new_copies: Mutex::new(RateLimit::within(DAY, new_copies)),
        uploads: Uploads::default(),
        trusted_proxies: options.trusted_proxy.clone(),
    };
    // All in one folder, which is what the cookie is scoped to.
    Router::new()
        .route("/api/v1/sync/state", get(state))
        .route("/api/v1/sync/start", post(start))
        .route("/api/v1/sync/join", post(join))
        .route("/api/v1/sync/exchange", post(exchange))
        .route("/api/v1/sync/replace", post(replace))
        .route("/api/v1/sync/delete", post(delete))
        .route("/api/v1/sync/leave", post(leave))
        .with_state(Arc::new(api))
}

/// Runs for as long as the server does, also with sync turned off.
pub(super) async fn expire_copies(store: &Store) {
    loop {
        match store.expire_copies(Timestamp::now()).await {
            Ok(0) => {}
            Ok(copies) => tracing::info!(copies, "deleted idle copies of progress"),
            Err(error) => drop(unavailable(error)),
        }
        tokio::time::sleep(EXPIRE_EVERY).await;
    }
}

/// The one route that reads the cookie.
async fn state(State(api): Shared, headers: HeaderMap) -> Result<Response, Refusal> {
    let mut found = None;
    for (text, key) in cookie::keys(&headers).filter(|_| api.is_on) {
        if api.store.has_copy(key).await.map_err(unavailable)? {
            found = Some(text);
            break;
        }
    }
    Ok(Json(json!({ "enabled": api.is_on, "key": found })).into_response())
}

async fn start(State(api): Shared, call: Call) -> Result<Response, Refusal> {
    check_on(&api)?;
    admit(&api.new_copies, call.client)?;
    api.store.start_copy(call.key, api.room).await.map_err(unavailable)??;
    Ok(done(&call.headers, Some(&call.secret)))
}

async fn join(State(api): Shared, call: Call) -> Result<Response, Refusal> {
    check_known(&api, call.key).await?;
    Ok(done(&call.headers, Some(&call.secret)))
}

async fn exchange(State(api): Shared, call: Call) -> Result<Response, Refusal> {
    // Before anything is replayed.
    check_known(&api, call.key).await?;
    // In a task, which keeps the client's share even if the client hangs up.
    let work = tokio::spawn(async move {
        let _share = call.share;
        api.store.exchange(call.key, call.body, api.room).await
    });
    let answer = work.await.map_err(|it| unavailable(it.into()))?.map_err(unavailable)??;
    Ok((cookie::set(&call.headers, Some(&call.secret)), Json(answer)).into_response())
}

async fn replace(State(api): Shared, call: Call) -> Result<Response, Refusal> {
    #[derive(Deserialize)]
    #[serde(expecting = "a JSON object")]
    struct Body {
        key: String,
    }
    let Body { key: secret } = read_json(&call.body)?;
    let key = PlayerKey::from_secret(&secret).ok_or(Refusal::NoSyncKey)?;
    api.store.replace_key(call.key, key).await.map_err(unavailable)??;
    Ok(done(&call.headers, Some(&secret)))
}

async fn delete(State(api): Shared, call: Call) -> Result<Response, Refusal> {
    api.store.delete_copy(call.key).await.map_err(unavailable)??;
    Ok(done(&call.headers, None))
}

/// It needs no key, and works with sync turned off. The header keeps forms out.
async fn leave(headers: HeaderMap) -> Result<Response, Refusal> {
    headers.contains_key(PEG_SYNC).then(|| done(&headers, None)).ok_or(Refusal::NoSyncKey)
}

fn done(headers: &HeaderMap, secret: Option<&str>) -> Response {
    (cookie::set(headers, secret), Json(json!({ "done": true }))).into_response()
}

/// With sync turned off, a player can still replace their link and delete their copy.
fn check_on(api: &Api) -> Result<(), Refusal> {
    api.is_on.then_some(()).ok_or(Refusal::SyncOff)
}

async fn check_known(api: &Api, key: PlayerKey) -> Result<(), Refusal> {
    check_on(api)?;
    api.store.has_copy(key).await.map_err(unavailable)?.then_some(()).ok_or(Refusal::SyncGone)
}

fn admit(limit: &Mutex<RateLimit>, client: IpAddr) -> Result<(), Refusal> {
    limit.lock().unwrap_or_else(PoisonError::into_inner).admit(client, Instant::now())
}

/// A request with a key, that kept within the limits of rate, size and time.
struct Call {
    client: IpAddr,
    headers: HeaderMap,
    secret: String,
    key: PlayerKey,
    body: Vec<u8>,
    share: Share,
}

impl FromRequest<Arc<Api>> for Call {
    type Rejection = Refusal;

    async fn from_request(request: Request, api: &Arc<Api>) -> Result<Self, Refusal> {
        let (head, body) = request.into_parts();
        let (peer, headers) =
            (head.extensions.get::<Peer>().ok_or(Refusal::Unavailable)?, head.headers);
        let client = client_address(peer.address, &headers, &api.trusted_proxies);
        let secret =
            headers.get(PEG_SYNC).and_then(|it| it.to_str().ok()).unwrap_or_default().to_owned();
        let key = admit(&api.calls, client)
            .and_then(|()| PlayerKey::from_secret(&secret).ok_or(Refusal::NoSyncKey));
        match key {
            Ok(key) => {
                let (body, share) = api.uploads.read(client, body).await?;
                Ok(Self { client, headers, secret, key, body, share })
            }
            Err(refusal) => {
                api.uploads.discard(body).await;
                Err(refusal)
            }
        }
    }
}
