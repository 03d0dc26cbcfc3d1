//! The HTTP server: connections, the request log and shutdown.

mod api;
mod capacity;
mod cookie;
mod limit;
mod options;
mod origins;
mod preview;
mod site;
mod sync;
mod upload;

pub use options::Options;

use crate::Refusal;
use crate::store::Store;
use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderName, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::serve::Listener;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tower_layer::Layer;

const MOST_HEADER_BYTES: usize = 32 * 1024;
/// For a request's headers, and so also for an idle connection.
const HEADER_WAIT: Duration = Duration::from_secs(30);
const BODY_WAIT: Duration = Duration::from_secs(10);
const SHUTDOWN_WAIT: Duration = Duration::from_secs(5);
const PEG_PLAYER: HeaderName = HeaderName::from_static("peg-player");
const PEG_SYNC: HeaderName = HeaderName::from_static("peg-sync");

/// The other end of a request's connection.
#[derive(Clone, Copy)]
struct Peer {
    address: IpAddr,
    is_trusted_proxy: bool,
}

/// Serves until `stop` resolves, and then answers the requests that are under way.
///
/// The loop is written out because `axum::serve` bounds neither connections nor their waiting.
pub async fn serve(
    mut listener: TcpListener,
    store: Arc<Store>,
    options: &Options,
    stop: impl Future<Output = ()>,
) {
    let slots = Arc::new(Semaphore::new(capacity::claim(&listener, options.site.is_some())));
    let routes = routes(store.clone(), options)
        .layer(middleware::map_response_with_state(slots.clone(), make_room));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_WAIT).max_buf_size(MOST_HEADER_BYTES);
    let connections = GracefulShutdown::new();

    let accept = async {
        while let Ok(slot) = slots.clone().acquire_owned().await {
            // This `accept` waits out errors, such as running out of file descriptors.
            let (stream, peer) = Listener::accept(&mut listener).await;
            let _ = stream.set_nodelay(true);
            let address = peer.ip().to_canonical();
            let is_trusted_proxy = options.trusted_proxy.iter().any(|it| it.contains(&address));
            let peer = Peer { address, is_trusted_proxy };
            let service = TowerToHyperService::new(Extension(peer).layer(routes.clone()));
            let connection =
                connections.watch(http.serve_connection(TokioIo::new(stream), service));
            tokio::spawn(async move {
                // A client that hangs up is no fault of the server's.
                let _ = connection.await;
                drop(slot);
            });
        }
    };
    tokio::select! {
        () = accept => {}
        () = sync::expire_copies(&store) => {}
        () = stop => {}
    }
    drop(listener);
    tracing::info!("stopping");
    if tokio::time::timeout(SHUTDOWN_WAIT, connections.shutdown()).await.is_err() {
        tracing::warn!("closing connections that did not finish in time");
    }
}

fn routes(store: Arc<Store>, options: &Options) -> Router {
    let rest = match &options.site {
        Some(folder) => site::routes(folder),
        None => Router::new().fallback(Refusal::NotFound),
    };
    api::routes(store, options).merge(rest).layer(middleware::from_fn(log))
}

/// Connections that are kept alive would shut out those that wait for a slot.
async fn make_room(State(slots): State<Arc<Semaphore>>, response: Response) -> impl IntoResponse {
    ((slots.available_permits() == 0).then_some([(header::CONNECTION, "close")]), response)
}

/// Logs the route's pattern and the refusal's code, and never text that a client wrote.
async fn log(request: Request, next: Next) -> Response {
    let started = Instant::now();
    let method = request.method().clone();
    let route = request.extensions().get::<MatchedPath>().cloned();
    let response = next.run(request).await;
    tracing::info!(
        method = method.as_str(),
        route = route.as_ref().map_or("/*", MatchedPath::as_str),
        status = response.status().as_u16(),
        code = response.extensions().get::<Refusal>().map(|it| it.status_and_code().1),
        micros = started.elapsed().as_micros() as u64,
        "request"
    );
    ([(header::X_CONTENT_TYPE_OPTIONS, "nosniff")], response).into_response()
}
