//! The `KIND/NAME` and `-n` of `diagnose`: which findings the user asked about.

use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail};

use crate::facts::{Key, Kind, Lookup, Name, ObjectRef, Pod, Source, View};
use crate::report::{Finding, Report};
use crate::text::list;

/// Each kind with kubectl's short name for it.
const KINDS: &[(Kind, &str)] = &[
    (Kind::Ingress, "ing"),
    (Kind::Deployment, "deploy"),
    (Kind::StatefulSet, "sts"),
    (Kind::DaemonSet, "ds"),
    (Kind::CronJob, "cj"),
    (Kind::Job, "job"),
    (Kind::ReplicaSet, "rs"),
    (Kind::Pod, "po"),
    (Kind::PersistentVolumeClaim, "pvc"),
    (Kind::PersistentVolume, "pv"),
    (Kind::StorageClass, "sc"),
    (Kind::Service, "svc"),
    (Kind::Node, "no"),
    (Kind::LimitRange, "limits"),
    (Kind::ResourceQuota, "quota"),
    (Kind::ClusterResourceQuota, "clusterquota"),
    (Kind::MutatingWebhookConfiguration, "mutatingwebhookconfiguration"),
    (Kind::ValidatingWebhookConfiguration, "validatingwebhookconfiguration"),
    (Kind::CustomResourceDefinition, "crd"),
];

#[derive(Clone, Debug)]
pub struct Target {
    kind: String,
    name: Name,
}

impl FromStr for Target {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once('/') {
            Some((kind, name)) if !kind.is_empty() && !name.is_empty() => {
                Ok(Self { kind: kind.to_lowercase(), name: name.into() })
            }
            _ => Err("write it as KIND/NAME, such as deployment/web"),
        }
    }
}

impl Target {
    /// Accepts what kubectl does: singular, plural or short, with or without the group.
    fn is_of(&self, kind: &Kind) -> bool {
        let full = kind.to_string().to_lowercase();
        let (singular, group) = full.split_once('.').unwrap_or((&full, ""));
        let (word, given_group) = self.kind.split_once('.').unwrap_or((&self.kind, ""));
        let is_short = KINDS.iter().any(|(known, short)| known == kind && *short == word);
        let is_spelled_out = word.strip_prefix(singular).is_some_and(|plural| matches!(plural, "" | "s" | "es"));
        (is_short || is_spelled_out) && (group.is_empty() || given_group.is_empty() || group == given_group)
    }

    /// Where it comes from, if it is something that rolls out.
    pub fn rollout_source(&self) -> Result<Source> {
        let kinds = [Kind::Deployment, Kind::StatefulSet, Kind::DaemonSet, Kind::Job];
        let source = kinds.iter().find(|kind| self.is_of(kind)).and_then(Source::of);
        source.context("--wait follows a deployment, statefulset, daemonset or job")
    }

    /// None while that cannot be known.
    pub fn only_instance(&self, view: &View, namespace: Option<&Name>) -> Result<Option<ObjectRef>> {
        let Self { kind, name } = self;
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
        anyhow!("there is no {}/{}{place}", self.kind, self.name)
    }

    /// The objects of this kind and name that exist. None if that cannot be known.
    fn instances(&self, view: &View, namespace: Option<&Name>) -> Option<Vec<ObjectRef>> {
        let (kind, _) = KINDS.iter().find(|(kind, _)| self.is_of(kind))?;
        let source = Source::of(kind).filter(|source| view.can_see(*source))?;
        let keys = view.keys(source).filter(|key| key.name == self.name && is_within(key, namespace));
        Some(keys.map(|key| kind.clone().at(key)).collect())
    }
}

fn is_within(key: &Key, namespace: Option<&Name>) -> bool {
    key.namespace.is_empty() || namespace.is_none_or(|namespace| key.namespace == *namespace)
}

/// Keeps the findings that are about, or hold up, what was asked for. A root elsewhere stays in.
pub fn narrow(report: &mut Report, view: &View, target: Option<&Target>, namespace: Option<&Name>) -> Result<()> {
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
    let aliases: Vec<ObjectRef> = instances.iter().flatten().map(known_as).collect();
    let is_asked_for = |object: &ObjectRef| match (target, namespace) {
        (Some(target), _) => {
            aliases.contains(object)
                || (target.is_of(&object.kind) && object.key.name == target.name && is_within(&object.key, namespace))
        }
        (None, Some(namespace)) => object.key.namespace == *namespace,
        (None, None) => true,
    };
    let is_wanted = |finding: &Finding| finding.concerns().any(is_asked_for);
    report.findings.retain(is_wanted);
    report.too_early.retain(|early| is_wanted(&early.finding));

    // A slip in the name must not read as a clean bill of health.
    let Some(target @ Target { kind, name }) =
        target.filter(|_| report.findings.is_empty() && report.too_early.is_empty())
    else {
        return Ok(());
    };
    let owns_pods = || view.visible::<Pod>().any(|pod| is_asked_for(&view.workload_of(pod)));
    match instances {
        Some(instances) if instances.is_empty() => Err(target.missing(namespace)),
        None if !owns_pods() && !target.is_of(&Kind::CronJob) => bail!("cannot see any {kind}/{name}"),
        _ => Ok(()),
    }
}
