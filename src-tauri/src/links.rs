//! Puts `adjoin:` links in the page's fragment, where it reads them as it does in a browser.

use std::sync::{Arc, Mutex, PoisonError};

use serde_json::json;
use tauri::{App, Manager, Runtime, Url, Webview, plugin::Builder, webview::PageLoadEvent};
use tauri_plugin_deep_link::DeepLink;

use crate::optional;

/// A link may come before there is a page to take it, or with the start of the app.
struct Mailbox<R: Runtime> {
    page: Option<Webview<R>>,
    link: Option<Url>,
}

impl<R: Runtime> Mailbox<R> {
    fn update(mailbox: &Mutex<Self>, change: impl FnOnce(&mut Self)) {
        let mut mailbox = mailbox.lock().unwrap_or_else(PoisonError::into_inner);
        change(&mut mailbox);
        let Some(page) = mailbox.page.clone() else {
            return;
        };
        let Some(link) = mailbox.link.take() else {
            return;
        };
        drop(mailbox);
        let script = format!("location.replace({})", json!(format!("#{link}")));
        if let Err(error) = page.eval(script) {
            log::warn!("a link could not be opened: {error}");
        }
    }
}

/// Call this before the app runs.
pub fn add_plugins<R: Runtime>(app: &App<R>) {
    optional::add(app, tauri_plugin_deep_link::init());
    let Some(links) = app.try_state::<DeepLink<R>>() else {
        return;
    };
    // A desktop's first link is in its arguments. A phone's comes as an event, like later ones.
    #[cfg(desktop)]
    let link = links
        .get_current()
        .ok()
        .flatten()
        .and_then(|mut all| all.pop());
    #[cfg(mobile)]
    let link = None;
    let mailbox = Arc::new(Mutex::new(Mailbox::<R> { page: None, link }));

    let for_links = Arc::clone(&mailbox);
    links.on_open_url(move |event| {
        Mailbox::update(&for_links, |mailbox| mailbox.link = event.urls().pop());
    });
    let watcher = Builder::<R>::new("links").on_page_load(move |page, load| {
        let is_there = load.event() == PageLoadEvent::Finished;
        Mailbox::update(&mailbox, |mailbox| {
            mailbox.page = is_there.then(|| page.clone());
        });
    });
    optional::add(app, watcher.build());
}
