use adjoin_app::Fault;
use objc2::{msg_send, runtime::NSObject, runtime::NSObjectProtocol, sel};
use tauri::{Runtime, Webview};

// `UIInterfaceOrientationMask`. Info.plist narrows these further.
const PORTRAIT: usize = 0b00010;
const ALL: usize = 0b11110;

#[allow(unsafe_code)]
pub fn lock_portrait<R: Runtime>(webview: &Webview<R>, locked: bool) -> Result<(), Fault> {
    let mask = if locked { PORTRAIT } else { ALL };
    webview
        .with_webview(move |view| {
            // SAFETY: this runs on the main thread, while the window keeps its controller alive.
            let controller = unsafe { view.view_controller().cast::<NSObject>().as_ref() };
            let Some(controller) = controller else { return };
            // The setter is not UIKit's: Tauri's windowing library adds it to its controller.
            if controller.respondsToSelector(sel!(setSupportedInterfaceOrientations:)) {
                // SAFETY: the method exists, takes an NSUInteger mask and returns nothing.
                let () = unsafe { msg_send![controller, setSupportedInterfaceOrientations: mask] };
            }
            if controller.respondsToSelector(sel!(setNeedsUpdateOfSupportedInterfaceOrientations)) {
                // SAFETY: the method exists (from iOS 16), and takes and returns nothing.
                let () = unsafe {
                    msg_send![controller, setNeedsUpdateOfSupportedInterfaceOrientations]
                };
            }
        })
        .map_err(Fault::internal)
}
