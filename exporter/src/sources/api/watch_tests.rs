//! The watch loop on a paused clock, against scripted replies.

use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::lists::Api;
use super::watch::keep_current;
use crate::engine::Engine;
use crate::facts::{Key, Source};
use crate::sources::scope::Scope;
use crate::sources::scripted::{Reply, Server, Transcript};
use crate::sources::wire::Keep;

fn watch_pods(replies: impl IntoIterator<Item = Reply>) -> (Server, Transcript) {
    watch(Source::Pods, replies)
}

fn watch(source: Source, replies: impl IntoIterator<Item = Reply>) -> (Server, Transcript) {
    watch_with(source, false, replies)
}

fn watch_with(
    source: Source,
    takes_cached_list: bool,
    replies: impl IntoIterator<Item = Reply>,
) -> (Server, Transcript) {
    let server = Server::new(replies);
    let api = Api {
        client: server.client.clone(),
        scope: Scope::AllBut([].into()),
        keep: Keep::Fact,
        clock: Default::default(),
        needs_namespaces: false,
    };
    let (changes, inbox) = mpsc::channel(1);
    let mut reader = api.readers(source).1.remove(0);
    reader.takes_cached_list = takes_cached_list;
    tokio::spawn(keep_current(reader, changes));
    (server, Transcript::of(inbox))
}

/// Each request as its verb, with the page or the version that it starts from.
fn requests(server: &Server) -> Vec<String> {
    let describe = |url: &String| {
        let parameter = |name| url.split(['?', '&']).find_map(|pair| pair.strip_prefix(name));
        match (parameter("watch="), parameter("continue=")) {
            _ if url.ends_with("/selfsubjectaccessreviews") => "review".into(),
            (Some(_), _) => format!("watch {}", parameter("resourceVersion=").unwrap()),
            (None, Some(page)) => format!("list {page}"),
            (None, None) => "list".into(),
        }
    };
    server.urls().iter().map(describe).collect()
}

fn pod(name: &str, version: &str) -> Value {
    json!({"metadata": {"namespace": "shop", "name": name, "resourceVersion": version}, "spec": {"containers": []}})
}

fn page_text(names: &[&str], version: &str, next_page: &str) -> String {
    let pods = Vec::from_iter(names.iter().map(|name| pod(name, "0")));
    json!({"metadata": {"resourceVersion": version, "continue": next_page}, "items": pods}).to_string()
}

fn list(names: &[&str], version: &str) -> Reply {
    Reply::ok(page_text(names, version, ""))
}

/// A watch that has these events, and ends.
fn events(events: &[(&str, Value)]) -> Reply {
    let line = |(verb, object): &(&str, Value)| format!("{}\n", json!({"type": verb, "object": object}));
    Reply::ok(events.iter().map(line).collect::<String>())
}

fn bookmark(version: &str) -> Reply {
    events(&[("BOOKMARK", pod("", version))])
}

fn expired() -> Reply {
    events(&[("ERROR", json!({"kind": "Status", "code": 410, "message": "too old"}))])
}

fn review(allowed: bool) -> Reply {
    Reply::ok(json!({"spec": {}, "status": {"allowed": allowed}}))
}

#[tokio::test(start_paused = true)]
async fn it_lists_every_page_and_watches_on_from_the_newest_version() {
    let (server, mut changes) = watch_pods([
        Reply::ok(page_text(&["a", "b"], "7", "second")),
        list(&["c"], "7"),
        events(&[("ADDED", pod("d", "8")), ("DELETED", pod("a", "9"))]),
        bookmark("12"),
    ]);
    assert_eq!(changes.during(10).await, ["list", "put a", "put b", "put c", "sees all", "put d", "delete a"]);
    assert_eq!(requests(&server), ["list", "list second", "watch 7", "watch 9", "watch 12"]);
}

