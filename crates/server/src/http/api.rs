//! The routes. Each one's declaration makes both its handler and its part of the OpenAPI document.

use std::{sync::Arc, time::Duration};

use adjoin_online::{ErrorCode, LeaderboardId, Name, Receipt, ServerError, Standings, Submission};
use adjoin_rooms::{Rooms, web};
use axum::{
    Json, Router,
    body::{Bytes, HttpBody},
    extract::{
        DefaultBodyLimit, FromRequest, Path, Query, Request, State,
        rejection::{PathRejection, QueryRejection},
    },
    http::StatusCode,
    middleware::from_fn_with_state,
    routing::get,
};
use serde::Deserialize;
use utoipa::{
    IntoParams, OpenApi,
    openapi::security::{Http, HttpAuthScheme, SecurityScheme},
};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    ApiError, Service, health,
    middleware::{self, RateLimit},
    page,
    player::Player,
};
use crate::{db, referee::Verdict, today};

const MOST_BODY_BYTES: usize = 1 << 20;
const MOST_ROWS: u32 = 100;
const MOST_REACH: u32 = 25;

type Shared = State<Arc<Service>>;

#[derive(OpenApi)]
#[openapi(info(title = "Adjoin server"))]
struct Document;

pub fn router(service: Arc<Service>, rooms: &Rooms, rate_limit: RateLimit) -> Router {
    let (api, mut document) = OpenApiRouter::with_openapi(Document::openapi())
        .routes(routes!(submit, delete_scores))
        .routes(routes!(board_page))
        .routes(routes!(around))
        .split_for_parts();
    let secret = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document
        .components
        .get_or_insert_default()
        .add_security_scheme("secret", secret);
    document.merge(adjoin_rooms::Document::openapi());
    let counted = rooms.clone();

    api.route("/v1/openapi.json", get(Json(document)))
        .merge(rooms.routes())
        .route("/metrics", get(async move || counted.metrics()))
        .route("/", get(page::boards))
        .route("/healthz", get(health::answer))
        .fallback(async |uri| {
            let unknown = "no such route: see /v1/openapi.json";
            web::short_link(&uri).ok_or_else(|| ApiError::new(ErrorCode::NotFound, unknown))
        })
        .method_not_allowed_fallback(async || {
            ApiError::new(
                ErrorCode::WrongMethod,
                "this route doesn't take that method",
            )
        })
        .layer(DefaultBodyLimit::max(MOST_BODY_BYTES))
        .layer(from_fn_with_state(Arc::new(rate_limit), middleware::wrap))
        .with_state(service)
}

/// Submit a finished game
///
/// The server replays the record and works out its score. Sending it again changes nothing.
#[utoipa::path(
    post, path = "/v1/scores", request_body = Submission, security(("secret" = [])),
    responses(
        (status = 200, description = "Accepted, and on disk", body = Receipt),
        (status = "default", description = "Refused, or the server is unavailable", body = ServerError),
    )
)]
async fn submit(
    State(service): Shared,
    Player(player): Player,
    request: Request,
) -> Result<Json<Receipt>, ApiError> {
    let body = body(request, service.request_timeout).await?;
    let shared = Arc::clone(&service);
    let judged = tokio::task::spawn_blocking(move || {
        let submission: Submission =
            serde_json::from_slice(&body).map_err(|error| ErrorCode::Malformed.because(error))?;
        let name = Name::try_from(submission.name.clone())
            .map_err(|error| ErrorCode::BadName.because(error))?;
        Ok::<_, ServerError>((
            name,
            shared.referee.judge(&submission, &shared.packs, today())?,
        ))
    });
    let receipt = match judged.await?? {
        (name, Verdict::Verified(game)) => {
            let written = service
                .writer
                .write(move |sql| db::accept(sql, &player, &name, &game));
            let duplicate = "this game has been sent by another player, or with another ending";
            written
                .await?
                .ok_or_else(|| ErrorCode::Duplicate.because(duplicate))
        }
        (_, Verdict::Closed { mark, error }) => {
            let earlier = service.read(move |sql| db::earlier_receipt(sql, &player, &mark));
            earlier.await?.ok_or(error)
        }
    };
    Ok(Json(receipt?))
}

