//! One declaration of a command makes both its Tauri handler and its TypeScript type.

use adjoin_app::{App, Fault};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use tauri::{
    Manager, Runtime, Webview,
    ipc::{InvokeBody, Request, Response},
};
use ts_rs::TS;

use crate::host::Host;

/// Declares an area's commands. A body runs off the main thread, gets the [`App`] (and the
/// webview, as `app @ webview`), and gives a `Result` whose error converts to the area's.
macro_rules! commands {
    (
        type Error = $error:ty;
        $(
            $(#[doc = $doc:literal])*
            fn $name:ident($app:ident $(@ $webview:ident)? $(, $argument:ident: $type:ty)* $(,)?)
                -> $reply:ty $body:block
        )*
    ) => {
        $(
            $(#[doc = $doc])*
            #[tauri::command]
            async fn $name<R: tauri::Runtime>(
                webview: tauri::Webview<R>,
                request: tauri::ipc::Request<'_>,
            ) -> Result<tauri::ipc::Response, $error> {
                #[derive(serde::Deserialize)]
                #[serde(rename_all = "camelCase", deny_unknown_fields)]
                struct Arguments { $($argument: $type,)* }

                let Arguments { $($argument,)* } = super::declare::arguments(&request)?;
                $(let $webview = webview.clone();)?
                super::declare::answer(webview, move |$app| {
                    let reply: Result<$reply, _> = $body;
                    reply.map_err(<$error>::from)
                })
                .await
            }
        )*

        pub const NAMES: &[&str] = &[$(stringify!($name),)*];

        pub fn handle<R: tauri::Runtime>(invoke: tauri::ipc::Invoke<R>) -> bool {
            let handler: fn(tauri::ipc::Invoke<R>) -> bool = tauri::generate_handler![$($name,)*];
            handler(invoke)
        }

        pub fn bindings() -> String {
            let mut file = super::typescript::File::default();
            $(
                let arguments = [$((stringify!($argument), file.name::<$type>()),)*];
                let reply = file.name::<$reply>();
                file.command(stringify!($name), &[$($doc,)*], &arguments, &reply);
            )*
            let error = file.name::<$error>();
            file.finish(&error)
        }
    };
}

/// Some of a preference section's fields, by name.
#[derive(Deserialize, TS)]
#[serde(transparent)]
#[ts(type = "Partial<S>")]
pub struct Changes<S: TS>(
    pub Map<String, Value>,
    #[serde(skip)] std::marker::PhantomData<S>,
);

/// Reads a call's arguments. Tauri's own reader would answer a malformed one with bare text.
pub fn arguments<A: DeserializeOwned>(request: &Request<'_>) -> Result<A, Fault> {
    match request.body() {
        InvokeBody::Json(json) => A::deserialize(json),
        InvokeBody::Raw(bytes) => serde_json::from_slice(bytes),
    }
    .map_err(|error| Fault::BadRequest {
        detail: error.to_string(),
    })
}

pub async fn answer<R: Runtime, T: Serialize, E: From<Fault> + Send + 'static>(
    webview: Webview<R>,
    work: impl FnOnce(&App) -> Result<T, E> + Send + 'static,
) -> Result<Response, E> {
    let work = move || {
        let app = webview.state::<Host>().app(webview.app_handle())?;
        let json = serde_json::to_string(&work(&app)?).map_err(Fault::internal)?;
        Ok(Response::new(json))
    };
    let finished = tauri::async_runtime::spawn_blocking(work).await;
    finished.map_err(Fault::internal)?
}
