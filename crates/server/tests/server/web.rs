//! The web build's files, and what lets a page on another origin use the leaderboard.

use std::{fs, process::Command};

use tempfile::TempDir;
use ureq::{
    Agent,
    http::{Request, Response},
};

use crate::rig::{Server, database::Database, for_tests, program};

const FOREVER: &str = "public, max-age=31536000, immutable";

/// A folder with a build in `web`, where each file holds its own name.
fn site() -> TempDir {
    let site = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    fs::create_dir_all(site.path().join("web/assets")).unwrap();
    for name in [
        "index.html",
        "sw.js",
        "manifest.webmanifest",
        "assets/core-1a2b.wasm",
    ] {
        for name in ["", ".br", ".gz"].map(|end| format!("{name}{end}")) {
            fs::write(site.path().join("web").join(&name), name).unwrap();
        }
    }
    site
}

fn serving(site: &TempDir, database: &Database, flags: &[&str]) -> Server {
    let web = site.path().join("web");
    let flags = [&["--web", web.to_str().unwrap()], flags].concat();
    Server::start_with(&database.place, &flags)
}

/// Follows no redirect, and keeps the headers.
fn fetch(server: &Server, line: &str, headers: &[(&str, &str)]) -> Response<String> {
    let (method, path) = line.split_once(' ').unwrap();
    let mut request = Request::builder()
        .method(method)
        .uri(format!("http://{}{path}", server.address));
    for (name, value) in headers {
        request = request.header(*name, *value);
    }
    let config = Agent::config_builder()
        .proxy(None)
        .http_status_as_error(false)
        .max_redirects(0);
    let response = config.build().new_agent().run(request.body(()).unwrap());
    (response.unwrap()).map(|mut body| body.read_to_string().unwrap())
}

fn header<'a>(response: &'a Response<String>, name: &str) -> &'a str {
    let value = response.headers().get(name);
    value.map_or("", |value| value.to_str().unwrap())
}

#[test]
fn files_come_compressed_with_their_types_and_lifetimes() {
    let (site, database) = (site(), Database::sqlite());
    // The files don't count against the limit.
    let server = serving(&site, &database, &["--rate-limit", "3"]);
    let manifest = "manifest.webmanifest";
    let wasm = "assets/core-1a2b.wasm";
    for (path, file, kind, lifetime) in [
        ("", "index.html", "text/html", "no-cache"),
        ("sw.js", "sw.js", "text/javascript", "no-cache"),
        (manifest, manifest, "application/manifest+json", "no-cache"),
        (wasm, wasm, "application/wasm", FOREVER),
    ] {
        for (accepted, encoding, end) in [
            ("gzip, deflate, br, zstd", "br", ".br"),
            ("gzip, deflate", "gzip", ".gz"),
            ("identity", "", ""),
        ] {
            let accepted = [("accept-encoding", accepted)];
            let got = fetch(&server, &format!("GET /play/{path}"), &accepted);
            assert_eq!(*got.body(), format!("{file}{end}"));
            assert_eq!(
                ["content-type", "content-encoding", "cache-control", "vary"]
                    .map(|name| header(&got, name)),
                [kind, encoding, lifetime, "accept-encoding"]
            );
            assert!(header(&got, "content-security-policy").starts_with("default-src 'none';"));
        }
    }

    let missing = fetch(&server, "GET /play/assets/core-ffff.wasm", &[]);
    assert_eq!(missing.status(), 404);
    assert_eq!(header(&missing, "cache-control"), "no-cache");
    let newer = [("if-modified-since", "Fri, 01 Jan 2100 00:00:00 GMT")];
    assert_eq!(fetch(&server, "GET /play/", &newer).body(), "index.html");

    let boards = fetch(&server, "GET /", &[]).into_body();
    assert!(boards.contains(r#"<a href="play/">"#), "{boards}");
    server.get("/sw.js").expect(404, "notFound");
    server.get("/v1/boards/blocks").ok();
}

#[test]
fn a_link_that_lost_its_slash_or_its_hash_still_arrives() {
    let (site, database) = (site(), Database::sqlite());
    let server = serving(&site, &database, &[]);
    for (path, location) in [
        ("/play", "play/"),
        ("/play/%23/c/ADJ1-0A2BC", "./../../#/c/ADJ1-0A2BC"),
        ("/play/%23%2Fc%2FADJ1", "./#%2Fc%2FADJ1"),
    ] {
        let got = fetch(&server, &format!("GET {path}"), &[]);
        assert!(got.status().is_redirection(), "{path}");
        assert_eq!(header(&got, "location"), location);
    }
}

#[test]
fn nothing_outside_the_folder_is_served() {
    let (site, database) = (site(), Database::sqlite());
    let outside = site.path().join("outside.txt");
    fs::write(&outside, "outside").unwrap();
    let server = serving(&site, &database, &[]);
    for path in [
        "../outside.txt",
        "%2e%2e/outside.txt",
        "assets/..%2f..%2foutside.txt",
        "..%5coutside.txt",
        &outside.to_str().unwrap().replace(' ', "%20"),
        "assets/",
    ] {
        let got = fetch(&server, &format!("GET /play/{path}"), &[]);
        assert_eq!((got.status().as_u16(), &**got.body()), (404, ""), "{path}");
    }
}

#[test]
fn the_build_is_found_beside_the_program_and_its_absence_is_explained() {
    let (site, database) = (site(), Database::sqlite());
    let original = program();
    let beside = site.path().join("adjoin-server.exe");
    fs::hard_link(original.get_program(), &beside).unwrap();
    let launch = |flags: &[&str]| {
        let mut command = for_tests(Command::new(&beside));
        command.args(["--database", &database.place]).args(flags);
        Server::launch(command)
    };
    assert_eq!(launch(&[]).unwrap().get("/play/").ok(), "index.html");

    let refusal = launch(&["--web", site.path().to_str().unwrap()]).err();
    assert!(refusal.unwrap().contains("has no index.html"));

    fs::remove_dir_all(site.path().join("web")).unwrap();
    let server = launch(&[]).unwrap();
    assert!(!fetch(&server, "GET /", &[]).body().contains("play/"));
    let absent = fetch(&server, "GET /play/", &[]);
    assert_eq!(absent.status(), 404);
    assert!(absent.body().contains("Play this in the Adjoin app"));
}

#[test]
fn a_page_on_another_origin_can_read_every_answer() {
    let database = Database::sqlite();
    let server = Server::start_with(&database.place, &["--rate-limit", "4"]);
    let origin = ("origin", "https://pages.example");
    for (line, status) in [
        ("GET /v1/boards/blocks", 200),
        ("GET /v1/boards/blocks/me", 401),
        ("GET /v1/nothing", 404),
        ("GET /v1/scores", 405),
        ("GET /v1/boards/blocks", 429),
    ] {
        let got = fetch(&server, line, &[origin]);
        assert_eq!(got.status(), status, "{line}");
        assert_eq!(header(&got, "access-control-allow-origin"), "*");
        assert_eq!(header(&got, "access-control-expose-headers"), "retry-after");
        assert_eq!(header(&got, "access-control-allow-credentials"), "");
    }

    // Even over the limit, or the page would never learn that it is.
    let asking = [origin, ("access-control-request-method", "DELETE")];
    let preflight = fetch(&server, "OPTIONS /v1/scores", &asking);
    assert_eq!(preflight.status(), 200);
    assert_eq!(
        ["origin", "methods", "headers"]
            .map(|name| header(&preflight, &format!("access-control-allow-{name}"))),
        ["*", "GET,POST,DELETE", "authorization,content-type"]
    );
}
