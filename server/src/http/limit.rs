//! Who a client is, and how often it may write.

use crate::Refusal;
use axum::http::HeaderMap;
use ipnet::IpNet;
use std::collections::{HashMap, VecDeque};
use std::net::{IpAddr, Ipv6Addr};
use std::time::{Duration, Instant};

/// Bounds the memory. Past it, the oldest window ends early.
const MOST_CLIENTS: usize = 100_000;

/// The nearest hop that is not a trusted proxy. Whatever stands to the left of it in
/// `X-Forwarded-For` is the client's own claim.
pub(super) fn client_address(peer: IpAddr, headers: &HeaderMap, trusted: &[IpNet]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    let mut client = peer;
    while trusted.iter().any(|proxy| proxy.contains(&client))
        && let Some(hop) = hops.next().and_then(read_hop)
    {
        client = hop.to_canonical();
    }
    client
}

/// Some proxies add the port.
fn read_hop(bytes: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(bytes).ok()?.trim();
    text.parse().or_else(|_| text.parse().map(|it: std::net::SocketAddr| it.ip())).ok()
}

/// Counts each client's requests in a window that starts with the first of them.
pub(super) struct RateLimit {
    window: Duration,
    most: u32,
    windows: HashMap<IpAddr, (Instant, u32)>,
    oldest_first: VecDeque<IpAddr>,
}

impl RateLimit {
    pub fn new(per_minute: u32) -> Self {
        Self::within(Duration::from_secs(60), per_minute)
    }

    /// With `most` at 0 there is no limit.
    pub fn within(window: Duration, most: u32) -> Self {
        Self { window, most, windows: HashMap::new(), oldest_first: VecDeque::new() }
    }

    pub fn admit(&mut self, address: IpAddr, now: Instant) -> Result<(), Refusal> {
        if self.most == 0 {
            return Ok(());
        }
        while let Some(oldest) = self.oldest_first.front()
            && (self.windows[oldest].0 + self.window <= now || self.windows.len() > MOST_CLIENTS)
        {
            self.windows.remove(oldest);
            self.oldest_first.pop_front();
        }
        let client = subscriber(address);
        let (start, used) = self.windows.entry(client).or_insert_with(|| {
            self.oldest_first.push_back(client);
            (now, 0)
        });
        if *used >= self.most {
            let wait = (*start + self.window).saturating_duration_since(now);
            return Err(Refusal::RateLimited { retry_after_s: wait.as_secs_f64().ceil() as u64 });
        }
        *used += 1;
        Ok(())
    }
}

/// One IPv6 subscriber holds a whole /64.
pub(super) fn subscriber(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_network_may_write_again_when_told() {
        let (mut limit, start) = (RateLimit::new(1), Instant::now());
        let mut admit = |address: &str, ms| {
            limit.admit(address.parse().unwrap(), start + Duration::from_millis(ms))
        };
        assert_eq!(admit("2001:db8::1", 0), Ok(()));
        assert_eq!(admit("2001:db8::2", 20_500), Err(Refusal::RateLimited { retry_after_s: 40 }));
        assert_eq!(admit("2001:db8:0:1::1", 20_500), Ok(()));
        assert_eq!(admit("2001:db8::2", 60_500), Ok(()));
    }

    #[test]
    fn only_a_trusted_proxy_can_name_the_client() {
        let (peer, named): (IpAddr, IpAddr) = ([192, 0, 2, 1].into(), [192, 0, 2, 2].into());
        let mut headers = HeaderMap::new();
        headers.insert("x-forwarded-for", "192.0.2.2".try_into().unwrap());
        assert_eq!(client_address(peer, &headers, &[]), peer);
        assert_eq!(client_address(peer, &headers, &[peer.into()]), named);
    }

    #[test]
    fn memory_is_bounded() {
        let (mut limit, now) = (RateLimit::new(1), Instant::now());
        for client in 0..MOST_CLIENTS as u32 + 50 {
            limit.admit(client.to_be_bytes().into(), now).unwrap();
        }
        assert_eq!(limit.windows.len(), MOST_CLIENTS + 1);
    }
}
