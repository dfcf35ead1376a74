//! Which objects make up the release that `diagnose` is asked about.

use std::collections::BTreeSet;
use std::fmt;

use anyhow::{Error, Result, anyhow, bail};
use jiff::{SignedDuration, Timestamp};

use super::target::Target;
use crate::facts::{HookTool, Key, Kind, Labels, Name, ObjectRef, Owner, Rollout, Selector, Source, View, Workload};
use crate::report::Report;
use crate::text::list;

const ROLL_OUT: [Source; 4] = [Source::Deployments, Source::StatefulSets, Source::DaemonSets, Source::Jobs];
/// A Job that is this much older than the wait was not made by the deploy.
const AGE_OF_ANOTHER_JOB: SignedDuration = SignedDuration::from_mins(10);
/// An operator that makes a Job later than this is at its daily work.
const TIME_TO_REACT: SignedDuration = SignedDuration::from_mins(1);

#[derive(Clone, Debug)]
pub struct Release {
    pub parts: Parts,
    pub namespace: Option<Name>,
}

#[derive(Clone, Debug)]
pub enum Parts {
    Workload(Target),
    WholeNamespace,
    Labelled { selector: Selector, text: String },
    Helm(Name),
    Declared(BTreeSet<ObjectRef>),
}

impl Release {
    /// As kubectl does, puts the manifests that name no namespace into this one.
    pub fn settle_in(&mut self, default_namespace: &str) {
        let Parts::Declared(objects) = &mut self.parts else { return };
        let home = self.namespace.clone().unwrap_or(default_namespace.into());
        let place = |object: &ObjectRef| {
            let at_home = object.kind.clone().at(&Key::new(&home, &object.key.name));
            match (object.key.namespace.is_empty(), object.kind.row().map(|row| row.is_namespaced)) {
                (_, Some(false)) => vec![object.kind.clone().at(&Key::global(&object.key.name))],
                (false, _) => vec![object.clone()],
                (true, Some(true)) => vec![at_home],
                // Only the cluster knows the scope of a custom kind.
                (true, None) => vec![object.clone(), at_home],
            }
        };
        *objects = objects.iter().flat_map(place).collect();
    }

    /// The namespaces that it is known to be in.
    pub fn namespaces(&self) -> BTreeSet<Name> {
        match &self.parts {
            Parts::Declared(objects) => {
                objects.iter().map(|object| object.key.namespace.clone()).filter(|name| !name.is_empty()).collect()
            }
            _ => self.namespace.iter().cloned().collect(),
        }
    }

    /// What must be seen for it to be followed.
    pub fn sources(&self) -> Result<Vec<Source>> {
        let is_declared = |objects: &BTreeSet<ObjectRef>, source| {
            objects.iter().any(|object| Source::of(&object.kind) == Some(source))
        };
        Ok(match &self.parts {
            Parts::Workload(target) => vec![target.rollout_source()?],
            Parts::Declared(objects) => ROLL_OUT.into_iter().filter(|source| is_declared(objects, *source)).collect(),
            _ => ROLL_OUT.into(),
        })
    }

