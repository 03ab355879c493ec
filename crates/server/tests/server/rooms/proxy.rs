//! A bad network, between pages and a server.

use std::{
    io::{Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    thread,
    time::Duration,
};

use adjoin_game::{Rng, Seed};

pub struct Proxy {
    pub address: String,
    pub faults: Arc<Faults>,
}

#[derive(Default)]
pub struct Faults {
    /// Connections that ended in the middle of a message.
    pub cuts: AtomicUsize,
    /// Those on which one direction went silent, with no word to either end.
    pub drops: AtomicUsize,
}

impl Proxy {
    pub fn to(server: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let (server, faults) = (server.to_owned(), Arc::<Faults>::default());
        let counted = Arc::clone(&faults);
        thread::spawn(move || {
            for (number, page) in (0..).zip(listener.incoming().flatten()) {
                let server = TcpStream::connect(&server).unwrap();
                for (way, (from, to)) in (0..).zip([(&page, &server), (&server, &page)]) {
                    let (from, to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                    let (luck, faults) =
                        (Rng::new(Seed(1), [number, way, 0]), Arc::clone(&counted));
                    thread::spawn(move || carry(from, to, luck, &faults));
                }
            }
        });
        Self { address, faults }
    }
}

/// Every piece is late, and is split in two.
fn carry(mut from: TcpStream, mut to: TcpStream, mut luck: Rng, faults: &Faults) {
    to.set_nodelay(true).unwrap();
    let mut buffer = [0; 16 * 1024];
    while let Ok(count @ 1..) = from.read(&mut buffer) {
        let (head, tail) = buffer[..count].split_at(luck.index(count));
        thread::sleep(Duration::from_millis(luck.index(15) as u64));
        let _ = to.write_all(head);
        match luck.index(16) {
            0 => {
                faults.cuts.fetch_add(1, SeqCst);
                break;
            }
            1 => {
                faults.drops.fetch_add(1, SeqCst);
                let _ = std::io::copy(&mut from, &mut std::io::sink());
                return;
            }
            _ => drop(to.write_all(tail)),
        }
    }
    for stream in [from, to] {
        let _ = stream.shutdown(Shutdown::Both);
    }
}
