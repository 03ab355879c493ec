use adjoin_app::Fault;

use crate::device::{self, Haptic};

commands! {
    type Error = Fault;

    /// Holds a phone's screen upright, or lets it turn again. It does nothing on a desktop.
    fn platform_lock_portrait(_app @ webview, locked: bool) -> () {
        device::lock_portrait(&webview, locked)
    }
    /// Vibrates a phone. It does nothing on a desktop.
    fn platform_haptic(_app @ webview, kind: Haptic) -> () { device::haptic(&webview, kind) }
}
