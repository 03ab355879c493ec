//! Lets the browser tests call the real core: `bridge FOLDER`, then a JSON line a call on
//! standard input, and a line a reply or event on standard output. It is in no shipped binary.
#![allow(clippy::unwrap_used)]

#[path = "../tests/rig/mod.rs"]
mod rig;

use std::{error::Error, path::PathBuf};

use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
struct Call {
    id: u64,
    command: String,
    args: Value,
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args_os().nth(1).ok_or("usage: bridge FOLDER")?;
    let listener = |event| println!("{}", json!({ "event": event }));
    let rig = &rig::Rig::open(&PathBuf::from(folder), true, Box::new(listener));
    std::thread::scope(|threads| {
        for line in std::io::stdin().lines() {
            let Call { id, command, args } = serde_json::from_str(&line?)?;
            // A thread each, since real commands overlap too.
            threads.spawn(move || {
                let reply = match (command.as_str(), args["ms"].as_i64(), args["time"].as_str()) {
                    ("test:set_time", _, Some(time)) => Ok(json!(rig.set_time(time))),
                    ("test:pass_time", Some(ms), _) => Ok(json!(rig.pass_time(ms.unsigned_abs()))),
                    ("test:shift_date", Some(ms), _) => Ok(json!(rig.shift_date(ms))),
                    ("test:seed", ..) => Ok(json!(adjoin_native::seed().unwrap())),
                    ("test:computer_move", ..) => computer_move(rig, &args),
                    _ => rig.call(&command, args),
                };
                match reply {
                    Ok(value) => println!("{}", json!({ "id": id, "value": value })),
                    Err(error) => println!("{}", json!({ "id": id, "error": error })),
                }
            });
        }
        Ok(())
    })
}

fn computer_move(rig: &rig::Rig, args: &Value) -> Result<Value, Value> {
    let (app, turn) = (
        rig.core.app().unwrap(),
        Deserialize::deserialize(&args["turn"]).unwrap(),
    );
    let moved = app.ice().games().move_computer(turn);
    moved
        .map(|frame| json!(frame))
        .map_err(|error| json!(error))
}
