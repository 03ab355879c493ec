use tauri::{AppHandle, Manager, RunEvent, Runtime};

use crate::host::Host;

/// Stops the clock when the app closes or is suspended: a phone may then kill it without notice.
pub fn on_event<R: Runtime>(handle: &AppHandle<R>, event: RunEvent) {
    match event {
        RunEvent::Exit => handle.state::<Host>().suspend(),
        #[cfg(mobile)]
        RunEvent::WindowEvent {
            event: tauri::WindowEvent::Suspended,
            ..
        } => handle.state::<Host>().suspend(),
        _ => {}
    }
}
