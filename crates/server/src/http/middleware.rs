//! What every request but those for the web build passes through: the rate limit, the common
//! headers and the log.

use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
    num::NonZeroU32,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use adjoin_online::ErrorCode;
use adjoin_rooms::{Client, web};
use axum::{
    body::HttpBody,
    extract::{ConnectInfo, Request, State},
    http::{HeaderValue, Uri, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use governor::{DefaultKeyedRateLimiter, Quota, clock::Clock};

use super::ApiError;

const WRITE_COST: NonZeroU32 = NonZeroU32::new(10).expect("ten is not zero");
/// Requests between sweeps for addresses that have gone quiet.
const SWEEP: u32 = 10_000;

pub struct RateLimit {
    limit: Option<(NonZeroU32, DefaultKeyedRateLimiter<IpAddr>)>,
    behind_proxy: bool,
    requests: AtomicU32,
}

impl RateLimit {
    pub fn new(a_minute: u32, behind_proxy: bool) -> Self {
        let limiter = |most| DefaultKeyedRateLimiter::keyed(Quota::per_minute(most));
        Self {
            limit: NonZeroU32::new(a_minute).map(|most| (most, limiter(most))),
            behind_proxy,
            requests: AtomicU32::new(0),
        }
    }

    fn client(&self, request: &Request, peer: IpAddr) -> IpAddr {
        let forwarded = forwarded(request).filter(|_| self.behind_proxy);
        subscriber(forwarded.unwrap_or(peer))
    }

    /// How long the client must wait, if it is over its limit.
    fn wait(&self, request: &Request, client: IpAddr) -> Option<Duration> {
        let (most, limiter) = self.limit.as_ref()?;
        if request.uri().path() == "/healthz" {
            return None;
        }
        if self.requests.fetch_add(1, Relaxed).is_multiple_of(SWEEP) {
            limiter.retain_recent();
        }
        let cost = if request.method().is_safe() {
            NonZeroU32::MIN
        } else {
            WRITE_COST.min(*most)
        };
        let refusal = limiter.check_key_n(&client, cost).ok()?.err()?;
        Some(refusal.wait_time_from(limiter.clock().now()))
    }
}

/// The last address is the one that our proxy added. The client may have made up the others.
fn forwarded(request: &Request) -> Option<IpAddr> {
    let line = request
        .headers()
        .get_all("x-forwarded-for")
        .iter()
        .next_back()?;
    let last = line.as_bytes().rsplit(|&byte| byte == b',').next()?;
    let last = str::from_utf8(last).ok()?.trim();
    let with_port = || last.parse().ok().map(|address: SocketAddr| address.ip());
    last.parse().ok().or_else(with_port)
}

/// One IPv6 subscriber has a whole /64.
fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// A room's code lets anyone in, so it stays out of the log.
fn without_code(uri: &Uri) -> &str {
    match uri.path().strip_prefix("/v1/rooms/") {
        Some(rest) if rest.ends_with("/socket") => "/v1/rooms/{code}/socket",
        Some(_) => "/v1/rooms/{code}",
        None if web::short_link(uri).is_some() => "/{code}",
        None => uri.path(),
    }
}

pub async fn wrap(
    State(rate_limit): State<Arc<RateLimit>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let (started, has_body) = (Instant::now(), !request.body().is_end_stream());
    let client = rate_limit.client(&request, peer.ip());
    request.extensions_mut().insert(Client(client));
    let mut response = match rate_limit.wait(&request, client) {
        None => next.run(request).await,
        Some(wait) => {
            let seconds = wait.as_secs() + 1;
            let message = format!("too many requests: try again in {seconds} s");
            let retry = [(header::RETRY_AFTER, HeaderValue::from(seconds))];
            (retry, ApiError::new(ErrorCode::TooManyRequests, message)).into_response()
        }
    };
    // A refusal may leave the body unread, and hyper would then hang up unannounced.
    let closing = has_body && !response.status().is_success();
    let mut set = |name, value| {
        let value = HeaderValue::from_static(value);
        response.headers_mut().insert(name, value);
    };
    set(header::CACHE_CONTROL, "no-store");
    set(header::X_CONTENT_TYPE_OPTIONS, "nosniff");
    if closing {
        set(header::CONNECTION, "close");
    }
    tracing::info!(
        %method,
        path = without_code(&uri),
        status = response.status().as_u16(),
        error = response.extensions().get::<ErrorCode>().map(tracing::field::debug),
        micros = started.elapsed().as_micros() as u64,
        "request"
    );
    response
}
