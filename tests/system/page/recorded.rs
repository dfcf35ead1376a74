//! The pages of the demo, as people with other means than a mouse and a wide screen use them.

use kubecause_harness::http;
use kubecause_harness::repository;
use kubecause_harness::scenario::findings;
use serde_json::{Value, json};

use super::{AUDIT, assert_usable, path_of, rows};
use crate::browser::{Browser, ENTER, TAB};
use crate::kubecause;
use crate::servers::Server;

#[test]
fn every_page_can_be_used_by_anyone_and_has_a_way_on() {
    let folder = tempfile::tempdir().unwrap();
    let (demo, browser) = (Server::demo(folder.path(), &[]), Browser::start(folder.path()));
    let report = http::get_json(&demo.url("/api/v1/findings")).unwrap();
    let all = findings(&report);
    let class = all.iter().find(|finding| finding["object"]["name"] == "gp3").unwrap();

    let others =
        ["/", "/?q=check", "/runbooks/", "/runbooks/KubecauseAbsent", "/explain?namespace=shop&deployment=checkout"];
    for path in all.iter().map(path_of).chain(others.map(String::from)) {
        browser.open(&demo.url(&path));
        assert_usable(&browser);
    }
    browser
        .evaluate("void document.body.insertAdjacentHTML('beforeend', '<h1 style=\"color:#aaa;width:9999px\">`</h1>')");
    assert_eq!(browser.evaluate(AUDIT).as_array().unwrap().len(), 4, "the audit must be able to object");

    by_keyboard(&browser, &demo, class);
    commands_differ_by_their_risk(&browser, &demo, all);
    wrong_addresses_lead_on(&browser, &demo, class);
    in_one_file(&browser, folder.path());
    without_scripts(&browser, &demo, all, class);
}

fn by_keyboard(browser: &Browser, demo: &Server, class: &Value) {
    let tab_to = |words: &str| {
        let is_there = || browser.evaluate("document.activeElement.textContent").as_str().unwrap().starts_with(words);
        let arrives = (0..40).any(|_| {
            browser.press(TAB);
            is_there()
        });
        assert!(arrives, "no stop is called {words}");
        assert_eq!(browser.evaluate("getComputedStyle(document.activeElement).outlineStyle"), "solid");
        browser.press(ENTER);
    };
    browser.open(&demo.url("/"));
    assert_eq!(browser.evaluate("document.title.split(' · ')[1]"), "demo");
    tab_to("Skip to the content");
    tab_to("StorageClass gp3");
    browser.await_text("h1", "StorageClass gp3 does not exist");
    tab_to("Copy step 1");
    browser.await_text("#toast", "Copied");
    assert_eq!(browser.clipboard(), class["steps"][0]["command"]);

    // As on an address that is neither HTTPS nor localhost.
    browser.evaluate("delete Navigator.prototype.clipboard");
    browser.click("[data-copy=markdown]");
    let markdown = browser.clipboard();
    for part in ["gp3 does not exist", class["steps"][0]["command"].as_str().unwrap(), &demo.url(&path_of(class))] {
        assert!(markdown.contains(part), "{part} in {markdown}");
    }

    browser.click("#pause");
    browser.await_text("#contact", "Updates are paused");
    assert_usable(browser);
}

fn commands_differ_by_their_risk(browser: &Browser, demo: &Server, all: &[Value]) {
    let look_of = |is_wanted: &dyn Fn(&Value) -> bool| {
        let mut steps = all.iter().flat_map(|it| it["steps"].as_array().unwrap().iter().map(move |step| (it, step)));
        let (finding, step) = steps.find(|(_, step)| is_wanted(step)).unwrap();
        browser.open(&demo.url(&path_of(finding)));
        browser.evaluate(&format!(
            "[...document.querySelectorAll('.command')].filter(it => it.lastChild.textContent == {})
               .map(it => [it.firstChild.firstChild.innerText, getComputedStyle(it).border])[0]",
            step["command"]
        ))
    };
    let has_blank = |step: &Value| step["command"].as_str().map(|command| command.contains("<value>"));
    let safe = look_of(&|step| step["destructive"] == false && has_blank(step) == Some(false));
    let loss = look_of(&|step| step["destructive"] == true);
    let blank = look_of(&|step| has_blank(step) == Some(true));
    assert_eq!(browser.text("mark"), "<value>");
    assert_eq!(
        [&safe[0], &loss[0], &blank[0]],
        ["Ready to paste", "Destructive: read the step first.", "Fill in what is marked."]
    );
    assert!(safe[1] != loss[1] && safe[1] != blank[1] && loss[1] != blank[1]);
}

fn wrong_addresses_lead_on(browser: &Browser, demo: &Server, class: &Value) {
    let own = path_of(class);
    for mangled in [&own[..own.len() - 3], &format!("{own}).")] {
        browser.open(&demo.url(mangled));
        assert_eq!(browser.text("h1"), "Unknown finding");
        assert!(!browser.text("main").to_lowercase().contains("clear"));
        assert_usable(browser);
        browser.follow("StorageClass gp3");
        browser.await_text("#fix", "kubectl");
    }
    for path in ["/findings", "/findings/"] {
        browser.open(&demo.url(&format!("{path}?cause=storage_class_missing")));
        assert_eq!(rows(browser), json!([class["id"]]));
    }
    browser.open(&demo.url("/runbooks/KubecauseStorageClasMissing"));
    assert_eq!(browser.text("h1"), "No such runbook");
    assert_usable(browser);
    browser.follow("KubecauseStorageClassMissing");
    browser.await_text("h2", "When to ignore");
    for (path, status, title) in [("/a/b/c", 404, "No such page"), ("/explain", 400, "Which alert?")] {
        assert_eq!(http::request(&demo.url(path), &[]).unwrap().status, status);
        browser.open(&demo.url(path));
        assert_eq!(browser.text("h1"), title);
        browser.follow("All findings");
        browser.await_text("#findings", "StorageClass gp3");
    }
}

fn in_one_file(browser: &Browser, folder: &std::path::Path) {
    let recording = repository("tests/scenarios/three-links/recording.jsonl");
    let output = kubecause(&["diagnose", "-o", "html", "-f"]).arg(recording).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    std::fs::write(folder.join("findings.html"), output.stdout).unwrap();
    browser.open(&format!("file://{}/findings.html", folder.display()));
    assert_usable(browser);
    assert!(browser.text("main").contains("snapshot") && browser.text(".chain").contains("shop/checkout"));
    assert_eq!(browser.texts("a:not([href^='#'])"), [""; 0]);
    browser.click(".command button");
    browser.await_text("#toast", "Copied");
    assert_eq!(browser.clipboard(), browser.texts(".command pre")[0]);
}

fn without_scripts(browser: &Browser, demo: &Server, all: &[Value], class: &Value) {
    browser.emulate("setScriptExecutionDisabled", json!({"value": true}));
    browser.open(&demo.url("/"));
    assert_eq!(rows(browser), Value::from_iter(all.iter().map(|finding| finding["id"].clone())));
    let freshness = browser.text("#freshness");
    assert!(freshness.contains("As of") && freshness.contains("Reload") && !freshness.contains("Live"), "{freshness}");
    browser.type_into("input", &format!("shop/checkout gp3{ENTER}"));
    browser.await_text("h1", "1 finding for");
    assert_eq!(rows(browser), json!([class["id"]]));
    browser.follow("StorageClass gp3");
    browser.await_text(".command pre", class["steps"][0]["command"].as_str().unwrap());
    assert_eq!(browser.texts("button"), [""; 0], "none of them would do anything");
}