    /// Those to follow, in a wait that `began` then. None while that cannot be known.
    pub fn workloads<'a>(&self, view: &View<'a>, began: Timestamp) -> Result<Option<Vec<&'a Workload>>> {
        if let Parts::Workload(target) = &self.parts {
            let object = target.only_instance(view, self.namespace.as_ref())?;
            return Ok(object.and_then(|object| view.workload(&object).found()).map(|workload| vec![workload]));
        }
        let namespaces = self.namespaces();
        let is_seen = |source: &Source| match namespaces.is_empty() {
            true => view.sees_all_chosen_of(*source),
            false => namespaces.iter().all(|namespace| view.covers(*source, namespace)),
        };
        if !self.sources()?.iter().all(is_seen) {
            return Ok(None);
        }
        let mut workloads = self.all_workloads(view)?;
        workloads.retain(|it| it.object.kind != Kind::Job || self.follows_job(view, it, began));
        Ok(Some(workloads))
    }

    /// For the first look only, since a Job may be deleted as soon as it has finished.
    pub fn check_applied(&self, view: &View) -> Result<()> {
        let Parts::Declared(objects) = &self.parts else { return Ok(()) };
        let exists = |object: &ObjectRef| {
            let source =
                Source::of(&object.kind).filter(|_| object.kind.row().is_some_and(|it| !it.is_kept_in_part))?;
            view.covers(source, &object.key.namespace).then(|| view.keys(source).any(|key| *key == object.key))
        };
        let is_any_there =
            objects.iter().any(|object| !object.key.namespace.is_empty() && exists(object) == Some(true));
        match objects.iter().find(|object| exists(object) == Some(false)) {
            Some(missing) if !is_any_there => Err(not_applied(missing)),
            _ => Ok(()),
        }
    }

    /// Whether one of its Jobs is the work of this deploy.
    fn follows_job(&self, view: &View, workload: &Workload, began: Timestamp) -> bool {
        let may_run = workload.known_as().kind == Kind::Job && workload.rollout != Rollout::Paused;
        let is_declared = matches!(&self.parts, Parts::Declared(objects) if objects.contains(&workload.object));
        if !may_run || is_declared {
            return may_run;
        }
        let age = began.duration_since(workload.created);
        // It is being deleted, as it may be the moment that it ends.
        let Some(job) = workload.job.as_deref() else { return age < AGE_OF_ANOTHER_JOB && workload.owner.is_none() };
        let has_been_rerun = || {
            let series =
                workload.series().map(|series| view.source(Source::Jobs).mentioning::<Workload>(&series).seen());
            series.into_iter().flatten().any(|other| job.failed().is_some_and(|failed| other.created > failed))
        };
        match (&self.parts, view.owner(&workload.object)) {
            // What has made it deals with its failure.
            (_, owner) if job.is_supervised => {
                matches!(owner, Some(Owner::Operator(_)))
                    && job.failed().is_none()
                    && (-TIME_TO_REACT..AGE_OF_ANOTHER_JOB).contains(&age)
            }
            (Parts::Helm(_), _) if job.hook.is_none() => !has_been_rerun(),
            _ => age < AGE_OF_ANOTHER_JOB && !has_been_rerun(),
        }
    }

    /// An error if there is none, since a slip in a name must not read as a pass.
    fn all_workloads<'a>(&self, view: &View<'a>) -> Result<Vec<&'a Workload>> {
        let all = ROLL_OUT.into_iter().flat_map(|source| view.source(source).visible::<Workload>());
        let mut workloads = Vec::from_iter(all.filter(|workload| self.includes(view, &workload.object)));
        workloads.sort_by_key(|workload| &workload.object);
        let homes = BTreeSet::from_iter(workloads.iter().filter_map(|workload| match view.owner(&workload.object)? {
            Owner::Helm { release, .. } => Some(&release.namespace),
            _ => None,
        }));
        let has_a_cron_job = || view.keys(Source::CronJobs).any(|key| self.includes(view, &Kind::CronJob.at(key)));
        match &self.parts {
            Parts::Declared(objects) => {
                // A Job may be deleted as soon as it has finished.
                let is_missing = |object: &&ObjectRef| object.kind != Kind::Job && view.workload(object).is_absent();
                if let Some(missing) = objects.iter().find(is_missing) {
                    return Err(not_applied(missing));
                }
            }
            Parts::Helm(name) if homes.len() > 1 => {
                bail!("there is a Helm release {name} in each of {}: choose one with -n", list(homes, 5))
            }
            _ if workloads.is_empty() && !has_a_cron_job() => bail!("there is no workload {self}"),
            _ => {}
        }
        Ok(workloads)
    }

    fn includes(&self, view: &View, object: &ObjectRef) -> bool {
        let is_here = |key: &Key| self.namespace.as_ref().is_none_or(|namespace| key.namespace == *namespace);
        let is_chosen = |object: &ObjectRef| match &self.parts {
            Parts::Workload(_) => false,
            Parts::WholeNamespace => is_here(&object.key),
            Parts::Declared(objects) => objects.contains(object),
            Parts::Labelled { selector, .. } => is_here(&object.key) && has_labels(view, object, selector),
            Parts::Helm(name) => match view.owner(object) {
                Some(Owner::Helm { release, .. }) => release.name == *name && is_here(release),
                Some(Owner::FluxHelmRelease(release)) => release.name == *name && is_here(&object.key),
                _ => is_here(&object.key) && marked_release(view, object) == Some(name),
            },
        };
        // What an operator makes of a part is a part too.
        is_chosen(object) || matches!(view.owner(object), Some(Owner::Operator(resource)) if is_chosen(resource))
    }

    /// Whether it is a part that does not roll out.
    pub fn has_other_part(&self, view: &View, object: &ObjectRef) -> bool {
        let rolls_out = Source::of(&object.kind).is_some_and(|source| ROLL_OUT.contains(&source));
        !rolls_out && self.includes(view, object)
    }

    /// Keeps the findings that are about, or hold up, one of its parts.
    pub fn narrow(&self, report: &mut Report, view: &View) -> Result<()> {
        self.all_workloads(view)?;
        report.findings.retain(|finding| finding.concerns().any(|object| self.includes(view, object)));
        report.suspected.retain(|suspected| suspected.finding.concerns().any(|object| self.includes(view, object)));
        report.tailor_outages(view, &|object| self.includes(view, object));
        Ok(())
    }
}

