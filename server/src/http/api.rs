//! The routes under `/api/v1`, and `/healthz`.

use super::limit::{RateLimit, client_address};
use super::{BODY_WAIT, Options, PEG_PLAYER, Peer, origins, sync};
use crate::store::{Outcome, Page, PageQuery, Replay, Store};
use crate::submission::read_json;
use crate::{Game, MAX_BODY_BYTES, Name, Period, PlayerKey, Refusal, Timestamp, verify};
use axum::body::Bytes;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{DefaultBodyLimit, FromRequest, Path, Query, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get, put};
use axum::{Json, Router, middleware};
use ipnet::IpNet;
use peg_solitaire::game::Order;
use peg_solitaire::rules::SetupSpec;
use serde::Deserialize;
use serde_json::{Value, json};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

const DEFAULT_PAGE: u32 = 20;
const LARGEST_PAGE: u32 = 100;
const UNAVAILABLE_RETRY_S: u64 = 5;

struct Api {
    store: Arc<Store>,
    rate_limit: Mutex<RateLimit>,
    trusted_proxies: Vec<IpNet>,
}

type Shared = State<Arc<Api>>;

pub(super) fn routes(store: Arc<Store>, options: &Options) -> Router {
    let sync = sync::routes(store.clone(), options);
    let api = Api {
        store,
        rate_limit: Mutex::new(RateLimit::new(options.rate_limit)),
        trusted_proxies: options.trusted_proxy.clone(),
    };
    let routes = Router::new()
        .route("/healthz", get(health))
        .route("/api/v1/scores", get(page).post(submit))
        .route("/api/v1/scores/{id}", get(replay))
        .route("/api/v1/player", put(rename).delete(delete_player))
        .route("/api/{*unknown}", any(Refusal::NotFound))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .with_state(Arc::new(api))
        .merge(sync)
        .method_not_allowed_fallback(Refusal::MethodNotAllowed);
    let never_cache = async |response: Response| ([(header::CACHE_CONTROL, "no-store")], response);
    origins::guard(routes, &options.allow_origin).layer(middleware::map_response(never_cache))
}

async fn health(State(api): Shared) -> Result<Json<Value>, Refusal> {
    api.store.check_health().await.map_err(unavailable)?;
    Ok(Json(json!({ "status": "ok" })))
}

async fn submit(State(api): Shared, Admitted(body): Admitted) -> Result<Response, Refusal> {
    let submission = verify(&body, Timestamp::now())?;
    let receipt = api.store.submit(submission).await.map_err(unavailable)??;
    let created = receipt.outcome == Outcome::Created;
    let status = if created { StatusCode::CREATED } else { StatusCode::OK };
    Ok((status, Json(receipt)).into_response())
}

#[derive(Deserialize)]
struct PageParameters {
    board: Option<String>,
    goal: Option<String>,
    daily: Option<String>,
    #[serde(default)]
    period: Period,
    #[serde(default)]
    order: Order,
    #[serde(default)]
    assisted: bool,
    #[serde(default)]
    offset: u32,
    limit: Option<u32>,
}

async fn page(
    State(api): Shared,
    headers: HeaderMap,
    parameters: Result<Query<PageParameters>, QueryRejection>,
) -> Result<Json<Page>, Refusal> {
    let Query(PageParameters { board, goal, daily, period, order, assisted, offset, limit }) =
        parameters.map_err(|rejection| Refusal::BadRequest(rejection.body_text()))?;
    let limit = limit.unwrap_or(DEFAULT_PAGE);
    if !(1..=LARGEST_PAGE).contains(&limit) {
        return Err(Refusal::BadRequest(format!("limit must lie between 1 and {LARGEST_PAGE}")));
    }
    let now = Timestamp::now();
    let spec = SetupSpec { board, goal, ..SetupSpec::default() };
    let (game, _) = Game::select(&spec, daily.as_deref(), now)?;
    let asker = player(&headers)?;
    let query = PageQuery { game, assisted, period, order, offset, limit, asker, now };
    api.store.page(query).await.map(Json).map_err(unavailable)
}

