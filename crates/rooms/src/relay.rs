//! A socket on one copy of the server, in a room that another owns.
//!
//! This writes and reads letters, and the database carries them. It must deliver them in order, or
//! else drop the [`Relay`]. Nothing is sent twice here: a line that breaks closes its socket, and
//! the page resumes as it does after any other drop.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex},
};

use adjoin_live::ClientMessage;
use axum::extract::ws::Utf8Bytes;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

use crate::{
    Code, CopyId, Rooms,
    line::{Door, Ending, Input, Outbox},
    lock,
    rooms::Tenure,
};

const MOST_NOTES: usize = 4096;
const LONGEST_QUEUE: usize = 200_000;

/// While it lives, this copy owns rooms under one lease. Dropping it closes them all, and every
/// relayed socket.
pub struct Relay {
    rooms: Rooms,
    post: Arc<Post>,
}

/// What this copy has to say to the others.
pub struct Letters {
    from: CopyId,
    queue: mpsc::UnboundedReceiver<(Link, Outgoing)>,
}

pub struct Post {
    pub copy: CopyId,
    queue: mpsc::UnboundedSender<(Link, Outgoing)>,
    /// `None` once the lease is over.
    links: Mutex<Option<Links>>,
}

/// The other copy, and the socket's number on whichever of the two has it.
type Link = (CopyId, u64);

#[derive(Default)]
struct Links {
    /// Our sockets in their rooms.
    ours: HashMap<Link, Outbox>,
    /// Their sockets in our rooms.
    theirs: HashMap<Link, mpsc::UnboundedSender<ClientMessage>>,
}

enum Outgoing {
    Note(Note),
    Text(Utf8Bytes),
}

#[derive(Serialize, Deserialize)]
struct Letter {
    from: CopyId,
    /// A message to a whole room is here once.
    texts: Vec<String>,
    notes: Vec<(u64, Note)>,
}

#[derive(Serialize, Deserialize)]
enum Note {
    Join(Code),
    /// As JSON, so that a newer copy's message spoils no more than itself.
    Say(String),
    Leave,
    /// One of the letter's texts.
    Tell(usize),
    End(Ending),
}

impl Rooms {
    /// From now on, rooms are claimed in the name of `copy`.
    pub fn share(&self, copy: CopyId) -> (Relay, Letters) {
        let (queue, waiting) = mpsc::unbounded_channel();
        let links = Mutex::new(Some(Links::default()));
        let post = Arc::new(Post { copy, queue, links });
        self.tenure.send_replace(Tenure::Leased(Arc::clone(&post)));
        let letters = Letters {
            from: copy,
            queue: waiting,
        };
        let rooms = self.clone();
        (Relay { rooms, post }, letters)
    }
}

impl Post {
    /// Passes on what one of our sockets does.
    pub fn forward(&self, owner: CopyId, code: Code, socket: u64, input: Input) {
        let (link, mut links) = ((owner, socket), lock(&self.links));
        let Some(links) = &mut *links else { return };
        let note = match input {
            Input::Joined(outbox) => {
                links.ours.insert(link, outbox);
                Note::Join(code)
            }
            Input::Said(message, _) => Note::Say(serde_json::json!(message).to_string()),
            Input::Left(_) => {
                links.ours.remove(&link);
                Note::Leave
            }
        };
        self.send(link, Outgoing::Note(note));
    }

    fn send(&self, link: Link, outgoing: Outgoing) {
        let _ = self.queue.send((link, outgoing));
    }
}

impl Relay {
    /// The copies that it has lines to.
    pub fn peers(&self) -> HashSet<CopyId> {
        let links = lock(&self.post.links);
        let links = (links.iter()).flat_map(|links| links.ours.keys().chain(links.theirs.keys()));
        links.map(|(copy, _)| *copy).collect()
    }

