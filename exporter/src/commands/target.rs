//! The `KIND/NAME`, `-n` and `--finding` of `diagnose`: which findings the user asked about.

use std::collections::BTreeSet;
use std::fmt;
use std::iter::successors;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::judged;
use crate::facts::presets::KindRole;
use crate::facts::{CustomResource, Key, Kind, Lookup, Name, ObjectRef, Pod, Source, View};
use crate::kinds::Spelling;
use crate::report::{Finding, Report};
use crate::sources::api::discovery;
use crate::text::list;

#[derive(Clone, Debug)]
pub struct Target {
    /// As it was typed, for messages.
    kind: String,
    spelling: Spelling,
    name: Name,
}

impl FromStr for Target {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once('/') {
            Some((kind, name)) if !kind.is_empty() && !name.is_empty() => {
                Ok(Self { kind: kind.to_lowercase(), spelling: kind.into(), name: name.into() })
            }
            _ => Err("write it as KIND/NAME, such as deployment/web"),
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}/{}", self.kind, self.name)
    }
}

impl Target {
    fn is_of(&self, kind: &Kind) -> bool {
        kind.is_spelled(&self.spelling)
    }

    fn kind_in_table(&self) -> Option<&'static Kind> {
        Kind::ALL.iter().find(|kind| self.is_of(kind))
    }

    /// The namespace, if that is what it names.
    pub fn as_namespace(&self) -> Option<&Name> {
        self.is_of(&Kind::Namespace).then_some(&self.name)
    }

    /// Only the cluster knows the short names and the irregular plurals of kinds that are not in the table.
    pub async fn look_up_kind(&mut self, client: &kube::Client) {
        if self.kind_in_table().is_none()
            && let Some(kind) = discovery::kind_spelled(client, &self.spelling).await
        {
            self.spelling = kind.as_str().into();
        }
    }

    /// Where it comes from, if it is something that rolls out.
    pub fn rollout_source(&self) -> Result<Source> {
        let kinds = [Kind::Deployment, Kind::StatefulSet, Kind::DaemonSet, Kind::Job];
        let source = kinds.iter().find(|kind| self.is_of(kind)).and_then(Source::of);
        source.context(
            "--wait follows a deployment, statefulset, daemonset, job or namespace; or use -l, --release or -f",
        )
    }

    /// None while that cannot be known.
    pub fn only_instance(&self, view: &View, namespace: Option<&Name>) -> Result<Option<ObjectRef>> {
        let Self { kind, name, .. } = self;
        match self.instances(view, namespace).as_deref() {
            None => Ok(None),
            Some([only]) => Ok(Some(only.clone())),
            Some([]) => Err(self.missing(namespace)),
            Some(all) => {
                let namespaces = list(all.iter().map(|object| &object.key.namespace), 5);
                bail!("there is a {kind}/{name} in each of {namespaces}: choose one with -n")
            }
        }
    }

    fn missing(&self, namespace: Option<&Name>) -> anyhow::Error {
        let place = namespace.map(|namespace| format!(" in {namespace}")).unwrap_or_default();
        anyhow!("there is no {self}{place}")
    }

    fn names(&self, object: &ObjectRef, namespace: Option<&Name>) -> bool {
        object.key.name == self.name && self.is_of(&object.kind) && is_within(&object.key, namespace)
    }

    /// Findings name a Secret by the resource that makes it, and a failing request or revision by an owner.
    fn custom_aliases(&self, view: &View, namespace: Option<&Name>) -> Vec<ObjectRef> {
        const MOST_OWNERS: usize = 5;
        let is_named = |one: &&CustomResource| {
            [&one.object].into_iter().chain(one.makes.as_deref()).any(|object| self.names(object, namespace))
        };
        let owner = |one: &&CustomResource| {
            let is_a_part = matches!(one.rules.role, KindRole::Part | KindRole::Attempt);
            view.custom(one.owner.as_ref().filter(|_| is_a_part && one.is_unwell())?).found()
        };
        let named = view.visible::<CustomResource>().filter(is_named);
        named.flat_map(|one| successors(Some(one), owner).take(MOST_OWNERS)).map(|one| one.object.clone()).collect()
    }

    /// The objects of this kind and name that exist. None if that cannot be known.
    fn instances(&self, view: &View, namespace: Option<&Name>) -> Option<Vec<ObjectRef>> {
        // A cluster may well have a kind that is named like one that is only ours, such as NodePool.
        let is_in_the_api = |kind: &&Kind| kind.row().is_some_and(|row| !row.version.is_empty());
        let Some(kind) = self.kind_in_table().filter(is_in_the_api) else {
            let all = view.visible::<CustomResource>().map(|resource| &resource.object);
            let found = Vec::from_iter(all.filter(|object| self.names(object, namespace)).cloned());
            return (!found.is_empty()).then_some(found);
        };
        let source = Source::of(kind).filter(|source| view.can_see(*source))?;
        let keys = view.keys(source).filter(|key| key.name == self.name && is_within(key, namespace));
        let found: Vec<ObjectRef> = keys.map(|key| kind.clone().at(key)).collect();
        let is_hidden = source.is_namespaced_kind() && namespace.is_some_and(|name| !view.covers(source, name));
        let may_have_missed_it = is_hidden || kind.row()?.is_kept_in_part;
        (!found.is_empty() || !may_have_missed_it).then_some(found)
    }
}

