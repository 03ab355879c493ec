use std::{fs, net::Ipv4Addr};

use adjoin_letters::{Language, packs_folder};
use adjoin_rooms::{LocalHost, Packs};
use serde_json::json;
use tempfile::TempDir;

use super::{
    gather, make_room,
    page::{Gone, NAME, Page, Socket, new_secret},
    plays, start,
};
use crate::{
    eventually,
    rig::{Server, database::Database, live},
};

on_both_databases! {
    a_room_is_found_by_its_code_which_no_log_has,
    a_room_is_deleted_a_day_after_its_last_use,
}

fn get(url: &str) -> (u16, String) {
    let config = ureq::Agent::config_builder()
        .proxy(None)
        .http_status_as_error(false)
        .max_redirects(0);
    let response = config.build().new_agent().get(url).call().unwrap();
    let location = response.headers().get("location");
    let location = location.map_or("", |location| location.to_str().unwrap());
    (response.status().as_u16(), location.into())
}

fn a_room_is_found_by_its_code_which_no_log_has(database: &Database) {
    let server = Server::start(database);
    let mut host = Page::host(&server.address);
    let code = host.code.clone();
    let typed = format!("{}-{}", &code[..3], &code[3..]).to_lowercase();
    let found = server.get(&format!("/v1/rooms/{typed}")).ok();
    assert_eq!(found, json!({ "code": code }));
    let guest = Page::join(&server.address, &typed, "player");
    assert_eq!(guest.welcome["lobby"]["host"], host.id());
    assert_eq!(guest.welcome["members"][0]["name"], NAME);
    let short = get(&format!("http://{}/{typed}", server.address));
    assert_eq!(short, (307, format!("play/#/r/{code}")));
    server.get("/v1/rooms/%ff").expect(404, "notFound");
    (server.get(&format!("/v1/rooms/{code}/socket"))).expect(400, "malformed");
    host.send(&json!({ "kind": "ping" }));
    host.socket.hear("pong");
    let counts = ["made_total", "open", "sockets"].map(|name| server.metric(name));
    assert_eq!(counts, [1.0, 1.0, 2.0]);
    assert!(server.metric("commit_seconds_bucket{le=\"+Inf\"}") >= 2.0);

    // A second tab takes the first one's place.
    let mut tab = Socket::open(&server.address, &code);
    tab.send(&live::hello(&host.secret, "", "player"));
    assert_eq!(tab.hear("welcome")["you"], host.id());
    host.socket.expect_closed(1000, "replaced");

    let log = || server.log.lock().unwrap().clone();
    eventually("it logs", || log().matches("{code}/socket").count() == 5);
    for private in [&code, &typed, &host.secret, "Zoë"] {
        assert!(!log().contains(private), "{private}");
    }
    let holding = |text: &str| {
        database.count(&format!(
            "SELECT count(*) FROM room_entries WHERE entry LIKE '%{text}%'"
        ))
    };
    assert!(holding("Zoë") > 0 && holding(&host.secret) == 0);
}

fn a_room_is_deleted_a_day_after_its_last_use(database: &Database) {
    let server = Server::start(database);
    let [old] = gather([&server]);
    let (recent, never_entered) = (make_room(&server), make_room(&server));
    server.kill();
    let age = |code: &str, hours: u32| {
        let earlier = format!("expires = expires - {}", hours * 3600);
        database.execute(&format!("UPDATE rooms SET {earlier} WHERE code = '{code}'"));
    };
    age(&old.code, 25);
    age(&recent, 23);
    age(&never_entered, 25);

    let server = Server::start(database);
    eventually("it deletes", || server.metric("deleted_total") == 2.0);
    let others = format!("SELECT count(*) FROM room_entries WHERE code <> '{recent}'");
    assert_eq!(database.count(&others), 0);
    assert!(database.is_postgres() || !database.on_disk().contains("Zoë"));
    let mut late = Socket::open(&server.address, &old.code);
    late.send(&live::hello(&old.secret, "", "player"));
    late.expect_closed(1008, "noSuchRoom");

    let expires = || database.count("SELECT expires FROM rooms");
    let before = expires();
    Page::join(&server.address, &recent, "player");
    assert_eq!((expires() - before) / 3600, 23);
}

#[test]
fn a_room_plays_in_any_language_whose_pack_the_server_has_and_serves() {
    let french = "fr".parse::<Language>().unwrap().lexicon().unwrap();
    french.open_from(&packs_folder()).unwrap();
    let mut settings = live::words();
    settings["lexicon"] = json!(french);
    let path = format!("/play/packs/{}", french.pack().unwrap().file_name());
    let database = Database::sqlite();
    let begin = |packs: &std::path::Path| {
        let server = Server::start_with(&database.place, &["--packs", packs.to_str().unwrap()]);
        let mut pages = gather([&server; 2]);
        for page in &mut pages {
            page.send(&json!({ "kind": "ready", "lexicon": french }));
        }
        start(&mut pages[0], settings.clone());
        let (status, _) = get(&format!("http://{}{path}", server.address));
        (server, pages, status)
    };

    let (_server, [mut host, _guest], status) = begin(TempDir::new().unwrap().path());
    assert_eq!(host.socket.hear("refused")["refusal"]["kind"], "noPack");
    assert_eq!(status, 404);

    let (server, [mut host, _guest], status) = begin(&packs_folder());
    let plays = plays(&host.phase("race"));
    host.play_on(&plays);
    assert_eq!(status, 200);
    drop(server);
    let server = Server::start_with(
        &database.place,
        &["--packs", packs_folder().to_str().unwrap()],
    );
    host.resume(&server.address);
    host.play_on(&plays);
}

#[test]
fn a_desktop_hosts_rooms_and_public_files_until_it_stops() {
    let folder = TempDir::new().unwrap();
    let (public, own) = ("fr-0123456789.pack", "fr-own-0123456789.pack");
    for (place, names) in [
        ("web", &["index.html"][..]),
        ("packs", &[public, own, "notes.txt"]),
        (".", &["adjoin.sqlite"]),
    ] {
        fs::create_dir_all(folder.path().join(place)).unwrap();
        for name in names {
            fs::write(folder.path().join(place).join(name), name).unwrap();
        }
    }
    let packs = Packs::new([folder.path().join("packs")]);
    let host = LocalHost::start(Ipv4Addr::LOCALHOST, &folder.path().join("web"), packs).unwrap();
    let address = format!("127.0.0.1:{}", host.port());
    let status = |path: &str| get(&format!("http://{address}{path}")).0;
    assert_eq!(
        ["/", "/play/", &format!("/play/packs/{public}")].map(status),
        [307, 200, 200]
    );
    for pack in adjoin_letters::Pack::ALL {
        let url = format!("http://{address}/play/assets/{}", pack.file_name());
        let served = ureq::get(url).call().unwrap().into_body().read_to_vec();
        assert!(served.unwrap() == pack.bytes());
    }
    for private in [
        &format!("/play/packs/{own}"),
        "/play/packs/fr-%6fwn-0123456789.pack",
        "/play/packs/notes.txt",
        "/play/packs/..%2fadjoin.sqlite",
        "/play/../adjoin.sqlite",
        "/metrics",
    ] {
        assert_eq!(status(private), 404, "{private}");
    }

    let mut page = Page::host(&address);
    let mut guest = Socket::open(&address, &page.code);
    guest.send(&live::hello(&new_secret(), "Guest", "player"));
    assert_eq!(guest.hear("welcome")["lobby"]["host"], page.id());
    drop(host);
    assert_eq!(page.socket.drain(), Gone::Cut);
    assert!(std::net::TcpStream::connect(&address).is_err());
}
