//! "Host on this network": the web build and rooms, from the desktop app.
//!
//! It reads only the build and languages' packs, and its rooms are only in memory.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener},
    path::Path,
    sync::Arc,
    time::Duration,
};

use axum::{
    extract::{ConnectInfo, Request},
    http::StatusCode,
    middleware::map_request,
    response::Redirect,
    routing::get,
    serve::ListenerExt,
};
use serde::Serialize;
use tokio::runtime::{Builder, Runtime};

use crate::{Client, Limits, Memory, Packs, Rooms, cors, web};

/// The same each time if it is free, so that a guest's page finds what it has cached.
const PORT: u16 = 8738;

/// It serves until it is dropped. Neither that nor starting may be done inside a runtime.
pub struct LocalHost {
    runtime: Option<Runtime>,
    port: u16,
}

#[derive(Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum HostError {
    #[error("this computer is on no local network")]
    NoNetwork,
    #[error("this build of the app doesn't have the web build")]
    NoWebBuild,
    #[error("no port can be listened on")]
    CantListen,
}

impl LocalHost {
    pub fn start(interface: Ipv4Addr, build: &Path, packs: Packs) -> Result<Self, HostError> {
        Self::listen(interface, build, packs).map_err(|_| HostError::CantListen)
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    /// This computer's addresses on local networks, with the likeliest to be the guests' first.
    pub fn addresses() -> Vec<Ipv4Addr> {
        let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        interfaces.retain(|interface| interface.is_oper_up() && is_local(interface.ip()));
        let mut addresses =
            Vec::from_iter(
                interfaces
                    .iter()
                    .filter_map(|interface| match interface.ip() {
                        IpAddr::V4(address) => {
                            Some((unlikeliness(address, interface.is_p2p()), address))
                        }
                        IpAddr::V6(_) => None,
                    }),
            );
        addresses.sort();
        addresses.into_iter().map(|(_, address)| address).collect()
    }

    fn listen(interface: Ipv4Addr, build: &Path, packs: Packs) -> io::Result<Self> {
        let listener =
            TcpListener::bind((interface, PORT)).or_else(|_| TcpListener::bind((interface, 0)))?;
        listener.set_nonblocking(true)?;
        let port = listener.local_addr()?.port();
        // Its own, so that stopping leaves no task and no connection behind.
        let runtime = (Builder::new_multi_thread().worker_threads(2))
            .enable_all()
            .build()?;
        let entered = runtime.enter();
        let listener = tokio::net::TcpListener::from_std(listener)?;
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let rooms = Rooms::start(Arc::new(Memory::default()), Limits::DEFAULT, packs.clone());
        let router = web::router(Some(build), packs)
            .merge(web::english())
            .merge(rooms.routes().layer(cors()))
            .route("/", get(Redirect::temporary("play/")))
            .fallback(async |uri| web::short_link(&uri).ok_or(StatusCode::NOT_FOUND))
            .layer(map_request(admit));
        let service = router.into_make_service_with_connect_info::<SocketAddr>();
        runtime.spawn(axum::serve(listener, service).into_future());
        drop(entered);
        let runtime = Some(runtime);
        Ok(Self { runtime, port })
    }
}

impl Drop for LocalHost {
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_timeout(Duration::from_secs(1));
        }
    }
}

/// A computer may have a public address as well, and that is not "this network".
async fn admit(
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
) -> Result<Request, StatusCode> {
    request.extensions_mut().insert(Client(peer.ip()));
    let admitted = peer.ip().is_loopback() || is_local(peer.ip());
    admitted.then_some(request).ok_or(StatusCode::FORBIDDEN)
}

/// A tunnel is a VPN's. A computer is the first address of a network that it made itself, for
/// containers or virtual machines.
fn unlikeliness(address: Ipv4Addr, is_tunnel: bool) -> [bool; 4] {
    let [first, .., last] = address.octets();
    [is_tunnel, address.is_link_local(), last == 1, first != 192]
}

fn is_local(address: IpAddr) -> bool {
    matches!(address, IpAddr::V4(address) if address.is_private() || address.is_link_local())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_local_networks_count_and_a_routers_comes_first() {
        let local = |text: &str| is_local(text.parse().unwrap());
        assert!(["10.1.2.3", "172.20.10.2", "169.254.7.7"].map(local) == [true; 3]);
        assert!(["203.0.113.9", "172.32.0.1", "2001:db8::1"].map(local) == [false; 3]);
        let in_order = [
            ([192, 168, 1, 20], false),
            ([10, 0, 0, 7], false),
            ([192, 168, 56, 1], false),
            ([172, 17, 0, 1], false),
            ([192, 168, 9, 9], true),
        ];
        assert!(in_order.is_sorted_by_key(|(ip, tunnel)| unlikeliness((*ip).into(), *tunnel)));
    }
}