#[tokio::test(start_paused = true)]
async fn only_the_first_list_is_from_the_cache_and_its_expiry_is_no_blindness() {
    let replies = [Reply::ok(page_text(&["a"], "7", "second")), Reply::error(410), list(&["b"], "9"), bookmark("10")];
    let (server, mut changes) = watch_with(Source::Pods, true, replies);
    assert_eq!(changes.during(10).await, ["list", "put a", "list", "put b", "sees all"]);
    let is_cached = |url: &String| url.contains("resourceVersion=1&resourceVersionMatch=NotOlderThan");
    assert_eq!(Vec::from_iter(server.urls().iter().map(is_cached).take(3)), [true, false, false]);
}

#[tokio::test(start_paused = true)]
async fn a_version_that_expires_after_a_steady_watch_is_no_blindness() {
    let (server, mut changes) = watch_pods([
        list(&["a"], "1"),
        bookmark("2"),
        bookmark("3").after(18),
        expired().after(18),
        list(&["b"], "9"),
        bookmark("10"),
    ]);
    assert_eq!(changes.during(50).await, ["list", "put a", "sees all", "list", "put b", "sees all"]);
    assert_eq!(requests(&server)[3..6], ["watch 3", "list", "watch 9"]);
}

#[tokio::test(start_paused = true)]
async fn a_version_that_expires_at_once_is_blindness_until_the_next_list() {
    let (_server, mut changes) = watch_pods([list(&[], "1"), expired(), list(&[], "9"), bookmark("10")]);
    assert_eq!(changes.during(10).await, ["list", "sees all", "blind, server_error: too old", "list", "sees all"]);
}

#[tokio::test(start_paused = true)]
async fn after_a_403_it_only_asks_for_permission_until_it_has_it() {
    let (server, mut changes) = watch_pods([
        list(&["a"], "1"),
        Reply::error(403),
        review(false),
        review(false),
        review(true),
        review(true),
        list(&["a"], "5"),
        bookmark("6"),
    ]);
    let blind = ["list", "put a", "blind, forbidden: no", "blind, forbidden: not allowed to list pods"];
    assert_eq!(changes.during(15).await, [&blind[..], &["list", "put a", "sees all"]].concat());
    assert_eq!(requests(&server)[..8], ["list", "watch 1", "review", "review", "review", "review", "list", "watch 5"]);
}

#[tokio::test(start_paused = true)]
async fn a_newly_watched_kind_is_missed_only_once_it_has_been_granted() {
    let granted = [review(true), review(true), list(&[], "1"), bookmark("2")];
    let replies = [Reply::error(403)].into_iter().chain(granted).chain([Reply::error(403)]);
    let (_server, mut changes) = watch(Source::CronJobs, replies);
    assert_eq!(changes.during(10).await[..4], ["blind, not_granted: no", "list", "sees all", "blind, forbidden: no"]);
}

#[tokio::test(start_paused = true)]
async fn a_cut_list_proves_nothing_absent_and_is_begun_again() {
    let whole = page_text(&["b"], "5", "");
    let (server, mut changes) = watch_pods([
        list(&["a", "b"], "1"),
        expired(),
        Reply::ok(page_text(&["a"], "5", "second")),
        Reply::ok(&whole[..whole.find(']').unwrap()]),
        list(&["a"], "9").after(20),
        bookmark("10"),
    ]);
    let (mut engine, now) = (Engine::new(Vec::new(), Default::default()), jiff::Timestamp::now());
    let mut absent_after = |changes| {
        engine.apply(changes, now);
        ["a", "b"].map(|name| engine.view(now).pod(&Key::new(&"shop".into(), &name.into())).is_absent())
    };
    assert_eq!(absent_after(changes.changes_during(10).await), [false, false]);
    assert_eq!(requests(&server), ["list", "watch 1", "list", "list second", "list"]);
    assert_eq!(absent_after(changes.changes_during(20).await), [false, true]);
}

