//! The findings page in headless Chromium, at the size of a phone.

use std::process::Command;

use kubecause_harness::{ensure, eventually, http};
use serde_json::{Value, json};

use crate::servers::Server;

const PHONE_WIDTH: u32 = 360;
const CONTROL: char = '\u{e009}';
const ENTER: char = '\u{e007}';

/// A WebDriver session.
struct Browser {
    session: String,
    _driver: Server,
}

impl Browser {
    fn start(folder: &std::path::Path) -> Self {
        let driver = Server::start(&folder.join("driver.log"), "/status", |address| {
            let mut command = Command::new("chromedriver");
            command.arg(format!("--port={}", address.rsplit_once(':').unwrap().1));
            command
        });
        // The lab tier runs as root, for whom Chromium has no sandbox.
        let arguments = [
            "--headless",
            "--no-sandbox",
            "--disable-gpu",
            "--disable-background-networking",
            "--disable-component-update",
        ];
        let phone = json!({"deviceMetrics": {"width": PHONE_WIDTH, "height": 740, "touch": false}});
        let options = json!({"goog:chromeOptions": {"args": arguments, "mobileEmulation": phone}});
        let session =
            http::post_json(&driver.url("/session"), &json!({"capabilities": {"alwaysMatch": options}})).unwrap();
        Self {
            session: driver.url(&format!("/session/{}", session["value"]["sessionId"].as_str().unwrap())),
            _driver: driver,
        }
    }

    fn post(&self, path: &str, body: Value) -> Value {
        http::post_json(&format!("{}/{path}", self.session), &body).unwrap()["value"].take()
    }

    fn evaluate(&self, expression: &str) -> Value {
        self.post("execute/sync", json!({"script": format!("return {expression}"), "args": []}))
    }

    fn act(&self, selector: &str, action: &str, body: Value) {
        let element = self.post("element", json!({"using": "css selector", "value": selector}));
        let id = element.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        self.post(&format!("element/{id}/{action}"), body);
    }

    /// Waits for the page, and checks that it fits the phone and took nothing from elsewhere.
    fn arrive_at(&self, address: &str) {
        eventually(30, || {
            let state = self.evaluate("document.readyState + location.href");
            ensure(state.as_str().is_some_and(|state| state.starts_with("complete") && state.contains(address)), || {
                state.to_string()
            })
        });
        assert_eq!(self.evaluate("document.documentElement.scrollWidth"), PHONE_WIDTH, "{address}");
        let from_elsewhere =
            "performance.getEntriesByType('resource').filter(r => !r.name.startsWith(location.origin)).length";
        assert_eq!(self.evaluate(from_elsewhere), 0);
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Killing the driver would leave the browser running.
        let _ = http::delete(&self.session);
    }
}

#[test]
fn on_a_phone_one_can_filter_copy_a_command_and_reach_the_runbook() {
    let folder = tempfile::tempdir().unwrap();
    let (demo, browser) = (Server::demo(folder.path(), &[]), Browser::start(folder.path()));
    let report = http::get_json(&demo.url("/api/v1/findings")).unwrap();
    let findings = report["findings"].as_array().unwrap();
    let shown = || browser.evaluate("[...document.querySelectorAll('article')].map(article => article.id)");
    browser.post("url", json!({"url": demo.url("/")}));
    browser.arrive_at("/");
    assert_eq!(shown(), Value::from_iter(findings.iter().map(|finding| finding["id"].clone())));

    let class = findings.iter().find(|finding| finding["object"]["name"] == "gp3").unwrap();
    browser.act("input", "value", json!({"text": format!("shop/checkout{ENTER}")}));
    browser.arrive_at("?q=shop");
    assert_eq!(shown(), json!([class["id"]]));

    browser.act(".command button", "click", json!({}));
    browser.act("input", "clear", json!({}));
    browser.act("input", "value", json!({"text": format!("{CONTROL}v")}));
    assert_eq!(browser.evaluate("document.querySelector('input').value"), class["steps"][0]["command"]);

    browser.act("h2 a", "click", json!({}));
    browser.arrive_at(&format!("/findings/{}", class["id"].as_str().unwrap()));
    let chain = browser.evaluate("[...document.querySelectorAll('.chain li')].map(link => link.textContent)");
    assert_eq!(
        [&chain[0], &chain[1], &chain[4]],
        ["StorageClass gp3", "PersistentVolumeClaim policy/rules", "Deployment shop/checkout"]
    );

    browser.act("summary", "click", json!({}));
    browser.act("details a", "click", json!({}));
    browser.arrive_at("/runbooks/KubecauseStorageClassMissing");
    assert_eq!(browser.evaluate("document.querySelectorAll('h3').length"), 4);
}
