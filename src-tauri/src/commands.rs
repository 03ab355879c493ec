//! Each of the core's requests is a command of the same name. `subscribe` and hosting are the
//! shell's own.

use std::sync::PoisonError;

use adjoin_app::{AppError, Core};
use serde_json::{Value, json};
use tauri::{
    Manager, Runtime, State,
    async_runtime::spawn_blocking,
    ipc::{Channel, Invoke, InvokeBody, InvokeError, Response},
};

use crate::platform::Subscriber;

#[tauri::command]
fn subscribe(subscriber: State<'_, Subscriber>, channel: Channel<Value>) {
    *subscriber.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(channel);
}

pub fn handle<R: Runtime>(invoke: Invoke<R>) -> bool {
    if invoke.message.command() == "subscribe" {
        let handler: fn(Invoke<R>) -> bool = tauri::generate_handler![subscribe];
        return handler(invoke);
    }
    #[cfg(desktop)]
    if invoke.message.command().starts_with("hosting_") {
        let handler: fn(Invoke<R>) -> bool = tauri::generate_handler![
            crate::hosting::hosting_status,
            crate::hosting::hosting_start,
            crate::hosting::hosting_stop
        ];
        return handler(invoke);
    }
    let (name, webview) = (
        invoke.message.command().to_owned(),
        invoke.message.webview(),
    );
    let arguments = match invoke.message.payload() {
        InvokeBody::Json(json) => json.clone(),
        InvokeBody::Raw(bytes) => serde_json::from_slice(bytes).unwrap_or_default(),
    };
    let call = move || pollster::block_on(webview.state::<Core>().call(&name, arguments));
    invoke.resolver.respond_async(async {
        let answer = spawn_blocking(call).await;
        let answer = answer.unwrap_or_else(|panic| Err(json!(AppError::internal(panic))));
        answer.map(Response::new).map_err(InvokeError)
    });
    true
}