#[tokio::test(start_paused = true)]
async fn retries_wait_twice_as_long_each_time_until_a_watch_has_been_steady() {
    let steady = [list(&[], "1"), bookmark("2"), bookmark("3").after(18), Reply::error(500).after(18)];
    let (server, mut changes) = watch_pods((0..7).map(|_| Reply::error(500)).chain(steady));
    assert_eq!(changes.during(200).await[..3], ["blind, server_error: no", "list", "sees all"]);
    let pauses = server.pauses();
    for (pause, longest) in pauses.iter().zip([1.0, 2.0, 4.0, 8.0, 16.0, 30.0, 30.0]) {
        assert!((longest / 2.0..=longest + 0.01).contains(pause), "{pauses:?}");
    }
    assert!((18.5..=19.01).contains(&pauses[10]), "{pauses:?}");
}

#[tokio::test(start_paused = true)]
async fn retry_after_is_added_to_the_wait_up_to_five_minutes() {
    let (server, mut changes) = watch_pods([40, u64::MAX].map(|seconds| Reply::error(429).retry_after(seconds)));
    assert_eq!(changes.during(350).await, ["blind, server_error: no"]);
    let pauses = server.pauses();
    assert!((40.5..=41.01).contains(&pauses[0]) && (301.0..=302.01).contains(&pauses[1]), "{pauses:?}");
}

#[tokio::test(start_paused = true)]
async fn a_server_that_stops_answering_or_ends_every_watch_is_blindness() {
    let (_server, mut changes) = watch_pods([list(&[], "1"), bookmark("2")]);
    assert_eq!(changes.during(30).await, ["list", "sees all", "blind, unreachable: no answer within 20s"]);

    let (_server, mut changes) = watch_pods([list(&[], "1"), events(&[]), events(&[]), events(&[])]);
    let blind = "blind, server_error: every watch ends at once: is a proxy in the way?";
    assert_eq!(changes.during(10).await, ["list", "sees all", blind]);
}

#[tokio::test(start_paused = true)]
async fn after_a_429_it_asks_for_the_same_page_or_watch_and_stays_sighted() {
    let busy = || Reply::error(429).retry_after(3);
    let in_stream = json!({"kind": "Status", "code": 429, "details": {"retryAfterSeconds": 5}});
    let (server, mut changes) = watch_pods([
        Reply::ok(page_text(&["a"], "7", "second")),
        busy(),
        busy(),
        list(&["b"], "7"),
        bookmark("8"),
        busy(),
        events(&[("ERROR", in_stream)]),
        events(&[("ADDED", pod("c", "9"))]),
    ]);
    assert_eq!(changes.during(35).await, ["list", "put a", "put b", "sees all", "put c"]);
    let pages = ["list", "list second", "list second", "list second"];
    assert_eq!(requests(&server), [&pages[..], &["watch 7", "watch 8", "watch 8", "watch 8", "watch 9"]].concat());
    let pauses = server.pauses();
    assert!(pauses[1] > 3.0 && pauses[2] > 3.0 && pauses[5] > 3.0 && pauses[6] > 5.0, "{pauses:?}");
}

#[tokio::test(start_paused = true)]
async fn a_server_that_stays_busy_is_blindness_but_is_not_asked_for_a_new_list() {
    let busy = || Reply::error(429).retry_after(20);
    let backlog = events(&[("ADDED", pod("b", "3"))]);
    let (server, mut changes) = watch_pods([list(&[], "1"), bookmark("2"), busy(), busy(), backlog, bookmark("4")]);
    assert_eq!(changes.during(20).await, ["list", "sees all"]);
    assert_eq!(changes.during(20).await, ["blind, server_error: no"]);
    assert_eq!(changes.during(15).await, ["put b", "sees all"]);
    assert_eq!(requests(&server)[..6], ["list", "watch 1", "watch 2", "watch 2", "watch 2", "watch 3"]);
}
