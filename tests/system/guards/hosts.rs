//! Which names a loopback listener serves the findings for.

use kubecause_harness::http;

use crate::kubecause;
use crate::servers::Server;

#[test]
fn on_loopback_the_findings_are_not_served_under_a_foreign_name() {
    let folder = tempfile::tempdir().unwrap();
    let start = |address: &str| kubecause(&["demo", "--web.listen-address", address]);
    let demo = Server::start(&folder.path().join("log"), "/readyz", start);
    let status = |path: &str, host: &str| http::request(&demo.url(path), &[("Host", host)]).unwrap().status;
    for path in ["/", "/findings/any", "/api/v1/findings"] {
        for host in ["localhost", "LocalHost:9797", "127.0.0.1:9797", "[::1]:9797"] {
            assert_eq!(status(path, host), 200, "{host}{path}");
        }
        for host in ["site.invalid:9797", "localhost.site.invalid", "127.0.0.1.site.invalid"] {
            assert_eq!(status(path, host), 403, "{host}{path}");
        }
    }
    assert_eq!(status("/metrics", "site.invalid"), 200);
}