    /// Ends the lines to a copy whose lease is over.
    pub fn forget(&self, gone: CopyId) {
        if let Some(links) = &mut *lock(&self.post.links) {
            links.ours.retain(|(copy, _), _| *copy != gone);
            links.theirs.retain(|(copy, _), _| *copy != gone);
        }
    }

    /// False if it is no letter.
    pub fn receive(&self, letter: &str) -> bool {
        let (Ok(Letter { from, texts, notes }), Some(links)) =
            (serde_json::from_str(letter), &mut *lock(&self.post.links))
        else {
            return false;
        };
        let texts = Vec::from_iter(texts.into_iter().map(Utf8Bytes::from));
        for (socket, note) in notes {
            let link = (from, socket);
            match note {
                Note::Join(code) => {
                    let (says, said) = mpsc::unbounded_channel();
                    links.theirs.insert(link, says);
                    let (rooms, post) = (self.rooms.clone(), Arc::clone(&self.post));
                    tokio::spawn(async move {
                        let ending = visit(&rooms, &post, link, code, said).await.err();
                        let ending = ending.unwrap_or(Ending::Moved);
                        post.send(link, Outgoing::Note(Note::End(ending)));
                    });
                }
                Note::Say(json) => {
                    if let (Some(says), Ok(message)) =
                        (links.theirs.get(&link), serde_json::from_str(&json))
                    {
                        let _ = says.send(message);
                    }
                }
                Note::Leave => drop(links.theirs.remove(&link)),
                Note::Tell(text) => {
                    if let (Some(outbox), Some(text)) = (links.ours.get(&link), texts.get(text))
                        && outbox.is_too_slow_for(text.clone())
                    {
                        links.end(link, Ending::TooSlow);
                    }
                }
                Note::End(ending) => links.end(link, ending),
            }
        }
        true
    }
}

impl Links {
    fn end(&mut self, link: Link, ending: Ending) {
        if let Some(outbox) = self.ours.remove(&link) {
            outbox.end(ending);
        }
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.rooms.tenure.send_replace(Tenure::None);
        lock(&self.post.links).take();
    }
}

/// Stands in for another copy's socket, so that the room needn't know the difference.
async fn visit(
    rooms: &Rooms,
    post: &Post,
    link: Link,
    code: Code,
    mut said: mpsc::UnboundedReceiver<ClientMessage>,
) -> Result<(), Ending> {
    let door @ Door::Here(_) = rooms.find(code).await? else {
        return Err(Ending::Moved);
    };
    let (mut line, mut texts) = (rooms.line(door), Vec::new());
    loop {
        tokio::select! {
            message = said.recv() => match message {
                Some(message) => line.say(message),
                None => return Ok(()),
            },
            heard = line.hear(&mut texts) => {
                heard?;
                texts.drain(..).for_each(|text| post.send(link, Outgoing::Text(text)));
            }
        }
    }
}

impl Letters {
    /// One for each copy that there is news for. `None` if they are carried too slowly to catch up.
    pub async fn next(&mut self) -> Option<Vec<(CopyId, String)>> {
        let mut waiting = Vec::new();
        let count = self.queue.recv_many(&mut waiting, MOST_NOTES).await;
        if count == 0 || self.queue.len() > LONGEST_QUEUE {
            return None;
        }
        let (mut letters, mut places) = (HashMap::new(), HashMap::new());
        for ((to, socket), outgoing) in waiting {
            let Letter { texts, notes, .. } = letters.entry(to).or_insert_with(|| Letter {
                from: self.from,
                texts: Vec::new(),
                notes: Vec::new(),
            });
            let note = match outgoing {
                Outgoing::Note(note) => note,
                Outgoing::Text(text) => {
                    let place = places.entry((to, axum::body::Bytes::from(text.clone())));
                    Note::Tell(*place.or_insert_with(|| {
                        texts.push(text.to_string());
                        texts.len() - 1
                    }))
                }
            };
            notes.push((socket, note));
        }
        let write = |(to, letter)| Some((to, serde_json::to_string(&letter).ok()?));
        letters.into_iter().map(write).collect()
    }
}
