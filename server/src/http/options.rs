//! The server's flags.

use axum::http::{HeaderValue, Uri};
use ipnet::IpNet;
use std::net::IpAddr;
use std::path::PathBuf;

#[derive(Debug, clap::Args)]
pub struct Options {
    /// Address to serve on; port 0 picks a free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8787")]
    pub listen: String,
    /// Also serve the built game from this folder
    #[arg(long, value_name = "DIR")]
    pub site: Option<PathBuf>,
    /// Let pages on this origin use the API, such as https://example.org, * or null; repeatable
    #[arg(long, value_name = "ORIGIN", value_parser = origin)]
    pub allow_origin: Vec<HeaderValue>,
    /// Submissions allowed per client and minute; 0 turns the limit off
    #[arg(long, value_name = "N", default_value_t = 60)]
    pub rate_limit: u32,
    /// Believe X-Forwarded-For from this address or network, such as 10.0.0.0/8; repeatable
    #[arg(long, value_name = "IP", value_parser = network)]
    pub trusted_proxy: Vec<IpNet>,
}

/// Spells an origin as browsers send it, since any other spelling would silently never match.
fn origin(text: &str) -> Result<HeaderValue, &'static str> {
    const ADVICE: &str = "give an origin such as https://example.org, without a path, or * or null";
    let mut origin = text.to_ascii_lowercase();
    if origin != "*" && origin != "null" {
        let uri: Uri = origin.parse().map_err(|_| ADVICE)?;
        let (scheme, host) = uri.scheme_str().zip(uri.host()).ok_or(ADVICE)?;
        if uri.path() != "/" || uri.query().is_some() || host.contains('*') {
            return Err(ADVICE);
        }
        origin = match (scheme, uri.port_u16()) {
            (_, None) | ("http", Some(80)) | ("https", Some(443)) => format!("{scheme}://{host}"),
            (_, Some(port)) => format!("{scheme}://{host}:{port}"),
        };
    }
    origin.try_into().map_err(|_| ADVICE)
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let parsed = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    parsed.map_err(|_| "give an IP address, or a network such as 10.0.0.0/8")
}