fn not_applied(missing: &ObjectRef) -> Error {
    anyhow!("there is no {missing}: apply the manifests first, or name their namespace with -n")
}

/// Helm puts no mark of its own on a hook, and that on a workload of a custom kind cannot be seen.
fn marked_release<'a>(view: &View<'a>, object: &ObjectRef) -> Option<&'a Name> {
    if object.kind.row().is_none() {
        return view.replicas(object).into_iter().find_map(|pod| pod.labels.get("app.kubernetes.io/instance"));
    }
    let job = (object.kind == Kind::Job).then(|| view.workload(object).found())??;
    job.job.as_ref()?.hook.as_ref().filter(|hook| hook.tool == HookTool::Helm)?.release.as_ref()
}

/// Only the labels of workloads, pods and Services are kept. A workload's pods' labels count as its own.
fn has_labels(view: &View, object: &ObjectRef, selector: &Selector) -> bool {
    let of_workload = |workload: &Workload| {
        let is_excluded = |labels: &Labels| {
            selector.requirements().any(|wanted| wanted.test.excludes() && !wanted.test.passes(labels.get(&wanted.key)))
        };
        let both = [&workload.labels, &workload.template_labels];
        both.iter().any(|labels| selector.matches(labels)) && !both.into_iter().any(is_excluded)
    };
    match object.kind {
        Kind::Service => view.service(&object.key).found().is_some_and(|service| selector.matches(&service.labels)),
        Kind::Pod => view.pod(&object.key).found().is_some_and(|pod| selector.matches(&pod.labels)),
        _ => view.workload(object).found().into_iter().chain(view.pod_owners(object)).take(1).any(of_workload),
    }
}

/// Completes "there is no workload ...".
impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let which = match &self.parts {
            Parts::Labelled { text, .. } => Some(format!("with the labels {text}")),
            Parts::Helm(name) => Some(format!("of a Helm release {name}")),
            Parts::Workload(_) | Parts::WholeNamespace | Parts::Declared(_) => None,
        };
        let place = self.namespace.as_ref().map(|namespace| format!("in {namespace}"));
        f.write_str(&Vec::from_iter(which.into_iter().chain(place)).join(" "))
    }
}
