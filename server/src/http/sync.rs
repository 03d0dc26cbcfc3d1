//! The routes under `/api/v1/sync`. `docs/sync.md` describes them.

use super::api::unavailable;
use super::limit::{RateLimit, client_address};
use super::{Options, PEG_SYNC, Peer, cookie};
use crate::store::Store;
use crate::submission::read_json;
use crate::{MAX_BODY_BYTES, PlayerKey, Refusal, Timestamp};
use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Request, State};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use ipnet::IpNet;
use peg_solitaire::rules::Board;
use peg_solitaire::store::sync::MAX_UPLOAD_BYTES;
use serde::Deserialize;
use serde_json::json;
use std::future::poll_fn;
use std::net::IpAddr;
use std::pin::Pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// A device syncs after a pause in play, which comes more often than a score.
const CALLS_PER_SCORE: u32 = 4;
const NEW_COPIES_A_DAY: u32 = 30;
const DAY: Duration = Duration::from_secs(86_400);
const EXPIRE_EVERY: Duration = Duration::from_secs(3_600);
/// For a page of progress from a slow phone.
const UPLOAD_WAIT: Duration = Duration::from_secs(30);
/// What all large uploads may hold in memory at once.
const MOST_WAITING_BYTES: usize = 8 << 20;
/// Each takes a kilobyte or two until the server stops.
const MOST_DRAWN_BOARDS: usize = 4_096;

struct Api {
    store: Arc<Store>,
    is_on: bool,
    room: i64,
    calls: Mutex<RateLimit>,
    new_copies: Mutex<RateLimit>,
    waiting_bytes: Arc<Semaphore>,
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
        waiting_bytes: Arc::new(Semaphore::new(MOST_WAITING_BYTES)),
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
    for text in cookie::keys(&headers).filter(|_| api.is_on) {
        if let Some(key) = PlayerKey::from_secret(text)
            && api.store.has_copy(key).await.map_err(unavailable)?
        {
            found = Some(text);
            break;
        }
    }
    Ok(Json(json!({ "enabled": api.is_on, "key": found })).into_response())
}

async fn start(State(api): Shared, call: Call) -> Result<Response, Refusal> {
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
    let answer = api.store.exchange(call.key, call.body, api.room).await.map_err(unavailable)??;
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

async fn check_known(api: &Api, key: PlayerKey) -> Result<(), Refusal> {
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
    _memory: OwnedSemaphorePermit,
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
        let key = (api.is_on.then_some(()).ok_or(Refusal::SyncOff))
            .and_then(|()| admit(&api.calls, client))
            .and_then(|()| PlayerKey::from_secret(&secret).ok_or(Refusal::NoSyncKey));
        let read =
            tokio::time::timeout(UPLOAD_WAIT, read_body(body, &api.waiting_bytes, key.is_ok()));
        let read = read.await.map_err(|_| Refusal::Timeout);
        let (key, (body, _memory)) = (key?, read??);
        Ok(Self { client, headers, secret, key, body, _memory })
    }
}

/// Counts the bytes as they come, so that an idle upload holds no room. A body that is not
/// wanted is still read: closing on an unread body can cost the client the answer.
async fn read_body(
    mut body: Body,
    room: &Arc<Semaphore>,
    is_wanted: bool,
) -> Result<(Vec<u8>, OwnedSemaphorePermit), Refusal> {
    let claim = |bytes: usize| room.clone().try_acquire_many_owned(bytes as u32).ok();
    let mut kept = claim(0).filter(|_| is_wanted).map(|memory| (Vec::new(), memory));
    let mut length = 0;
    while let Some(frame) = poll_fn(|context| Pin::new(&mut body).poll_frame(context)).await {
        let frame = frame.map_err(|_| Refusal::BadRequest("the body was cut off".into()))?;
        let data = frame.into_data().unwrap_or_default();
        length += data.len();
        if length > 2 * MAX_UPLOAD_BYTES {
            break;
        }
        kept = kept.filter(|_| length <= MAX_UPLOAD_BYTES).and_then(|(mut bytes, mut memory)| {
            memory.merge(claim(if length > MAX_BODY_BYTES { data.len() } else { 0 })?);
            bytes.extend_from_slice(&data);
            Some((bytes, memory))
        });
    }
    if length > MAX_UPLOAD_BYTES {
        return Err(Refusal::UploadTooLarge);
    }
    kept.ok_or(Refusal::Unavailable)
}
