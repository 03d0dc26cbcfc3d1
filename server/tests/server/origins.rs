use crate::harness::{ALLOW_ORIGIN, PLAYER, SCORES, Server};
use crate::rounds::{LOSS, round, secret};
use serde_json::json;

const ACCESS: &str = "/api/v1/access";
const LISTED: &str = "https://a.example";
const OTHER: &str = "https://b.example";

#[test]
fn only_listed_origins_may_read_the_api() {
    let allowed = |server: &Server, origin| {
        server
            .send("GET", SCORES, &[("origin", origin)], "")
            .header(ALLOW_ORIGIN)
            .map(str::to_owned)
    };
    let listed =
        Server::with(&["--allow-origin", "https://A.example:443/", "--allow-origin", "null"]);
    assert_eq!(allowed(&listed, "https://a.example").unwrap(), "https://a.example");
    assert_eq!(allowed(&listed, "null").unwrap(), "null");
    assert_eq!(allowed(&listed, "https://b.example"), None);
    assert_eq!(allowed(&Server::start(), "https://a.example"), None);
    assert_eq!(allowed(&Server::with(&["--allow-origin", "*"]), "https://b.example").unwrap(), "*");

    let asking = [("origin", "null"), ("access-control-request-method", "PUT")];
    let preflight = listed.send("OPTIONS", PLAYER, &asking, "");
    assert_eq!((preflight.status, preflight.header(ALLOW_ORIGIN)), (200, Some("null")));
    assert_eq!(preflight.header("access-control-allow-methods"), Some("GET,POST,PUT,DELETE"));
    assert_eq!(
        preflight.header("access-control-allow-headers"),
        Some("authorization,content-type,peg-player,peg-sync")
    );
}

#[test]
fn another_origin_can_read_its_refusal_and_nothing_else() {
    let server = Server::with(&["--allow-origin", LISTED]);
    server.submit(&round(1, 1, LOSS, 1000));
    let (secret, score) = (secret(1), round(2, 1, LOSS, 1000).to_string());
    for site in ["cross-site", "same-site"] {
        let page = [("origin", OTHER), ("sec-fetch-site", site), ("peg-player", &secret)];
        for (method, path, body) in [
            ("POST", SCORES, score.as_str()),
            ("GET", SCORES, ""),
            ("GET", "/api/v1/scores/1", ""),
            ("GET", "/healthz", ""),
            ("PUT", PLAYER, r#"{"name":"Kari"}"#),
            ("DELETE", PLAYER, ""),
        ] {
            let preflight = server.send("OPTIONS", path, &page, "");
            assert_eq!((preflight.status, preflight.header(ALLOW_ORIGIN)), (200, Some(OTHER)));
            let reply = server.send(method, path, &page, body);
            assert_eq!((reply.status, reply.header(ALLOW_ORIGIN)), (403, Some(OTHER)));
            assert_eq!(reply.json["reason"], "originNotAllowed");
            // With a `code`, version 1.0 of the game would drop the round from its outbox.
            let fields: Vec<_> = reply.json.as_object().unwrap().keys().collect();
            assert_eq!(fields, ["error", "reason"]);
        }
    }
    assert_eq!(server.names(""), ["p1"]);

    // What the server could not refuse, it must not invite.
    let unmarked = server.send("OPTIONS", SCORES, &[("origin", OTHER)], "");
    assert_eq!(unmarked.header(ALLOW_ORIGIN), None);
}

#[test]
fn any_page_can_ask_whether_it_is_allowed() {
    let (listed, open) = (["--allow-origin", LISTED], ["--allow-origin", "*"]);
    let (listed, open) = (Server::with(&listed), Server::with(&open));
    for (server, headers, allowed) in [
        (&listed, &[][..], true),
        (&listed, &[("origin", LISTED), ("sec-fetch-site", "cross-site")], true),
        (&listed, &[("origin", OTHER), ("sec-fetch-site", "cross-site")], false),
        (&listed, &[("origin", OTHER)], false),
        (&open, &[("origin", OTHER)], true),
    ] {
        let reply = server.send("GET", ACCESS, headers, "");
        assert_eq!((reply.status, &reply.json), (200, &json!({ "allowed": allowed })));
        let headers = [ALLOW_ORIGIN, "cache-control"].map(|it| reply.header(it));
        assert_eq!(headers, [Some("*"), Some("no-store")]);
    }
    open.send("DELETE", ACCESS, &[], "").assert_refused(405, "methodNotAllowed", "method");
}

#[cfg(unix)]
#[test]
fn own_and_listed_pages_are_served_without_a_warning() {
    let mut server = Server::with(&["--allow-origin", LISTED]);
    // Neither origin matches `Host`, as behind a proxy that rewrites it.
    let pages: [&[_]; 4] = [
        &[("origin", "https://pegs.example"), ("sec-fetch-site", "same-origin")],
        &[("origin", "http://pegs.example")],
        &[("origin", LISTED), ("sec-fetch-site", "cross-site")],
        &[],
    ];
    for (player, page) in (1..).zip(pages) {
        let body = round(player, 1, LOSS, 1000).to_string();
        assert_eq!(server.send("POST", SCORES, page, &body).status, 201);
    }
    let followed_link = server.send("GET", SCORES, &[("sec-fetch-site", "cross-site")], "");
    assert_eq!(followed_link.status, 200);
    assert!(server.stop().is_empty(), "{}", server.log());
}

#[cfg(unix)]
#[test]
fn the_owner_is_told_once_which_flag_a_page_needs() {
    let mut server = Server::start();
    let too_long = format!("https://{}.example", "a".repeat(300));
    for _ in 0..3 {
        server.send("OPTIONS", SCORES, &[("origin", OTHER)], "");
        server.send("GET", ACCESS, &[("origin", "null")], "");
        server.send("POST", SCORES, &[("origin", LISTED), ("sec-fetch-site", "same-site")], "{}");
        server.send("GET", SCORES, &[("origin", "https://c.example; echo")], "");
        server.send("GET", SCORES, &[("origin", &too_long)], "");
    }
    let warnings = server.stop();
    assert_eq!(warnings.len(), 3, "{warnings:?}");
    for (warning, origin) in warnings.iter().zip([OTHER, "null", LISTED]) {
        let message = warning["message"].as_str().unwrap();
        assert!(message.ends_with(&format!("--allow-origin {origin}")), "{message}");
    }
}
