//! The web build, at `/play/`. There, its service worker has no say over the other routes.

use std::path::Path;

use adjoin_letters::Pack;
use axum::{
    Router,
    extract::{Request, State},
    http::{HeaderValue, StatusCode, Uri, header},
    middleware::{Next, from_fn},
    response::{Html, IntoResponse, Redirect, Response},
    routing::get,
};
use tower_http::services::{ServeDir, ServeFile};

use crate::{Code, Packs, cors};

/// A player may use any server, and one on a private network has no HTTPS.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; font-src 'self'; img-src 'self'; manifest-src 'self'; worker-src 'self'; \
    connect-src 'self' blob: https: http: wss: ws:; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

const FOR_EVER: &str = "public, max-age=31536000, immutable";

pub fn is_build(folder: &Path) -> bool {
    folder.join("index.html").is_file()
}

/// `packs` are served as the build's own, so that a page can fetch whatever a room can use.
pub fn router(folder: Option<&Path>, packs: Packs) -> Router {
    let files = match folder {
        Some(folder) => Router::new().fallback_service(
            ServeDir::new(folder)
                .precompressed_br()
                .precompressed_gzip(),
        ),
        // The apps that use this server make links to it all the same.
        None => Router::new().fallback((StatusCode::NOT_FOUND, Html(include_str!("no_web.html")))),
    };
    // An installed app's page is on another origin.
    let files = files.route("/packs/{name}", get(pack).layer(cors()).with_state(packs));
    // Redirects are relative, since a proxy may have put the server under a path.
    Router::new()
        .route("/play", get(Redirect::permanent("play/")))
        .nest_service("/play/", files.layer(from_fn(wrap)))
}

/// English's lists and definitions. The desktop app has them in itself, so its copy of the build
/// leaves them out.
pub(crate) fn english() -> Router {
    Pack::ALL.into_iter().fold(Router::new(), |router, pack| {
        let answer = ([(header::CACHE_CONTROL, FOR_EVER)], pack.bytes());
        router.route(&format!("/play/assets/{}", pack.file_name()), get(answer))
    })
}

async fn pack(State(packs): State<Packs>, request: Request) -> Result<Response, StatusCode> {
    let name = request.uri().path().rsplit('/').next().unwrap_or_default();
    let file = ServeFile::new(packs.file(name).ok_or(StatusCode::NOT_FOUND)?);
    let mut file = file.precompressed_br().precompressed_gzip();
    let response = file.try_call(request).await;
    Ok(response.map_err(|_| StatusCode::NOT_FOUND)?.into_response())
}

async fn wrap(mut request: Request, next: Next) -> Response {
    let path = request.uri().path();
    // Some chat apps encode a link's `#`.
    if let Some(fragment) = path.strip_prefix("/%23") {
        let up = "../".repeat(fragment.matches('/').count());
        return Redirect::temporary(&format!("./{up}#{fragment}")).into_response();
    }
    let is_hashed = path.starts_with("/assets/");
    if !is_hashed {
        // After a return to an older build, its files would count as unchanged.
        request.headers_mut().remove(header::IF_MODIFIED_SINCE);
    }
    let mut response = next.run(request).await;
    let status = response.status();
    let lifetime = if is_hashed && (status.is_success() || status == StatusCode::NOT_MODIFIED) {
        FOR_EVER
    } else {
        "no-cache"
    };
    for (name, value) in [
        (header::CACHE_CONTROL, lifetime),
        (header::VARY, "accept-encoding"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ] {
        let value = HeaderValue::from_static(value);
        response.headers_mut().insert(name, value);
    }
    response
}

/// `/K7M2QX` leads to that room's page, since it is short enough to copy from a television.
pub fn short_link(uri: &Uri) -> Option<Redirect> {
    let code: Code = uri.path().strip_prefix('/')?.parse().ok()?;
    Some(Redirect::temporary(&format!("play/#/r/{code}")))
}
