//! What every request of the leaderboard passes through: CORS, the rate limit, the common headers
//! and the log.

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
use axum::{
    body::HttpBody,
    extract::{ConnectInfo, Request, State},
    http::{HeaderValue, Method, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use governor::{DefaultKeyedRateLimiter, Quota, clock::Clock};
use tower_http::cors::{Any, CorsLayer};

use super::ApiError;

const WRITE_COST: NonZeroU32 = NonZeroU32::new(10).expect("ten is not zero");
/// Requests between sweeps for addresses that have gone quiet.
const SWEEP: u32 = 10_000;

/// Any page may ask. A player is known by a bearer token, which no browser sends by itself.
pub fn cors() -> CorsLayer {
    CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .expose_headers([header::RETRY_AFTER])
        .max_age(Duration::from_secs(24 * 60 * 60))
}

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

    /// How long the client must wait, if it is over its limit.
    fn wait(&self, request: &Request, peer: IpAddr) -> Option<Duration> {
        let (most, limiter) = self.limit.as_ref()?;
        if request.uri().path() == "/healthz" {
            return None;
        }
        if self.requests.fetch_add(1, Relaxed).is_multiple_of(SWEEP) {
            limiter.retain_recent();
        }
        let client = forwarded(request)
            .filter(|_| self.behind_proxy)
            .unwrap_or(peer);
        let cost = if request.method().is_safe() {
            NonZeroU32::MIN
        } else {
            WRITE_COST.min(*most)
        };
        let refusal = limiter.check_key_n(&subscriber(client), cost).ok()?.err()?;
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

pub async fn wrap(
    State(rate_limit): State<Arc<RateLimit>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let (started, has_body) = (Instant::now(), !request.body().is_end_stream());
    let mut response = match rate_limit.wait(&request, peer.ip()) {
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
        path = uri.path(),
        status = response.status().as_u16(),
        error = response.extensions().get::<ErrorCode>().map(tracing::field::debug),
        micros = started.elapsed().as_micros() as u64,
        "request"
    );
    response
}
