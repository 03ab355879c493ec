//! What the page may ask. One declaration gives a request its name, arguments, reply, handler and
//! TypeScript.

/// Declares an area's requests. A body gets the [`App`], may use `?` and `.await`, and gives the reply.
macro_rules! requests {
    (
        type Error = $error:ty;
        $(
            $(#[doc = $doc:literal])*
            fn $name:ident($app:ident $(, $argument:ident: $type:ty)* $(,)?) -> $reply:ty $body:block
        )*
    ) => {
        pub const REQUESTS: &[(&str, crate::requests::Handler)] = &[$(
            (stringify!($name), |$app, arguments| {
                #[derive(serde::Deserialize)]
                #[serde(rename_all = "camelCase", deny_unknown_fields)]
                struct Arguments { $($argument: $type,)* }

                Box::pin(crate::requests::answer::<$reply, $error>(async move {
                    let Arguments { $($argument,)* } = crate::requests::parse(arguments)?;
                    let reply = $body;
                    Ok(reply)
                }))
            }),
        )*];

        pub fn declare(file: &mut crate::requests::typescript::File) {
            $(
                let arguments = [$((stringify!($argument), file.name::<$type>()),)*];
                let reply = file.name::<$reply>();
                file.request(stringify!($name), &[$($doc,)*], &arguments, &reply);
            )*
            file.error = file.name::<$error>();
        }
    };
}

mod parts;
mod shell;
pub(crate) mod typescript;

use std::sync::{Arc, Mutex};

use adjoin_online::Pending;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{App, AppError, AppEvent, Platform, lock};
pub use parts::Request;

/// The reply's JSON, or the error's.
type Answer = Result<String, Value>;
pub(crate) type Handler = for<'a> fn(&'a App, Value) -> Pending<'a, Answer>;

macro_rules! areas {
    ($($name:literal: $($module:ident)::+,)*) => {
        const REQUESTS: &[&[(&str, Handler)]] = &[$($($module)::+::REQUESTS,)*];

        /// The files of `ui/src/bindings`, by name.
        pub fn bindings() -> Vec<(&'static str, String)> {
            let mut files = vec![$(typescript::File::new($name, $($module)::+::declare),)*];
            files[0].name::<AppEvent>();
            // No request gives the page a room's messages.
            for file in files.iter_mut().filter(|file| file.area == "live") {
                file.name::<adjoin_live::ServerMessage>();
            }
            typescript::write(files)
        }
    };
}

areas! {
    "shell": shell,
    "blocks": crate::blocks::requests,
    "daily": crate::daily::requests,
    "data": crate::data::requests,
    "ice": crate::ice::requests,
    "live": crate::live::requests,
    "lists": crate::words::lists::requests,
    "online": crate::online::requests,
    "packs": crate::packs::requests,
    "words": crate::words::requests,
}

pub fn request_names() -> impl Iterator<Item = &'static str> {
    REQUESTS.iter().copied().flatten().map(|&(name, _)| name)
}

/// What a shell holds. It opens the data at the first request. If that fails, the request says why
/// and the next one tries again, so that there is always a window in which to say it.
pub struct Core {
    platform: Arc<dyn Platform>,
    app: Mutex<Option<Arc<App>>>,
}

impl Core {
    pub fn new(platform: Arc<dyn Platform>) -> Self {
        Self {
            platform,
            app: Mutex::default(),
        }
    }

    pub fn app(&self) -> Result<Arc<App>, AppError> {
        match &mut *lock(&self.app) {
            Some(app) => Ok(Arc::clone(app)),
            slot => Ok(Arc::clone(
                slot.insert(App::open(Arc::clone(&self.platform))?),
            )),
        }
    }

    /// Makes the tables that a first game of Words would wait for. A browser has to fetch them first.
    #[cfg(not(target_family = "wasm"))]
    pub fn warm_up() {
        adjoin_letters::Tables::make();
    }

    /// Requests may overlap. One may take long, so none should run on a window's own thread.
    pub async fn call(&self, name: &str, arguments: Value) -> Answer {
        let request = Request::early(name).map_or_else(|| Request::late(name), Ok);
        (self.answer(request.map_err(|error| json!(error))?, arguments)).await
    }

    /// The same, for a shell that looks for the request itself.
    pub async fn answer(&self, Request { name, handler }: Request, arguments: Value) -> Answer {
        let is_first = lock(&self.app).is_none();
        let loaded = crate::packs::english::load_for(name, is_first, &*self.platform).await;
        let has_made_tables = loaded.map_err(|error| json!(error))?;
        let app = self.app().map_err(|error| json!(error))?;
        if has_made_tables {
            app.keep_tables();
        }
        handler(&app, arguments).await
    }

    /// See [`App::suspend`].
    pub fn suspend(&self) {
        let app = lock(&self.app).clone();
        if let Some(Err(error)) = app.map(|app| app.suspend()) {
            log::error!("the game could not be paused: {error}");
        }
    }

    /// See [`App::unstored_game`].
    pub fn unstored_game(&self) -> Option<String> {
        lock(&self.app).clone()?.unstored_game()
    }
}

pub(crate) fn parse<A: DeserializeOwned>(arguments: Value) -> Result<A, AppError> {
    serde_json::from_value(arguments).map_err(|error| AppError::BadRequest {
        detail: error.to_string(),
    })
}

pub(crate) async fn answer<T: Serialize, E: Serialize>(
    work: impl Future<Output = Result<T, E>>,
) -> Answer {
    let reply = work.await.map_err(|error| json!(error))?;
    serde_json::to_string(&reply).map_err(|error| json!(AppError::internal(error)))
}
