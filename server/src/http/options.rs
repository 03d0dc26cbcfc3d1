//! The server's flags.

use axum::http::{HeaderValue, Uri};
use ipnet::{IpNet, Ipv4Net};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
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
    /// Submissions allowed per client and minute, and a quarter of the sync requests; 0 turns
    /// all limits per client off
    #[arg(long, value_name = "N", default_value_t = 60)]
    pub rate_limit: u32,
    /// Believe the X-Forwarded headers from this address or network, such as 10.0.0.0/8;
    /// repeatable. A server that listens on loopback always believes loopback
    #[arg(long, value_name = "IP", value_parser = network)]
    pub trusted_proxy: Vec<IpNet>,
    /// Do not offer to keep players' progress on this server
    #[arg(long)]
    pub no_sync: bool,
    /// The megabytes that all copies of players' progress may take together
    #[arg(long, value_name = "MB", default_value_t = 1000)]
    pub sync_disk: u32,
}

impl Options {
    /// Players can reach a server on loopback only through a proxy on the same machine.
    pub fn trust_local_proxies(&mut self, listening_on: IpAddr) {
        if listening_on.to_canonical().is_loopback() {
            let version_4 = Ipv4Net::new_assert(Ipv4Addr::LOCALHOST, 8).into();
            self.trusted_proxy.extend([version_4, IpNet::from(IpAddr::V6(Ipv6Addr::LOCALHOST))]);
        }
    }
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

#[cfg(test)]
mod tests {
    use super::*;
    use clap::{Args, Command, FromArgMatches};

    #[test]
    fn loopback_is_trusted_only_by_a_server_on_loopback() {
        let flags = Options::augment_args(Command::new("server")).get_matches_from(["server"]);
        let trusted = |listening_on: &str| {
            let mut options = Options::from_arg_matches(&flags).unwrap();
            options.trust_local_proxies(listening_on.parse().unwrap());
            ["127.0.0.1", "127.0.0.53", "::1", "192.0.2.1"].map(|peer| {
                let peer: IpAddr = peer.parse().unwrap();
                options.trusted_proxy.iter().any(|it| it.contains(&peer))
            })
        };
        assert_eq!(["127.0.0.1", "::1"].map(trusted), [[true, true, true, false]; 2]);
        assert_eq!(["0.0.0.0", "::", "192.0.2.1"].map(trusted), [[false; 4]; 3]);
    }
}
