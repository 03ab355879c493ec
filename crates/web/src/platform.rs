//! The core's [`Platform`], from the worker.

use std::{
    io::{self, BufReader, BufWriter, Read, Write},
    path::PathBuf,
};

use adjoin_app::{AppEvent, Platform, Reader, Task, Writer};
use adjoin_game::Seed;
use adjoin_online::{ClientError, Http, HttpRequest, HttpResponse, Pending};
use jiff::{
    Timestamp, Zoned,
    tz::{Offset, TimeZone},
};
use js_sys::{Date, Uint8Array};
use serde_json::json;
use wasm_bindgen::{JsCast, JsValue};

use crate::host;

/// How much of a file crosses to or from the browser at a time.
const PART_BYTES: usize = 1 << 20;

pub struct WebPlatform;

impl Http for WebPlatform {
    fn fetch(&self, request: HttpRequest) -> Pending<'_, Result<HttpResponse, ClientError>> {
        Box::pin(async {
            let (head, body) = request.http.into_parts();
            let headers = head.headers.iter();
            let headers = headers.map(|(name, value)| json!([name.as_str(), value.to_str().ok()]));
            let answer = host::send(
                head.method.as_str(),
                &head.uri.to_string(),
                &serde_json::Value::from_iter(headers).to_string(),
                Uint8Array::from(&body[..]),
                HttpRequest::PATIENCE.as_millis() as u32,
                HttpRequest::MOST_BYTES as u32,
            )
            .await;
            let answer: host::Answer = (answer.or(Err(ClientError::Unreachable))?).unchecked_into();
            let mut response = HttpResponse::new(answer.body().ok_or(ClientError::Nonsense)?);
            *response.status_mut() = answer.status().try_into().or(Err(ClientError::Nonsense))?;
            Ok(response)
        })
    }
}

impl Platform for WebPlatform {
    fn monotonic_ms(&self) -> u64 {
        host::monotonic_ms() as u64
    }

    /// Only today's offset is needed, which spares the download a time zone database.
    fn now(&self) -> Zoned {
        let now = Date::new_0();
        let offset = Offset::from_seconds((now.get_timezone_offset() * -60.0) as i32);
        let time = Timestamp::from_millisecond(now.get_time() as i64).unwrap_or_default();
        time.to_zoned(TimeZone::fixed(offset.unwrap_or(Offset::UTC)))
    }

    fn random(&self) -> io::Result<u128> {
        random().map(u128::from_le_bytes)
    }

    fn seed(&self) -> io::Result<Seed> {
        random().map(u64::from_le_bytes).map(Seed)
    }

    fn data_folder(&self) -> io::Result<PathBuf> {
        Ok("data".into())
    }

    fn run_after(&self, ms: u64, task: Task) {
        wasm_bindgen_futures::spawn_local(async move {
            host::sleep(ms as f64).await;
            task().await;
        });
    }

    fn breathe(&self) -> Pending<'_, ()> {
        Box::pin(host::sleep(0.0))
    }

    fn publish(&self, event: &AppEvent) {
        if let Ok(json) = serde_json::to_string(event) {
            host::publish(&json);
        }
    }

    fn open_file<'a>(&'a self, read: Reader<'a>) -> Pending<'a, io::Result<()>> {
        Box::pin(async {
            if let Some(size) = host::chosen_size() {
                let mut file = BufReader::with_capacity(PART_BYTES, Chosen { at: 0.0 });
                read(&mut file, Some(size as u64));
            }
            Ok(())
        })
    }

    fn save_file<'a>(&'a self, name: &'a str, write: Writer<'a>) -> Pending<'a, io::Result<bool>> {
        Box::pin(async move {
            let mut file = BufWriter::with_capacity(PART_BYTES, Blobs(Vec::new()));
            write(&mut file)?;
            file.flush()?;
            host::download(name, file.into_parts().0.0);
            Ok(true)
        })
    }

    fn is_job_cancelled(&self) -> bool {
        host::is_job_cancelled()
    }

    fn read_pack(&self, name: &str) -> Pending<'_, io::Result<Vec<u8>>> {
        let name = name.to_owned();
        Box::pin(async move {
            let bytes = host::read_pack(&name).await.map_err(cause)?;
            Ok(bytes.unchecked_into::<Uint8Array>().to_vec())
        })
    }
}

/// The file that the player chose.
struct Chosen {
    at: f64,
}

impl Read for Chosen {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = host::read_chosen(self.at, buffer.len()).map_err(cause)?;
        self.at += bytes.len() as f64;
        (&bytes[..]).read(buffer)
    }
}

/// A file in parts, which the browser may keep on disk.
struct Blobs(Vec<JsValue>);

impl Write for Blobs {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.push(host::to_blob(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn random<const N: usize>() -> io::Result<[u8; N]> {
    (host::random(N).try_into()).or(Err(io::ErrorKind::Other.into()))
}

fn cause(error: JsValue) -> io::Error {
    io::Error::other(String::from(js_sys::Error::from(error).message()))
}
