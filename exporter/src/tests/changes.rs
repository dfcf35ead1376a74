//! Which changes make a difference, and that the others cause no work.

use kubecause_harness::ensure;
use kubecause_harness::recording::{delete, put, sight};
use serde_json::json;

use super::*;
use crate::facts::Effect::{self, Changed, Same};
use crate::facts::{Key, Place, Summary};

/// An engine that has replayed a recording, and takes further changes.
struct Continued {
    engine: Engine,
    recording: Recording,
}

impl Continued {
    fn after(recording: &Recording) -> Self {
        Self { engine: replayed(recording), recording: recording.restarted(Vec::new()) }
    }

    /// Ten seconds later, so that a fact which is dated by its arrival would differ.
    fn apply(&mut self, changes: Value) -> Effect {
        self.recording = self.recording.clone().then(10, changes);
        let Frame { time, changes } = recording::read(&self.recording.text(), Keep::Fact).unwrap().pop().unwrap();
        self.engine.apply(changes, time)
    }

    fn has(&self, pod: &Value) -> bool {
        let key: Key = serde_json::from_value(pod["metadata"].clone()).unwrap();
        self.engine.view(self.recording.end()).pod(&key).found().is_some()
    }
}

fn with_a_pod() -> (Continued, Value) {
    let recording = recorded("missing-image");
    (Continued::after(&recording), recording.object("pods", |_| true))
}

fn edited(object: &Value, edit: impl FnOnce(&mut Value)) -> Value {
    let mut object = object.clone();
    edit(&mut object);
    object
}

fn has_undated_error(attachment: &Value) -> bool {
    let errors = ["attachError", "detachError"].map(|error| &attachment["status"][error]);
    errors.iter().any(|error| error.is_object() && error["time"].is_null())
}

#[test]
fn no_object_of_any_scenario_is_news_a_second_time() {
    for_each_scenario(|_, recording| {
        let objects = recording.objects().into_iter().filter(|(_, object)| !has_undated_error(object));
        let again: Value = objects.map(|(source, object)| put(&source, object)).collect();
        let mut empty = Continued::after(&recording.restarted(Vec::new()));
        let effects = [empty.apply(again.clone()), Continued::after(&recording.in_steps_of(60)).apply(again)];
        ensure(effects == [Changed, Same], || format!("{effects:?}"))
    });
}

#[test]
fn what_has_no_time_of_its_own_is_dated_anew_by_each_arrival() {
    let recording = recorded("stale-attachment");
    let undated = recording.object("volumeattachments", has_undated_error);
    let dated = edited(&undated, |attachment| attachment["status"]["detachError"]["time"] = json!(recording.end()));
    let mut engine = Continued::after(&recording);
    let effects =
        [&undated, &dated, &dated].map(|object| engine.apply(json!([put("volumeattachments", object.clone())])));
    assert_eq!(effects, [Changed, Changed, Same]);
}

#[test]
fn only_a_field_that_a_fact_keeps_is_a_change() {
    let (mut engine, pod) = with_a_pod();
    let annotated = edited(&pod, |pod| pod["metadata"]["annotations"]["example.com/note"] = "a".into());
    let labelled = edited(&pod, |pod| pod["metadata"]["labels"]["note"] = "a".into());
    assert_eq!(engine.apply(json!([put("pods", annotated)])), Same);
    assert_eq!(engine.apply(json!([put("pods", labelled.clone()), put("pods", labelled)])), Changed);
    assert_eq!([(); 2].map(|()| engine.apply(json!([delete("pods", &pod)]))), [Changed, Same]);
}

#[test]
fn an_event_of_no_interest_is_no_change() {
    let (mut engine, _) = with_a_pod();
    let event = |r#type| json!({"metadata": {"name": "e"}, "type": r#type, "involvedObject": {"kind": "Pod"}});
    let effects = ["Normal", "Warning", "Normal"].map(|r#type| engine.apply(json!([put("events", event(r#type))])));
    assert_eq!(effects, [Same, Changed, Changed]);
}

#[test]
fn a_mute_is_a_change_though_no_fact_holds_it() {
    let (mut engine, pod) = with_a_pod();
    let muted = |causes| edited(&pod, |pod| pod["metadata"]["annotations"]["kubecause/mute"] = json!(causes));
    let effects = [Some("all"), Some("all"), Some("image_not_found"), None, None]
        .map(|causes| engine.apply(json!([put("pods", muted(causes))])));
    assert_eq!(effects, [Changed, Same, Changed, Changed, Same]);
}

#[test]
fn an_object_that_cannot_be_decoded_is_news_once() {
    let (mut engine, _) = with_a_pod();
    let broken = put("pods", json!({"metadata": {"namespace": "n", "name": "new", "uid": false}}));
    assert_eq!([(); 2].map(|()| engine.apply(json!([broken]))), [Changed, Same]);
}

#[test]
fn a_relist_keeps_what_is_equal_and_changes_only_by_what_it_leaves_out() {
    let whole = (json!({"list": {"source": "pods"}}), sight("pods", "all".into()));
    let (_, pod) = with_a_pod();
    let part = json!({"namespace": pod["metadata"]["namespace"]});
    let one_namespace = (
        json!({"list_part": {"source": "pods", "part": part}}),
        json!({"part_sight": {"source": "pods", "part": part, "sees": "all"}}),
    );
    for (start, end) in [whole, one_namespace] {
        let (mut engine, pod) = with_a_pod();
        let relist = json!([start, put("pods", pod.clone()), end]);
        engine.apply(relist.clone());
        assert_eq!((engine.apply(relist), engine.has(&pod)), (Same, true));
        assert_eq!((engine.apply(json!([start, end])), engine.has(&pod)), (Changed, false));
    }
}

#[test]
fn sight_is_a_change_when_it_differs() {
    let sights = [json!({"blind": {"why": "forbidden"}}), json!({"blind": {"why": "unreachable"}}), json!("all")];
    let of_a_log = |_: &str, sees| {
        let part = json!({"log": {"pod": {"namespace": "n", "name": "p"}, "container": "c"}});
        json!({"part_sight": {"source": "logs", "part": part, "sees": sees}})
    };
    for change in [sight, of_a_log] {
        let (mut engine, _) = with_a_pod();
        for sees in &sights {
            assert_eq!(
                [(); 2].map(|()| engine.apply(json!([change("pods", sees.clone())]))),
                [Changed, Same],
                "{sees}"
            );
        }
    }
}

#[test]
fn a_summary_outlasts_an_equal_fact_but_not_another() {
    #[derive(Debug, PartialEq)]
    struct Empty;
    impl Summary for Empty {}

    let (mut engine, pod) = with_a_pod();
    let namespace = Place::Namespace(pod["metadata"]["namespace"].as_str().unwrap().into());
    let summary = |engine: &Continued| engine.engine.view(engine.recording.end()).summary(namespace.clone(), || Empty);
    let first = summary(&engine);
    engine.apply(json!([put("pods", pod.clone())]));
    assert!(Arc::ptr_eq(&first, &summary(&engine)));
    engine.apply(json!([put("pods", edited(&pod, |pod| pod["metadata"]["labels"]["note"] = "a".into()))]));
    assert!(!Arc::ptr_eq(&first, &summary(&engine)));
}
