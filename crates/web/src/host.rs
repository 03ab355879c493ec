//! What the worker provides. `ui/src/web/host.ts` says what each does.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "#host")]
extern "C" {
    #[wasm_bindgen(js_name = monotonicMs)]
    pub fn monotonic_ms() -> f64;
    pub fn random(bytes: usize) -> Vec<u8>;
    pub async fn sleep(ms: f64);
    pub fn publish(event: &str);
    pub fn panicked(message: &str);

    pub type Answer;
    #[wasm_bindgen(method, getter)]
    pub fn status(this: &Answer) -> u16;
    #[wasm_bindgen(method, getter)]
    pub fn body(this: &Answer) -> Option<Vec<u8>>;
    #[wasm_bindgen(catch)]
    pub async fn send(
        method: &str,
        url: &str,
        headers: &str,
        body: Uint8Array,
        patience_ms: u32,
        most_bytes: u32,
    ) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = readPack)]
    pub async fn read_pack(name: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = chosenSize)]
    pub fn chosen_size() -> Option<f64>;
    #[wasm_bindgen(catch, js_name = readChosen)]
    pub fn read_chosen(at: f64, length: usize) -> Result<Vec<u8>, JsValue>;
    #[wasm_bindgen(js_name = toBlob)]
    pub fn to_blob(bytes: &[u8]) -> JsValue;
    pub fn download(name: &str, parts: Vec<JsValue>);
    #[wasm_bindgen(js_name = isJobCancelled)]
    pub fn is_job_cancelled() -> bool;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn warn(message: &str);
}

pub struct Console;

impl log::Log for Console {
    fn enabled(&self, _: &log::Metadata<'_>) -> bool {
        true
    }

    fn log(&self, record: &log::Record<'_>) {
        warn(&record.args().to_string());
    }

    fn flush(&self) {}
}
