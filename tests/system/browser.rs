//! Headless Chromium, driven through WebDriver.

use std::path::Path;
use std::process::Command;

use base64::prelude::{BASE64_STANDARD, Engine};
use kubecause_harness::{ensure, eventually, http};
use serde_json::{Value, json};

use crate::servers::Server;

pub const CONTROL: char = '\u{e009}';
pub const ENTER: char = '\u{e007}';
pub const TAB: char = '\u{e004}';

pub struct Browser {
    session: String,
    _driver: Server,
}

impl Browser {
    pub fn start(folder: &Path) -> Self {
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
            "--no-proxy-server",
            "--window-size=1280,700",
        ];
        let options = json!({"goog:chromeOptions": {"args": arguments}});
        let session =
            http::post_json(&driver.url("/session"), &json!({"capabilities": {"alwaysMatch": options}})).unwrap();
        Self {
            session: driver.url(&format!("/session/{}", session["value"]["sessionId"].as_str().unwrap())),
            _driver: driver,
        }
    }

    #[track_caller]
    fn post(&self, path: &str, body: Value) -> Value {
        http::post_json(&format!("{}/{path}", self.session), &body).unwrap()["value"].take()
    }

    /// Returns once the page has loaded.
    pub fn open(&self, url: &str) {
        self.post("url", json!({"url": url}));
    }

    #[track_caller]
    pub fn evaluate(&self, expression: &str) -> Value {
        self.post("execute/sync", json!({"script": format!("return {expression}"), "args": []}))
    }

    /// A command of the DevTools protocol's `Emulation`.
    pub fn emulate(&self, command: &str, parameters: Value) {
        self.post("goog/cdp/execute", json!({"cmd": format!("Emulation.{command}"), "params": parameters}));
    }

    /// Of the whole page, as a PNG.
    pub fn screenshot(&self) -> Vec<u8> {
        let whole = self.evaluate("{x: 0, y: 0, width: innerWidth, height: document.body.scrollHeight, scale: 1}");
        let command =
            json!({"cmd": "Page.captureScreenshot", "params": {"captureBeyondViewport": true, "clip": whole}});
        BASE64_STANDARD.decode(self.post("goog/cdp/execute", command)["data"].as_str().unwrap()).unwrap()
    }

    /// Of the elements that can be seen.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let all = format!("[...document.querySelectorAll({})]", json!(selector));
        let texts = self.evaluate(&format!("{all}.filter(it => it.checkVisibility()).map(it => it.innerText)"));
        serde_json::from_value(texts).unwrap()
    }

    pub fn text(&self, selector: &str) -> String {
        self.texts(selector).join("\n")
    }

    /// Waits, without a reload, until the element says `words`.
    #[track_caller]
    pub fn await_text(&self, selector: &str, words: &str) {
        eventually(150, || {
            ensure(self.text(selector).contains(words), || format!("no {words:?} in {selector}: {}", self.text("body")))
        });
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.act("css selector", selector, "click", json!({}));
    }

    #[track_caller]
    pub fn follow(&self, words_of_link: &str) {
        self.act("partial link text", words_of_link, "click", json!({}));
    }

    /// In place of what it holds.
    #[track_caller]
    pub fn type_into(&self, selector: &str, keys: &str) {
        self.act("css selector", selector, "value", json!({"text": format!("{CONTROL}a{CONTROL}{keys}")}));
    }

    pub fn press(&self, key: char) {
        let presses = ["keyDown", "keyUp"].map(|way| json!({"type": way, "value": key}));
        self.post("actions", json!({"actions": [{"type": "key", "id": "keyboard", "actions": presses}]}));
    }

    /// What the clipboard holds, by pasting it.
    pub fn clipboard(&self) -> String {
        self.evaluate("void document.documentElement.append(document.createElement('textarea'))");
        self.type_into("textarea", &format!("{CONTROL}v"));
        let pasted = self.evaluate("(area => (area.remove(), area.value))(document.querySelector('textarea'))");
        pasted.as_str().unwrap().into()
    }

    #[track_caller]
    fn act(&self, using: &str, value: &str, action: &str, body: Value) {
        let element = self.post("element", json!({"using": using, "value": value}));
        let id = element.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        self.post(&format!("element/{id}/{action}"), body);
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Killing the driver would leave the browser running.
        let _ = http::delete(&self.session);
    }
}
