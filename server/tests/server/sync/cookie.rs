//! The cookie gives the key to the server's own pages, and does nothing else for anyone.

use crate::harness::{Headers, Server};
use crate::rounds::secret;
use serde_json::{Value, json};

const STATE: &str = "/api/v1/sync/state";
const SCRIPT: (&str, &str) = ("peg-sync", "cookie");
const SITE: &str = "sec-fetch-site";

fn key_for(server: &Server, key: &str, headers: Headers) -> Value {
    let cookie = format!("other=1; peg-sync={key}");
    let reply = server.send("GET", STATE, &[headers, &[("cookie", &cookie)]].concat(), "");
    assert_eq!(reply.header("cache-control"), Some("no-store"));
    assert_eq!(reply.header("access-control-allow-credentials"), None);
    reply.json["key"].clone()
}

#[test]
fn it_is_set_renewed_replaced_and_cleared() {
    let (server, old, new) = (Server::start(), secret(1), secret(2));
    let cookie =
        |key: &str, age| Some(format!("peg-sync={key}; Max-Age={age}; HttpOnly; SameSite=Strict"));
    let set_by = |route, key, body: &str| {
        server.sync(route, key, body).header("set-cookie").map(String::from)
    };
    assert_eq!(set_by("join", &old, ""), None);
    for (route, body) in
        [("start", ""), ("join", ""), ("exchange", r#"{"version":2,"cursor":"","items":[]}"#)]
    {
        assert_eq!(set_by(route, &old, body), cookie(&old, 34_560_000));
    }
    assert_eq!(key_for(&server, &old, &[SCRIPT]), old);
    assert_eq!(
        set_by("replace", &old, &json!({ "key": new }).to_string()),
        cookie(&new, 34_560_000)
    );
    assert_eq!([&old, &new].map(|it| key_for(&server, it, &[SCRIPT])), [json!(null), json!(new)]);
    assert_eq!(set_by("leave", "cookie", ""), cookie("", 0));
    assert_eq!(set_by("delete", &new, ""), cookie("", 0));
    assert_eq!(key_for(&server, &new, &[SCRIPT]), Value::Null);
}

#[test]
fn it_is_secure_where_the_page_is() {
    let (server, key) = (Server::start(), secret(1));
    for header in [("origin", "https://pegs.example"), ("x-forwarded-proto", "https")] {
        let reply = server.send("POST", "/api/v1/sync/start", &[("peg-sync", &key), header], "");
        assert!(reply.header("set-cookie").unwrap().ends_with("; Secure"));
    }
}

#[test]
fn no_other_page_can_use_it_even_one_that_is_allowed() {
    let (server, key) = (Server::with(&["--allow-origin", "*"]), secret(1));
    server.sync("start", &key, "");
    assert_eq!(key_for(&server, &key, &[SCRIPT, (SITE, "same-origin")]), key);
    let other = ("origin", "https://blog.pegs.example");
    for headers in [
        &[SCRIPT, other, (SITE, "cross-site")] as Headers,
        &[SCRIPT, other, (SITE, "same-site")],
        &[SCRIPT, other],
        &[SCRIPT, (SITE, "same-site")],
        &[(SITE, "none")],
        &[],
    ] {
        assert_eq!(key_for(&server, &key, headers), Value::Null, "{headers:?}");
    }
    let cookie = format!("peg-sync={key}");
    for route in ["start", "join", "exchange", "replace", "delete", "leave"] {
        let reply =
            server.send("POST", &format!("/api/v1/sync/{route}"), &[("cookie", &cookie)], "a=1");
        reply.assert_refused(401, "unauthorized", "Peg-Sync");
        assert_eq!(reply.header("set-cookie"), None);
    }
    let by_key = [("peg-sync", key.as_str()), other, (SITE, "cross-site")];
    let reply = server.send("POST", "/api/v1/sync/join", &by_key, "");
    assert_eq!((reply.status, reply.header("set-cookie")), (200, None));
}

#[test]
fn over_https_a_key_that_a_sibling_subdomain_has_planted_is_not_taken() {
    let (server, own, planted) = (Server::start(), secret(1), secret(2));
    server.sync("start", &planted, "");
    let set_by = |route: &str, cookies: &str| -> Vec<String> {
        let headers =
            [("peg-sync", &*own), ("origin", "https://pegs.example"), ("cookie", cookies)];
        let reply = server.send("POST", &format!("/api/v1/sync/{route}"), &headers, "");
        reply.headers.get_all("set-cookie").iter().map(|it| it.to_str().unwrap().into()).collect()
    };
    let set = set_by("start", "other=1");
    let (seal, rules) = set[1].split_once("; ").unwrap();
    assert!(seal.starts_with("__Host-") && !seal.contains(&own));
    assert_eq!(rules, "Max-Age=34560000; HttpOnly; SameSite=Strict; Path=/; Secure");

    let page = [SCRIPT, ("referer", "https://pegs.example/")];
    let sealed = format!("peg-sync={own}; {seal}");
    for (others, found) in [("", json!(null)), (seal, json!(null)), (&sealed, json!(own))] {
        assert_eq!(key_for(&server, &format!("{planted}; {others}"), &page), found);
    }
    assert_eq!(set_by("join", &sealed), set);
    assert!(set_by("leave", &sealed)[1].starts_with(&seal.replace("=1", "=; Max-Age=0")));
}
