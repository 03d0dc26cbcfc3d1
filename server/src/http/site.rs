//! The game's own files, for `--site`.

use super::preview;
use axum::extract::Request;
use axum::http::{StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Map, Value};
use std::path::{Path, PathBuf};
use tower_http::compression::CompressionLayer;
use tower_http::services::ServeDir;

pub(super) fn routes(folder: &Path) -> Router {
    let config_file = folder.join("config.json");
    Router::new()
        .route("/config.json", get(move || config(config_file.clone())))
        .fallback_service(ServeDir::new(folder).precompressed_br().precompressed_gzip())
        .layer(middleware::from_fn(redirect_relatively))
        .layer(middleware::from_fn(preview::complete_addresses))
        .layer(CompressionLayer::new())
        .layer(middleware::from_fn(add_headers))
}

/// The folder's settings, which point the app at this server unless they name another.
async fn config(file: PathBuf) -> Json<Map<String, Value>> {
    let mut settings = match tokio::fs::read(&file).await {
        Ok(bytes) => serde_json::from_slice(&bytes).unwrap_or_else(|error| {
            tracing::warn!(%error, "ignoring the site's config.json");
            Map::new()
        }),
        Err(_) => Map::new(),
    };
    if settings.get("leaderboard").and_then(Value::as_str).is_none_or(str::is_empty) {
        settings.insert("leaderboard".into(), "./".into());
    }
    Json(settings)
}

/// `ServeDir` sends `/th` on to `/th/`, which would leave a proxy's prefix behind. `./th/` keeps it.
async fn redirect_relatively(request: Request, next: Next) -> Response {
    let uri = request.uri().clone();
    let mut response = next.run(request).await;
    let folder = uri.path().rsplit('/').next().unwrap_or_default();
    let query = uri.query().map(|it| format!("?{it}")).unwrap_or_default();
    if let Some(location) = response.headers_mut().get_mut(header::LOCATION)
        && let Ok(relative) = format!("./{folder}/{query}").parse()
    {
        *location = relative;
    }
    response
}

async fn add_headers(request: Request, next: Next) -> Response {
    let hashed = request.uri().path().starts_with("/assets/");
    let response = next.run(request).await;
    let found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let caching = if hashed && found { "public, max-age=31536000, immutable" } else { "no-cache" };
    // Any page may embed the element from here.
    let headers = [(header::CACHE_CONTROL, caching), (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")];
    (headers, response).into_response()
}
