//! Where the findings are served, and how the server bears a crowd.

use std::net::TcpStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::*;

const PRIVATE: [&str; 3] = ["/", "/api/v1/findings", "/findings/54a5948817a6"];

/// The demo and the URL of its main port.
fn demo_with(home: &Home, findings_address: &str) -> (Daemon, String) {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let arguments = ["demo", "--web.listen-address", &address, "--web.findings-address", findings_address];
    let daemon = Daemon::start(&mut home.command(&arguments), &home.0.path().join("log"));
    eventually(60, || http::get(&format!("http://{address}/readyz")));
    (daemon, format!("http://{address}"))
}

#[test]
fn a_reader_of_the_overview_can_follow_its_links_while_the_api_server_is_down() {
    let is_down = Arc::new(AtomicBool::new(false));
    let outage = is_down.clone();
    let server = server::Server::start(move |request| match &request.url {
        _ if outage.load(Ordering::Relaxed) => (503, json!({})),
        url if url.contains("tokenreviews") => {
            (201, json!({"spec": {}, "status": {"authenticated": true, "user": {"username": "me"}}}))
        }
        url if url.contains("subjectaccessreviews") => {
            (201, json!({"spec": {}, "status": {"allowed": !request.body.contains("/explain")}}))
        }
        _ => server::empty_cluster(request),
    });
    let home = crash_logs::home_of(&server);
    let (_serve, url) = home.start_with(&["serve", "--web.auth", "kubernetes"]);
    let open = |token: &str, path: &str| {
        let headers = [("Authorization", &*format!("Bearer {token}")), ("Accept", "text/html")];
        let answer = http::request(&format!("{url}{path}"), &headers).unwrap();
        assert!(String::from_utf8(answer.body).unwrap().contains("</html>"), "{path} is no page");
        answer.status
    };
    assert_eq!(["/", "/explain"].map(|path| open("known", path)), [200, 403]);
    is_down.store(true, Ordering::Relaxed);
    let paths = ["/findings/54a5948817a6", "/runbooks/KubecauseAbsent", "/a/b", "/metrics", "/api/v1/findings"];
    assert_eq!(paths.map(|path| open("known", path)), [200, 200, 404, 503, 503]);
    assert_eq!(paths.map(|path| open("new", path)), [503; 5]);
}

#[test]
fn moved_findings_leave_directions_that_work() {
    let home = Home::new();
    let (mut demo, url) = demo_with(&home, "127.0.0.1:0");
    for path in PRIVATE {
        let refusal = http::get(&format!("{url}{path}")).unwrap_err();
        let (_, elsewhere) = refusal.split_once("403 The findings").unwrap().1.split_once(" but at ").unwrap();
        for path in [path, "/runbooks/KubecauseAbsent", "/page.js", "/metrics"] {
            http::get(&format!("{}{path}", elsewhere.trim_end_matches(['/', '\n']))).unwrap();
        }
    }
    for path in ["/metrics", "/runbooks/"] {
        http::get(&format!("{url}{path}")).unwrap();
    }
    assert!(demo.terminate().success());
}

#[test]
fn findings_can_be_turned_off() {
    let home = Home::new();
    let (_demo, url) = demo_with(&home, "off");
    for path in PRIVATE {
        assert!(http::get(&format!("{url}{path}")).unwrap_err().contains("403 The findings are not served"));
    }
    http::get(&format!("{url}/metrics")).unwrap();
}

#[test]
fn unusable_tls_files_stop_it_without_being_quoted() {
    let home = Home::new();
    home.write("half", "-----BEGIN CERTIFICATE-----\nMIIB");
    for (file, words) in [("nowhere", "cannot read nowhere"), ("half", "half is not a whole PEM certificate")] {
        home.assert_fails(&["demo", "--web.tls-cert-file", file, "--web.tls-key-file", file], words);
    }
}

#[test]
fn hundreds_of_stalled_clients_do_not_starve_a_scrape() {
    let home = Home::new();
    let (_demo, url) = demo_with(&home, "same");
    let connect = |request: &str| {
        let mut stream = TcpStream::connect(url.trim_start_matches("http://")).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    };
    // More than the server keeps open: silent ones, half requests, and some that ask for much and read nothing.
    let many_pages = "GET / HTTP/1.1\r\n\r\n".repeat(300);
    let request =
        |number: usize| if number.is_multiple_of(25) { &many_pages } else { ["", "GET /metrics HT"][number % 2] };
    let crowd: Vec<_> = (0..700).map(|number| connect(request(number))).collect();
    for _ in 0..3 {
        let mut scrape = connect("GET /metrics HTTP/1.1\r\nConnection: close\r\n\r\n");
        // Less than the 10 s after which the stalled ones would be dropped anyway.
        scrape.set_read_timeout(Some(Duration::from_secs(7))).unwrap();
        let mut answer = String::new();
        scrape.read_to_string(&mut answer).unwrap();
        assert!(answer.starts_with("HTTP/1.1 200") && answer.contains("kubecause_build_info"), "{answer}");
    }
    drop(crowd);
    http::get(&url).unwrap();
}
