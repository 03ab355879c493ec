//! The web build, at `/play/`. There, its service worker has no say over the other routes.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use axum::{
    Router,
    extract::Request,
    http::{HeaderValue, StatusCode, header},
    middleware::{Next, from_fn},
    response::{Html, IntoResponse, Redirect, Response},
    routing::get,
};
use tower_http::services::ServeDir;

/// A player may use any leaderboard, and one on a private network has no HTTPS.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; font-src 'self'; img-src 'self'; manifest-src 'self'; worker-src 'self'; \
    connect-src 'self' blob: https: http:; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

/// The folder that was chosen, or else `web` beside the program, if that has the build.
pub fn folder(chosen: Option<&Path>) -> Result<Option<PathBuf>> {
    let is_build = |folder: &Path| folder.join("index.html").is_file();
    let Some(chosen) = chosen else {
        let beside = std::env::current_exe().map(|program| program.with_file_name("web"));
        return Ok(beside.ok().filter(|folder| is_build(folder)));
    };
    ensure!(
        is_build(chosen),
        "{} has no index.html: `npm run web:build` writes the web build to target/web",
        chosen.display()
    );
    Ok(Some(chosen.to_owned()))
}

pub fn router(folder: Option<&Path>) -> Router {
    let files = match folder {
        Some(folder) => Router::new().fallback_service(
            ServeDir::new(folder)
                .precompressed_br()
                .precompressed_gzip(),
        ),
        // The apps that use this server make links to it all the same.
        None => Router::new().fallback((StatusCode::NOT_FOUND, Html(include_str!("no_web.html")))),
    };
    // Redirects are relative, since a proxy may have put the server under a path.
    Router::new()
        .route("/play", get(Redirect::permanent("play/")))
        .nest_service("/play/", files.layer(from_fn(wrap)))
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
        "public, max-age=31536000, immutable"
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
