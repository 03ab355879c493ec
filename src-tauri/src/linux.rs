//! What WebKitGTK needs to be told.

use std::path::Path;

use gtk::{gdk::EventType, glib::Propagation, prelude::WidgetExt};
use tauri::{Runtime, plugin::TauriPlugin};
use webkit2gtk::{HardwareAccelerationPolicy, SettingsExt, WebView, WebViewExt};

pub fn plugin<R: Runtime>() -> TauriPlugin<R> {
    tauri::plugin::Builder::new("webkitgtk")
        .on_webview_ready(|webview| {
            if let Err(error) = webview.with_webview(|view| adjust(&view.inner())) {
                log::warn!("the web view could not be set up: {error}");
            }
        })
        .build()
}

fn adjust(view: &WebView) {
    // It zooms on a touchpad's pinch without asking the page.
    view.connect_event(|_, event| match event.event_type() {
        EventType::TouchpadPinch => Propagation::Stop,
        _ => Propagation::Proceed,
    });
    // It would emulate one, at a quarter of the frame rate and half as much memory again.
    if !has_gpu()
        && let Some(settings) = WebViewExt::settings(view)
    {
        settings.set_hardware_acceleration_policy(HardwareAccelerationPolicy::Never);
    }
}

fn has_gpu() -> bool {
    let mut devices = Path::new("/dev/dri")
        .read_dir()
        .into_iter()
        .flatten()
        .flatten();
    // NVIDIA's own driver, and Windows' Linux subsystem, may have no render node.
    devices.any(|device| {
        device
            .file_name()
            .as_encoded_bytes()
            .starts_with(b"renderD")
    }) || ["/dev/nvidiactl", "/dev/dxg"]
        .iter()
        .any(|device| Path::new(device).exists())
}