async fn replay(
    State(api): Shared,
    id: Result<Path<i64>, PathRejection>,
) -> Result<Json<Replay>, Refusal> {
    let Path(id) = id.map_err(|_| Refusal::NotFound)?;
    api.store.replay(id).await.map_err(unavailable)?.map(Json).ok_or(Refusal::NotFound)
}

async fn rename(
    State(api): Shared,
    headers: HeaderMap,
    Admitted(body): Admitted,
) -> Result<Json<Value>, Refusal> {
    #[derive(Deserialize)]
    #[serde(expecting = "a JSON object")]
    struct Body {
        name: String,
    }
    let player = player(&headers)?.ok_or(Refusal::Unauthorized)?;
    let name = Name::check(&read_json::<Body>(&body)?.name)?;
    api.store.rename(player, name.clone()).await.map_err(unavailable)??;
    Ok(Json(json!({ "name": name.as_str() })))
}

async fn delete_player(
    State(api): Shared,
    headers: HeaderMap,
    _: Admitted,
) -> Result<Json<Value>, Refusal> {
    let player = player(&headers)?.ok_or(Refusal::Unauthorized)?;
    let deleted = api.store.delete_player(player).await.map_err(unavailable)?;
    Ok(Json(json!({ "deleted": deleted })))
}

/// The body of a write that kept within the limits of rate, size and time.
struct Admitted(Bytes);

impl FromRequest<Arc<Api>> for Admitted {
    type Rejection = Refusal;

    async fn from_request(request: Request, api: &Arc<Api>) -> Result<Self, Refusal> {
        let peer: &Peer = request.extensions().get().ok_or(Refusal::Unavailable)?;
        let client = client_address(peer.address, request.headers(), &api.trusted_proxies);
        let admitted = {
            let mut rate_limit = api.rate_limit.lock().unwrap_or_else(PoisonError::into_inner);
            rate_limit.admit(client, Instant::now())
        };
        // Read before refusing: closing on an unread body can cost the client the answer.
        let body = tokio::time::timeout(BODY_WAIT, Bytes::from_request(request, api)).await;
        admitted?;
        match body.map_err(|_| Refusal::Timeout)? {
            Ok(body) => Ok(Self(body)),
            Err(error) if error.status() == StatusCode::PAYLOAD_TOO_LARGE => Err(Refusal::TooLarge),
            Err(error) => Err(Refusal::BadRequest(error.body_text())),
        }
    }
}

/// `Peg-Player` comes first, as a proxy that guards the whole site may need `Authorization`.
fn player(headers: &HeaderMap) -> Result<Option<PlayerKey>, Refusal> {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let secret = text(PEG_PLAYER).or_else(|| {
        let (scheme, secret) = text(header::AUTHORIZATION)?.split_once(' ')?;
        scheme.eq_ignore_ascii_case("bearer").then_some(secret)
    });
    secret.map(|it| PlayerKey::from_secret(it.trim()).ok_or(Refusal::Unauthorized)).transpose()
}

/// The cause goes to the owner's log, not to the client.
pub(super) fn unavailable(error: anyhow::Error) -> Refusal {
    tracing::error!(error = format!("{error:#}"), "storage failed");
    Refusal::Unavailable
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, code) = self.status_and_code();
        let status = StatusCode::from_u16(status).expect("refusals have valid statuses");
        let body = Json(json!({ "error": self.to_string(), "code": code }));
        let mut response = (status, body).into_response();
        let advice = match self {
            Self::RateLimited { retry_after_s } => {
                Some((header::RETRY_AFTER, retry_after_s.into()))
            }
            Self::Unavailable => Some((header::RETRY_AFTER, UNAVAILABLE_RETRY_S.into())),
            Self::Unauthorized => {
                Some((header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer")))
            }
            _ => None,
        };
        response.headers_mut().extend(advice);
        response.extensions_mut().insert(self);
        response
    }
}
