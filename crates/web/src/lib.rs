//! The core in a browser.
