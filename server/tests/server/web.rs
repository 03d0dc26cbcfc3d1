use crate::harness::{ALLOW_ORIGIN, PLAYER, SCORES, Server};
use crate::rounds::{LOSS, round, secret};
use serde_json::json;
use std::fs;
use tempfile::TempDir;

fn post_via(server: &Server, forwarded_for: &str) -> u16 {
    let body = round(1, 1, LOSS, 1000).to_string();
    server.send("POST", SCORES, &[("x-forwarded-for", forwarded_for)], &body).status
}

#[test]
fn the_rate_limit_says_when_to_retry_and_ignores_a_clients_own_claims() {
    let server = Server::with(&["--rate-limit", "2", "--allow-origin", "*"]);
    // The proxy adds the client's address after whatever the client has claimed.
    let statuses = ["192.0.2.1", "192.0.2.2", "192.0.2.3"]
        .map(|claim| post_via(&server, &format!("{claim}, 203.0.113.9")));
    assert_eq!(statuses, [201, 200, 429]);

    let client = ("x-forwarded-for", "203.0.113.9");
    let reply = server.send("POST", SCORES, &[client, ("origin", "https://a.example")], "{}");
    reply.assert_refused(429, "rateLimited", "try again");
    assert!((1..=60).contains(&reply.header("retry-after").unwrap().parse::<u32>().unwrap()));
    assert_eq!(reply.header("access-control-expose-headers"), Some("retry-after"));
    assert_eq!(reply.header(ALLOW_ORIGIN), Some("*"));
    assert_eq!(
        server.send("DELETE", PLAYER, &[client, ("peg-player", &secret(1))], "").status,
        429
    );
    assert_eq!(server.names(""), ["p1"]);
}

#[test]
fn behind_a_proxy_on_the_same_machine_each_client_has_its_own_limit() {
    let server = Server::with(&["--rate-limit", "1"]);
    let statuses = ["192.0.2.1", "192.0.2.2", "192.0.2.1"].map(|it| post_via(&server, it));
    assert_eq!(statuses, [201, 200, 429]);
}

#[test]
fn behind_trusted_proxies_each_client_has_its_own_limit() {
    let proxies = ["--trusted-proxy", "203.0.113.1", "--trusted-proxy", "198.51.100.0/24"];
    let server = Server::with(&[&["--rate-limit", "1"], &proxies[..]].concat());
    assert_eq!(post_via(&server, "192.0.2.1"), 201);
    assert_eq!(post_via(&server, "192.0.2.2"), 200);
    assert_eq!(post_via(&server, "192.0.2.3, 192.0.2.1"), 429);
    assert_eq!(post_via(&server, "192.0.2.2:4711, 198.51.100.7"), 429);
}

fn site() -> (TempDir, Server) {
    let folder = TempDir::new().unwrap();
    fs::create_dir_all(folder.path().join("dist/assets")).unwrap();
    fs::write(folder.path().join("private.txt"), "private").unwrap();
    let dist = folder.path().join("dist");
    for file in ["index.html", "peg-solitaire.js", "app.webmanifest", "assets/engine-1a2b.wasm"] {
        fs::write(dist.join(file), file.repeat(100)).unwrap();
    }
    let server = Server::with(&["--site", dist.to_str().unwrap()]);
    (folder, server)
}

#[test]
fn the_site_is_served_with_types_caching_and_compression() {
    let (_folder, server) = site();
    for (path, kind, caching) in [
        ("/", "text/html", "no-cache"),
        ("/peg-solitaire.js", "text/javascript", "no-cache"),
        ("/app.webmanifest", "application/manifest+json", "no-cache"),
        ("/assets/engine-1a2b.wasm", "application/wasm", "public, max-age=31536000, immutable"),
    ] {
        let plain = server.get(path);
        let headers = ["content-type", "cache-control", ALLOW_ORIGIN].map(|it| plain.header(it));
        assert_eq!(headers, [kind, caching, "*"].map(Some));
        let packed = server.send("GET", path, &[("accept-encoding", "gzip")], "");
        assert_eq!(packed.header("content-encoding"), Some("gzip"));
        assert!(packed.bytes.len() < plain.bytes.len() / 4);
        let since = [("if-modified-since", plain.header("last-modified").unwrap())];
        assert_eq!(server.send("GET", path, &since, "").status, 304);
    }
    let missing = server.get("/assets/gone.js");
    assert_eq!((missing.status, missing.header("cache-control")), (404, Some("no-cache")));
    assert_eq!(
        ["/../private.txt", "/%2e%2e/private.txt"].map(|it| server.get(it).status),
        [404; 2]
    );

    let api = server.send("GET", SCORES, &[("origin", "https://a.example")], "");
    assert_eq!([api.header("cache-control"), api.header(ALLOW_ORIGIN)], [Some("no-store"), None]);
    server.get("/api/v2/scores").assert_refused(404, "notFound", "route");
}

#[test]
fn a_folder_without_its_slash_leads_there_under_any_prefix() {
    let (folder, server) = site();
    fs::create_dir(folder.path().join("dist/th")).unwrap();
    fs::write(folder.path().join("dist/th/index.html"), "Thai").unwrap();
    let reply = server.get("/th?from=mail");
    assert_eq!((reply.status, reply.header("location")), (307, Some("./th/?from=mail")));
    assert_eq!(server.get("/th/").status, 200);
}

#[test]
fn the_sites_config_points_here_unless_it_names_a_leaderboard() {
    let (folder, server) = site();
    let here = json!({ "leaderboard": "./" });
    let elsewhere = json!({ "leaderboard": "https://scores.example/" });
    assert_eq!(server.get("/config.json").json, here);
    for (own, served) in [
        (&json!({}), &here),
        (&json!({ "leaderboard": null }), &here),
        (&json!({ "leaderboard": "" }), &here),
        (&elsewhere, &elsewhere),
    ] {
        fs::write(folder.path().join("dist/config.json"), own.to_string()).unwrap();
        assert_eq!(&server.get("/config.json").json, served);
    }
}
