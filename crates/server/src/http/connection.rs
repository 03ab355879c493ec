//! One client's connection, from its first request to hanging up.

use std::{net::SocketAddr, time::Duration};

use adjoin_online::Code;
use axum::{Router, extract::ConnectInfo};
use hyper::{
    Request,
    body::{Body as _, Incoming},
    header::{CONNECTION, HeaderValue},
    server::conn::http1,
    service::Service as _,
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{io, net::TcpStream, sync::watch, time::timeout};

const MOST_HEADER_BYTES: usize = 64 * 1024;

/// Answers requests until the client leaves or falls silent. Once `stopping` changes, it finishes
/// the request in hand.
pub async fn serve(
    stream: TcpStream,
    peer: SocketAddr,
    router: Router,
    patience: Duration,
    mut stopping: watch::Receiver<()>,
) {
    let router = TowerToHyperService::new(router);
    let service = hyper::service::service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        let has_body = !request.body().is_end_stream();
        let answer = router.call(request);
        Box::pin(async move {
            answer.await.map(|mut response| {
                // A refusal may leave the body unread, and hyper would then hang up unannounced.
                if has_body && !response.status().is_success() {
                    let close = HeaderValue::from_static("close");
                    response.headers_mut().insert(CONNECTION, close);
                }
                response
            })
        })
    });
    let mut connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(patience)
        .max_buf_size(MOST_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    let ended = tokio::select! {
        ended = &mut connection => ended,
        _ = stopping.changed() => {
            std::pin::Pin::new(&mut connection).graceful_shutdown();
            let _ = connection.await;
            return;
        }
    };

    let http1::Parts { io, read_buf, .. } = connection.into_parts();
    let stream = io.into_inner();
    match ended {
        Ok(()) => tokio::select! {
            _ = timeout(patience, drain(stream)) => {}
            _ = stopping.changed() => {}
        },
        Err(error) => {
            tracing::debug!(%error, "a connection ended early");
            // An idle client has asked nothing. One that isn't reading is not waited for.
            if error.is_timeout() && !read_buf.is_empty() {
                let _ = stream.try_write(headers_too_slow().as_bytes());
            }
        }
    }
}

/// Closing on a client that is still sending would reset it before it reads its answer.
async fn drain(mut stream: TcpStream) {
    let _ = io::copy(&mut stream, &mut io::sink()).await;
}

/// A whole response, since hyper sends none when a request's headers never finish.
fn headers_too_slow() -> String {
    let problem = Code::TooSlow.because("the headers took too long to arrive");
    let body = serde_json::json!(problem).to_string();
    format!(
        "HTTP/1.1 408 Request Timeout\r\ncontent-type: application/json\r\n\
         content-length: {}\r\nconnection: close\r\n\r\n{body}",
        body.len()
    )
}