async fn body(request: Request, request_timeout: Duration) -> Result<Bytes, ApiError> {
    let too_large = || ApiError::new(ErrorCode::TooLarge, "the body is over 1 MiB");
    if request.body().size_hint().lower() > MOST_BODY_BYTES as u64 {
        return Err(too_large());
    }
    match tokio::time::timeout(request_timeout, Bytes::from_request(request, &())).await {
        Ok(Ok(body)) => Ok(body),
        Ok(Err(error)) if error.status() == StatusCode::PAYLOAD_TOO_LARGE => Err(too_large()),
        Ok(Err(error)) => Err(ApiError::new(ErrorCode::Malformed, error.body_text())),
        Err(_) => Err(ApiError::new(
            ErrorCode::TooSlow,
            "the body took too long to arrive",
        )),
    }
}

/// Delete my scores
///
/// Removes the secret's name and entries from every board.
#[utoipa::path(
    delete, path = "/v1/scores", security(("secret" = [])),
    responses(
        (status = 204, description = "The server now holds nothing about this player"),
        (status = "default", description = "Refused, or the server is unavailable", body = ServerError),
    )
)]
async fn delete_scores(
    State(service): Shared,
    Player(player): Player,
) -> Result<StatusCode, ApiError> {
    service
        .writer
        .write(move |sql| db::delete_player(sql, &player))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Paging {
    /// How many rows to skip. 0 unless given.
    offset: Option<u32>,
    /// 25 unless given.
    #[param(maximum = 100)]
    limit: Option<u32>,
}

/// A page of a board
#[utoipa::path(
    get, path = "/v1/boards/{board}", security((), ("secret" = [])),
    params(("board" = LeaderboardId, Path), Paging),
    responses(
        (status = 200, description = "The rows, best first", body = Standings),
        (status = "default", description = "Refused, or the server is unavailable", body = ServerError),
    )
)]
async fn board_page(
    State(service): Shared,
    board: Result<Path<LeaderboardId>, PathRejection>,
    paging: Result<Query<Paging>, QueryRejection>,
    player: Option<Player>,
) -> Result<Json<Standings>, ApiError> {
    let (board, Query(paging)) = (board?.on(today()), paging?);
    let limit = at_most("limit", paging.limit.unwrap_or(25), MOST_ROWS)?;
    let (offset, you) = (paging.offset.unwrap_or(0), player.map(|player| player.0));
    let page = service.read(move |sql| db::page(sql, board, offset, limit, you.as_ref()));
    page.await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Reach {
    /// Rows on each side of the player's. 5 unless given.
    #[param(maximum = 25)]
    reach: Option<u32>,
}

/// The rows around me
#[utoipa::path(
    get, path = "/v1/boards/{board}/me", security(("secret" = [])),
    params(("board" = LeaderboardId, Path), Reach),
    responses(
        (status = 200, description = "No rows if the player isn't on the board", body = Standings),
        (status = "default", description = "Refused, or the server is unavailable", body = ServerError),
    )
)]
async fn around(
    State(service): Shared,
    board: Result<Path<LeaderboardId>, PathRejection>,
    reach: Result<Query<Reach>, QueryRejection>,
    Player(player): Player,
) -> Result<Json<Standings>, ApiError> {
    let board = board?.on(today());
    let reach = at_most("reach", reach?.reach.unwrap_or(5), MOST_REACH)?;
    service
        .read(move |sql| db::around(sql, board, reach, &player))
        .await
        .map(Json)
}

fn at_most(name: &str, value: u32, most: u32) -> Result<u32, ApiError> {
    let over = || ApiError::new(ErrorCode::Malformed, format!("{name} is at most {most}"));
    (value <= most).then_some(value).ok_or_else(over)
}
