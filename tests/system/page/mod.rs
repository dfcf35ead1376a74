//! The pages in Chromium.

mod recorded;
mod while_open;

use serde_json::{Value, json};

use crate::browser::Browser;

const AUDIT: &str = include_str!("audit.js");
/// The narrowest that WCAG asks for.
const PHONE_WIDTH: u32 = 320;

/// The open page, on a phone in the dark and on a laptop in the light. `SCREENSHOTS=FOLDER` keeps pictures, of all four.
#[track_caller]
pub fn assert_usable(browser: &Browser) {
    let (folder, caller) = (std::env::var("SCREENSHOTS").ok(), std::panic::Location::caller());
    let screens = [(PHONE_WIDTH, "light"), (1280, "dark"), (PHONE_WIDTH, "dark"), (1280, "light")];
    for (width, scheme) in screens.into_iter().skip(if folder.is_some() { 0 } else { 2 }) {
        let screen = json!({"width": width, "height": 600, "deviceScaleFactor": 1, "mobile": false});
        browser.emulate("setDeviceMetricsOverride", screen);
        browser.emulate("setEmulatedMedia", json!({"features": [{"name": "prefers-color-scheme", "value": scheme}]}));
        if let Some(folder) = &folder {
            let address = browser.evaluate("(location.pathname + location.search).replace(/\\W+/g, '-').slice(0, 50)");
            let name = format!("{}{}-{width}-{scheme}.png", caller.line(), address.as_str().unwrap());
            std::fs::write(std::path::Path::new(folder).join(name), browser.screenshot()).unwrap();
        }
        assert_eq!(browser.evaluate(AUDIT), json!([]), "{width} wide, {scheme}: {}", browser.evaluate("location.href"));
    }
}

/// The ids of the findings that the overview lists.
fn rows(browser: &Browser) -> Value {
    browser.evaluate("[...document.querySelectorAll('#findings .row')].map(row => row.id.slice('row-'.length))")
}

fn path_of(finding: &Value) -> String {
    format!("/findings/{}", finding["id"].as_str().unwrap())
}
