//! What must hold for every row of the table of kinds.

use kubecause_harness::{read, repository};

use super::*;
use crate::commands::target::{self, Target};
use crate::facts::{Key, Kind, ObjectRef};
use crate::kinds;

/// The cluster of a recording, and its final report.
struct Judged(Engine, Report);

impl Judged {
    fn new(recording: &Recording) -> Self {
        let mut engine = engine();
        engine.replay(recording::read(&recording.text(), Keep::Fact).unwrap());
        let report = engine.final_report(recording.end());
        Self(engine, report)
    }

    /// The objects of the findings that `diagnose TARGET -n NAMESPACE` shows, or its error.
    fn about(&self, target: &str, namespace: Option<&str>) -> Result<Vec<ObjectRef>, String> {
        let (target, mut report): (Target, _) = (target.parse().unwrap(), self.1.clone());
        let view = self.0.view(report.time);
        target::narrow(&mut report, &view, Some(&target), namespace.map(Into::into).as_ref())
            .map_err(|error| error.to_string())?;
        Ok(report.findings.into_iter().map(|finding| finding.object).collect())
    }

    /// Replaces the findings with one about each of `objects`.
    fn with_findings_about(mut self, objects: impl Iterator<Item = ObjectRef>) -> Self {
        let model = self.1.findings[0].clone();
        self.1.findings = objects.map(|object| crate::report::Finding { object, ..model.clone() }).collect();
        self
    }
}

#[test]
fn every_kind_is_a_target_by_each_of_kubectls_spellings() {
    let object = |kind: &Kind| kind.clone().at(&Key::global(&"default".into()));
    let judged = Judged::new(&recorded("too-big")).with_findings_about(Kind::ALL.iter().map(object));
    for kind in Kind::ALL {
        let row = kind.row().unwrap();
        let qualifiers = [String::new(), format!(".{}", row.group), format!(".{}.{}", row.version, row.group)];
        for word in [row.kind(), row.plural].iter().chain(row.short_names) {
            for qualifier in &qualifiers[..if row.version.is_empty() { 1 } else { 3 }] {
                let spelling = format!("{word}{qualifier}");
                for text in [spelling.to_lowercase(), spelling.to_uppercase(), spelling] {
                    assert_eq!(judged.about(&format!("{text}/default"), None), Ok(vec![object(kind)]), "{text}");
                }
            }
        }
    }
}

#[test]
fn a_namespace_as_the_target_gives_the_findings_about_it_and_in_it() {
    let namespace = |name: &str| Kind::Namespace.at(&Key::global(&name.into()));
    let secret = |namespace: &str| Kind::Secret.at(&Key::new(&namespace.into(), &"s".into()));
    let objects = [namespace("default"), secret("default"), namespace("other"), secret("other")];
    let judged = Judged::new(&recorded("too-big")).with_findings_about(objects.iter().cloned());
    assert_eq!(judged.about("ns/default", None).unwrap(), objects[..2]);
    assert_eq!(judged.about("ns/defaul", None), Err("there is no namespace defaul".into()));
}

#[test]
fn a_target_that_was_not_kept_is_not_called_missing() {
    let judged = Judged::new(&recorded("healthy"));
    assert_eq!(judged.about("apiservice/v1.apps", None), Err("cannot see any apiservice/v1.apps".into()));
    assert_eq!(judged.about("csidriver/typo", None), Err("there is no csidriver/typo".into()));
}

#[test]
fn the_documented_dump_command_is_the_suggested_one() {
    let command = kinds::dump_command();
    assert!(read(repository("docs/files.md")).contains(&command), "docs/files.md must have: {command}");
}
