//! `/v1/rooms`. Each route's declaration is also its part of the OpenAPI document.

use std::{net::IpAddr, time::Duration};

use adjoin_online::{ErrorCode, ServerError};
use axum::{
    Extension, Json, Router,
    extract::{
        Path, State, WebSocketUpgrade, rejection::PathRejection,
        ws::rejection::WebSocketUpgradeRejection,
    },
    http::{Method, StatusCode, header},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use serde::Serialize;
use tower_http::cors::{Any, CorsLayer};

use crate::{Rooms, line::Ending, socket};

/// The address that a request counts against. The routes need it among the request's extensions.
#[derive(Clone, Copy)]
pub struct Client(pub IpAddr);

#[cfg(feature = "openapi")]
#[derive(utoipa::OpenApi)]
#[openapi(paths(make, look_up, connect))]
pub struct Document;

#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
struct Room {
    /// Six of `BCDFGHJKMNPQRSTVWXZ23456789`.
    code: String,
}

type Typed = Result<Path<String>, PathRejection>;

impl Rooms {
    pub fn routes<S>(&self) -> Router<S> {
        Router::new()
            .route("/v1/rooms", post(make))
            .route("/v1/rooms/{code}", get(look_up))
            .route("/v1/rooms/{code}/socket", get(connect))
            .with_state(self.clone())
    }
}

/// Any page may ask. A player is known by a secret, which no browser sends by itself.
pub fn cors() -> CorsLayer {
    CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .expose_headers([header::RETRY_AFTER])
        .max_age(Duration::from_secs(24 * 60 * 60))
}

/// Its code is also among the response's extensions, for the log.
pub fn error_response(error: ServerError) -> Response {
    let status = StatusCode::from_u16(error.code.status()).unwrap_or(StatusCode::BAD_REQUEST);
    (status, Extension(error.code), Json(error)).into_response()
}

impl IntoResponse for Ending {
    fn into_response(self) -> Response {
        use ErrorCode::{NotFound, TooManyRequests, Unavailable};
        error_response(match self {
            Self::NoSuchRoom => NotFound.because("there is no such room"),
            Self::TooManyWrongCodes => TooManyRequests.because("too many wrong codes"),
            Self::TooManyRooms => TooManyRequests.because("too many new rooms"),
            _ => Unavailable.because("the server can't answer now: try again"),
        })
    }
}

/// Make a room
///
/// The first player to say hello in it is its host.
#[cfg_attr(feature = "openapi", utoipa::path(
    post, path = "/v1/rooms", operation_id = "make_room",
    responses(
        (status = 201, description = "Made, and on disk", body = Room),
        (status = "default", description = "Refused, or the server is unavailable", body = ServerError),
    )
))]
async fn make(
    State(rooms): State<Rooms>,
    Extension(Client(address)): Extension<Client>,
) -> Result<(StatusCode, Json<Room>), Ending> {
    let code = rooms.make(address, None).await?.0.to_string();
    Ok((StatusCode::CREATED, Json(Room { code })))
}

/// Check a room's code
#[cfg_attr(feature = "openapi", utoipa::path(
    get, path = "/v1/rooms/{code}", operation_id = "check_room",
    params(("code" = String, Path, description = "Case, spaces and hyphens are ignored")),
    responses(
        (status = 200, description = "There is such a room", body = Room),
        (status = "default", description = "There is none, or too many codes were wrong", body = ServerError),
    )
))]
async fn look_up(
    State(rooms): State<Rooms>,
    Extension(Client(address)): Extension<Client>,
    typed: Typed,
) -> Result<Json<Room>, Ending> {
    let code = rooms.look_up(address, &text(typed)).await?.to_string();
    Ok(Json(Room { code }))
}

/// Enter a room
///
/// A WebSocket of JSON messages, of which the first is a hello with the player's secret. A wrong
/// code or a limit is answered on the socket. The messages are in docs/live-protocol.md.
#[cfg_attr(feature = "openapi", utoipa::path(
    get, path = "/v1/rooms/{code}/socket", operation_id = "enter_room",
    params(("code" = String, Path, description = "A room's code, or `new` to make one, be welcomed as its host, and come back by its code")),
    responses(
        (status = 101, description = "The socket is open"),
        (status = "default", description = "It was no WebSocket's request, or one too many", body = ServerError),
    )
))]
async fn connect(
    State(rooms): State<Rooms>,
    Extension(Client(address)): Extension<Client>,
    typed: Typed,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    match upgrade {
        Ok(upgrade) => socket::accept(upgrade, rooms, address, text(typed)),
        Err(rejection) => error_response(ErrorCode::Malformed.because(format!(
            "this route takes a WebSocket, which a proxy must pass on: {}",
            rejection.body_text()
        ))),
    }
}

/// What isn't UTF-8 is one more wrong code.
fn text(typed: Typed) -> String {
    typed.map(|Path(text)| text).unwrap_or_default()
}
