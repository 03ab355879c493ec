use adjoin_online::{Address, Name};
use serde::{Deserialize, Serialize};
use serde_json::Map;
use ts_rs::TS;

use super::{OnlineApp, OnlineError, Reply};
use crate::{Fault, Section, blocks::BlocksPreferences};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct OnlineSettings {
    /// The address that the player chose.
    pub server: Option<String>,
    /// The one that this build uses otherwise.
    pub default_server: Option<String>,
    pub name: String,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Chosen {
    server: Option<String>,
}

impl Section for Chosen {
    const NAME: &'static str = "online";

    fn is_valid(&self) -> bool {
        self.server
            .iter()
            .all(|server| server.parse::<Address>().is_ok())
    }
}

fn default_server() -> Option<Address> {
    // Only Tauri's own variables get through Xcode, so `npm run ios` passes it as one.
    let built_in =
        option_env!("ADJOIN_DEFAULT_SERVER").or(option_env!("TAURI_ADJOIN_DEFAULT_SERVER"));
    built_in?.parse().ok()
}

impl OnlineApp<'_> {
    pub fn settings(self) -> Result<OnlineSettings, Fault> {
        Ok(OnlineSettings {
            server: self.app.preferences::<Chosen>()?.server,
            default_server: default_server().map(|server| server.to_string()),
            name: self.name()?,
        })
    }

    /// An empty address goes back to the default.
    pub fn set_server(self, address: &str) -> Reply<OnlineSettings> {
        let server = match address.trim() {
            "" => None,
            typed => Some(
                typed
                    .parse::<Address>()
                    .map_err(|cause| OnlineError::Address { cause })?,
            ),
        };
        self.set::<Chosen>("server", server.map(|server| server.to_string()))
    }

    pub fn set_name(self, name: String) -> Reply<OnlineSettings> {
        let name = Name::try_from(name).map_err(|_| OnlineError::BadName)?;
        let name = Some(name.as_str().to_owned()).filter(|name| !name.is_empty());
        self.set::<BlocksPreferences>("name", name)
    }

    pub(super) fn server(self) -> Result<Option<Address>, Fault> {
        let chosen = self.app.preferences::<Chosen>()?.server;
        Ok(chosen
            .and_then(|server| server.parse().ok())
            .or_else(default_server))
    }

    /// The app has one name for the player, which Destructo-Block keeps.
    pub(super) fn name(self) -> Result<String, Fault> {
        Ok(self
            .app
            .preferences::<BlocksPreferences>()?
            .name
            .unwrap_or_default())
    }

    fn set<S: Section>(self, field: &str, value: Option<String>) -> Reply<OnlineSettings> {
        self.app
            .set_preferences::<S>(Map::from_iter([(field.into(), value.into())]))?;
        Ok(self.settings()?)
    }
}