fn is_within(key: &Key, namespace: Option<&Name>) -> bool {
    key.namespace.is_empty() || namespace.is_none_or(|namespace| key.namespace == *namespace)
}

/// Keeps the findings that are about, or hold up, what was asked for. A root elsewhere stays in.
pub fn narrow(report: &mut Report, view: &View, target: Option<&Target>, namespace: Option<&Name>) -> Result<()> {
    let whole_namespace = target.and_then(Target::as_namespace);
    let (target, namespace) = (target.filter(|_| whole_namespace.is_none()), whole_namespace.or(namespace));
    if let Some(namespace) = namespace {
        if view.namespace(namespace).is_absent() {
            bail!("there is no namespace {namespace}");
        }
        report.measures.retain_namespace(namespace);
    }
    let instances = target.and_then(|target| target.instances(view, namespace));
    // Findings name a pod, a ReplicaSet or a CronJob's Job by its workload.
    let known_as = |object: &ObjectRef| match (view.get::<Pod>(&object.key), view.workload(object)) {
        (Lookup::Found(pod), _) if object.kind == Kind::Pod => view.workload_of(pod),
        (_, Lookup::Found(workload)) => workload.known_as().clone(),
        _ => object.clone(),
    };
    let stands_for = |object| judged::served_by(view, object).into_iter().chain([known_as(object)]);
    let mut aliases: Vec<ObjectRef> = instances.iter().flatten().flat_map(stands_for).collect();
    aliases.extend(target.iter().flat_map(|target| target.custom_aliases(view, namespace)));
    let is_asked_for = |object: &ObjectRef| match (target, namespace) {
        (Some(target), _) => {
            aliases.contains(object)
                || (target.is_of(&object.kind) && object.key.name == target.name && is_within(&object.key, namespace))
        }
        (None, Some(namespace)) => {
            let is_the_namespace = object.kind == Kind::Namespace && Some(&object.key.name) == whole_namespace;
            object.key.namespace == *namespace || is_the_namespace
        }
        (None, None) => true,
    };
    let is_wanted = |finding: &Finding| finding.concerns().any(is_asked_for);
    report.findings.retain(|finding| is_wanted(finding));
    report.suspected.retain(|suspected| is_wanted(&suspected.finding));
    if target.is_some() || namespace.is_some() {
        report.tailor_outages(view, &is_asked_for);
    }

    // Neither a slip in the name nor a check that was never made may read as a clean bill of health.
    let Some(target @ Target { kind, name, .. }) =
        target.filter(|_| report.findings.is_empty() && report.suspected.is_empty())
    else {
        return Ok(());
    };
    let owns_pods = || view.visible::<Pod>().any(|pod| is_asked_for(&view.workload_of(pod)));
    let is_read = target.kind_in_table().and_then(Source::of).is_some();
    report.not_judged = match instances {
        Some(instances) if instances.is_empty() => return Err(target.missing(namespace)),
        Some(instances) => judged::gap(view, &instances)?,
        None if owns_pods() => Some(format!("Only the pods of {kind}/{name} are judged.")),
        // Between its runs it has no pod, and an earlier release's RBAC does not let it be seen.
        None if target.is_of(&Kind::CronJob) => {
            Some(format!("No pod of {kind}/{name} runs now, and whether it exists cannot be seen."))
        }
        None if is_read => bail!("cannot see any {kind}/{name}"),
        None => bail!(
            "kubecause does not judge objects of kind {kind}, and no finding names {kind}/{name}: \
             name a workload, or a namespace with -n"
        ),
    };
    Ok(())
}

/// Keeps the one finding whose id begins with `start`. A part of an outage stands for the outage.
pub fn pick(report: &mut Report, start: &str) -> Result<()> {
    let named = report.found_or_suspected().filter(|finding| finding.id.starts_with(start));
    let mut ids = BTreeSet::from_iter(named.map(|finding| finding.part_of.as_ref().unwrap_or(&finding.id).clone()));
    ensure!(ids.len() < 2, "several findings have an id that begins with {start}: {}", list(&ids, 5));
    let Some(id) = ids.pop_first() else {
        bail!("no finding has an id that begins with {start}: it may have cleared, or be out of sight")
    };
    report.asked_about = Some(format!("finding {id}"));
    report.findings.retain(|finding| finding.id == id);
    report.suspected.retain(|suspected| suspected.finding.id == id);
    Ok(())
}
