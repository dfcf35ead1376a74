//! The Markdown, as a parser of GitHub's dialect reads it.

use proptest::prelude::*;
use pulldown_cmark::{Event, Options, Parser};

use super::inspection::MARKDOWN_ATTACK;
use super::*;
use crate::diagnosis::{Excerpt, Step};
use crate::facts::WordsOrigin;
use crate::outputs::markdown::{self, text};

const OWN_TAGS: [&str; 9] = ["h2", "h3", "p", "ul", "ol", "li", "strong", "pre", "code"];

/// As HTML. An error if it has markup that we never write, or text that GitHub would make a mention, a reference or a link.
pub fn rendered(markdown: &str) -> Result<String, String> {
    let dialect =
        Options::ENABLE_GFM | Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TASKLISTS;
    let events = Vec::from_iter(Parser::new_ext(markdown, dialect | Options::ENABLE_FOOTNOTES | Options::ENABLE_MATH));
    if let Some(raw) = events.iter().find(|event| matches!(event, Event::Html(_) | Event::InlineHtml(_))) {
        return Err(format!("{raw:?} comes of this Markdown: {markdown:.3000}"));
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    for (tag, text) in html.split('<').filter_map(|part| part.split_once('>')) {
        let name = tag.trim_start_matches('/').split(' ').next().unwrap();
        let is_live =
            !tag.starts_with("code") && ["@", "#", "`", "GH-1", "www.h", "://"].iter().any(|sign| text.contains(sign));
        if !OWN_TAGS.contains(&name) || is_live {
            return Err(format!("<{tag}>{text} comes of this Markdown: {markdown:.3000}"));
        }
    }
    Ok(html)
}

/// What a reader sees.
fn shown(html: &str) -> String {
    let text = String::from_iter(html.split('<').filter_map(|part| Some(part.split_once('>')?.1)));
    text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
}

fn hostile_text() -> impl Strategy<Value = String> {
    let pieces = "` `` ``` ~~~ * ** _ ~ # @ a 1 1. 1) - --- + > | \\ [ ] [x] ( ) ! <b> <!-- &amp; $ : . ' \" = www.h http:// a@b.example GH-1 é";
    let pieces = Vec::from_iter(pieces.split(' ').chain([" ", " ", " ", "    ", "\n", "\t", "\u{a0}"]));
    prop::collection::vec(prop::sample::select(pieces), 1..12).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_stays_the_one_line_that_it_was(hostile in hostile_text()) {
        let html = rendered(&format!("- {}\n- end\n", text::inline(&hostile))).unwrap();
        let bare = html.replace("<code>", "").replace("</code>", "");
        prop_assert_eq!(bare.matches('<').count(), 6, "{}", html);
        let letters = |text: &str| text.replace(|c: char| c.is_whitespace() || c == '`', "");
        prop_assert_eq!(letters(&shown(&html)), letters(&hostile) + "end");
    }

    #[test]
    fn no_text_ends_its_block_of_code(hostile in hostile_text()) {
        let html = rendered(&format!("1. a\n{}2. end\n", text::fenced("sh", &hostile, "   "))).unwrap();
        prop_assert!(html.matches("<pre").count() == 1 && html.ends_with("<li>end</li>\n</ol>\n"), "{}", html);
    }
}

#[test]
fn the_check_objects_to_each_attack() {
    for attack in MARKDOWN_ATTACK.split(' ').filter(|word| *word != "|").chain(["<b>", "GH-1", "a@b.example"]) {
        assert!(rendered(&format!("a {attack}")).is_err(), "{attack}");
    }
}

#[test]
fn ordinary_words_stay_plain_and_our_own_code_stays_code() {
    assert_eq!(
        text::inline("Set `strategy: Recreate`, as 1.5 node(s) of shop/api (x4) lack DB_URL (see \"a.example\")."),
        "Set `strategy: Recreate`, as 1.5 node(s) of shop/api (x4) lack `DB_URL` (see \"`a.example`\")."
    );
}

#[test]
fn a_finding_alone_has_its_commands_whole_and_marked_and_no_log() {
    let mut report = last_report(&recorded("exit-reasons").at_rest());
    let mut finding = report.faults().find(|it| it.fix.iter().any(Step::has_placeholder)).unwrap().as_ref().clone();
    let logged = "fatal: what the log says".to_owned();
    let (origin, lines) = (WordsOrigin::EndedRun, vec![logged.clone()]);
    finding.excerpt = Some(Box::new(Excerpt { pod: "a".into(), container: "b".into(), origin, lines }));
    report.findings = vec![Arc::new(finding.clone())];
    finding.fix.extend([Step::destroy("Delete it", "echo '```'"), Step::run("Flood", "x".repeat(5000))]);

    let alone = shown(&rendered(&markdown::finding(&finding, &report)).unwrap());
    assert!(alone.contains(&format!(": {}.\nFix\n", finding.summary)), "{alone}");
    assert!(alone.contains("'DATABASE_URL=<value>'\n") && alone.contains("Destructive. Delete it:\necho '```'\n"));
    assert_eq!((alone.matches("Fill in before running. ").count(), alone.matches("Destructive.").count()), (1, 1));
    assert!(alone.contains("Flood. The command is too long") && !alone.contains("xxx"), "{alone}");
    assert!(!alone.contains(&logged) && markdown::report(&report).contains(&logged), "{alone}");
}

#[test]
fn a_finding_that_may_be_over_says_so_before_its_command() {
    let mut report = last_report(&recorded("volume-lost").at_rest());
    assert!(!markdown::report(&report).contains("Check before"));
    Arc::make_mut(&mut report.findings[0]).stale = true;
    for text in [markdown::report(&report), markdown::finding(&report.findings[0], &report)] {
        assert!(text.find("it may have healed").unwrap() < text.find("kubectl").unwrap(), "{text}");
    }
}

#[test]
fn thousands_of_findings_fit_a_comment_and_are_all_counted() {
    let blind = kubecause_harness::recording::sight(
        "ingresses",
        serde_json::json!({"blind": {"why": "forbidden", "detail": ""}}),
    );
    let mut report = last_report(&recorded("three-links").at_rest().then(1, serde_json::json!([blind])));
    report.findings = vec![report.findings[0].clone(); 5000];
    let text = markdown::report(&report);
    assert!((50_000..65_536).contains(&text.len()), "{}", text.len());
    assert!(
        text.starts_with("## 5000 findings: ") && text[..2000].contains("Not allowed to list and watch ingresses.")
    );
    let number = |start, end| crate::text::between(&text, start, end).unwrap().parse::<usize>().unwrap();
    assert_eq!(text.matches("\n- **").count() + number("- And ", " more"), 5000);
    assert_eq!(rendered(&text).unwrap().matches("<h3>").count() + number("The details of ", " findings"), 5000);
}
