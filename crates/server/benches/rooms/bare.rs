//! The baseline: the same WebSocket library passing each word on to its whole room as one row of
//! standings, with no rules and no storage. Its first message names the room and the player.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio::{
    net::{TcpSocket, TcpStream},
    sync::broadcast,
};
use tokio_tungstenite::{accept_async_with_config, tungstenite::Message};

use crate::crowd::small_buffers;

type Rooms = Arc<Mutex<HashMap<usize, broadcast::Sender<Message>>>>;

#[tokio::main]
pub async fn serve() {
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let listener = socket.listen(4096).unwrap();
    eprintln!("{}", json!({ "address": listener.local_addr().unwrap() }));
    let rooms = Rooms::default();
    while let Ok((stream, _)) = listener.accept().await {
        tokio::spawn(converse(stream, Arc::clone(&rooms)));
    }
}

async fn converse(stream: TcpStream, rooms: Rooms) -> Option<()> {
    stream.set_nodelay(true).ok()?;
    let socket = accept_async_with_config(stream, Some(small_buffers())).await;
    let mut socket = socket.ok()?;
    let hello = socket.next().await?.ok()?.into_text().ok()?;
    let (room, id): (usize, usize) = serde_json::from_str(&hello).ok()?;
    let open = || broadcast::Sender::new(1024);
    let room = rooms.lock().ok()?.entry(room).or_insert_with(open).clone();
    let (mut news, mut count) = (room.subscribe(), 0);
    socket.send(Message::text("{}")).await.ok()?;
    loop {
        tokio::select! {
            message = socket.next() => {
                if message?.ok()?.to_text().ok()?.contains("ping") {
                    socket.send(Message::text(r#"{"kind":"pong"}"#)).await.ok()?;
                    continue;
                }
                count += 1;
                let row = format!(r#"{{"id":{id},"count":{count}}}"#);
                let standings = format!(r#"{{"kind":"standings","leaders":[{row}]}}"#);
                room.send(Message::text(standings)).ok()?;
            }
            message = news.recv() => {
                socket.feed(message.ok()?).await.ok()?;
                while let Ok(message) = news.try_recv() {
                    socket.feed(message).await.ok()?;
                }
                socket.flush().await.ok()?;
            }
        }
    }
}
