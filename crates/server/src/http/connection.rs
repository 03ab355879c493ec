//! One client's connection, from its first request to hanging up.
//!
//! `axum::serve` gives hyper no timer, so it would wait for headers for ever, and it has no limit
//! on connections. `tower-http` sees only requests whose headers have arrived, and its time-out
//! for a body starts again with every byte.

use std::{net::SocketAddr, time::Duration};

use adjoin_online::ErrorCode;
use axum::{Router, extract::ConnectInfo};
use hyper::{Request, body::Incoming, server::conn::http1, service::Service as _};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{io, net::TcpStream, sync::watch, time::timeout};
use tokio_io_timeout::TimeoutWriter;

const MOST_HEADER_BYTES: usize = 64 * 1024;

/// Answers requests until the client leaves or falls silent. Once `stopping` changes, it finishes
/// the request in hand.
pub async fn serve(
    stream: TcpStream,
    peer: SocketAddr,
    router: Router,
    request_timeout: Duration,
    mut stopping: watch::Receiver<()>,
) {
    let router = TowerToHyperService::new(router);
    let service = hyper::service::service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let _ = stream.set_nodelay(true);
    // A client that stops reading would otherwise hold its connection for good.
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(request_timeout));
    let mut connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(request_timeout)
        .max_buf_size(MOST_HEADER_BYTES)
        .serve_connection(TokioIo::new(Box::pin(stream)), service)
        .with_upgrades();
    let ended = tokio::select! {
        ended = &mut connection => ended,
        _ = stopping.changed() => {
            std::pin::Pin::new(&mut connection).graceful_shutdown();
            let _ = connection.await;
            return;
        }
    };

    // A WebSocket has taken the stream away.
    let Some(parts) = connection.into_parts() else {
        return;
    };
    let (mut stream, mut sink) = (parts.io.into_inner(), io::sink());
    match ended {
        // Closing on a client that is still sending would reset it before it reads its answer.
        Ok(()) => tokio::select! {
            _ = timeout(request_timeout, io::copy(&mut stream, &mut sink)) => {}
            _ = stopping.changed() => {}
        },
        Err(error) => {
            tracing::debug!(%error, "a connection ended early");
            // An idle client has asked nothing. One that isn't reading is not waited for.
            if error.is_timeout() && !parts.read_buf.is_empty() {
                let _ = stream.get_ref().try_write(headers_too_slow().as_bytes());
            }
        }
    }
}

/// A whole response, since hyper sends none when a request's headers never finish.
fn headers_too_slow() -> String {
    let error = ErrorCode::TooSlow.because("the headers took too long to arrive");
    let body = serde_json::json!(error).to_string();
    format!(
        "HTTP/1.1 408 Request Timeout\r\ncontent-type: application/json\r\n\
         access-control-allow-origin: *\r\ncontent-length: {}\r\nconnection: close\r\n\r\n{body}",
        body.len()
    )
}
