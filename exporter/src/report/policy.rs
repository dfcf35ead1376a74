//! The user's policy: which namespaces may page, and which labels say whose a finding is.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::Serialize;

use super::fold::Candidate;
use super::{Finding, Report};
use crate::diagnosis::Severity;
use crate::facts::{Kind, Labels, Lookup, Name, ObjectRef, Selector, View};

/// Kubernetes puts this label on every namespace.
const NAME_LABEL: &str = "kubernetes.io/metadata.name";

/// Labels that the metrics, the alerts or a scrape already have.
const TAKEN: &str = "alertname cause cluster container daemonset deployment endpoint failure_policy finding instance job \
                     job_name kind kubecause_install method muted name namespace node outage_audience outage_summary \
                     paging persistentvolumeclaim pod port probe protocol quota_kind \
                     reason resource resourcequota root_elsewhere service severity stage statefulset storageclass \
                     subject webhook workload workload_kind";

#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Policy")]
pub struct Policy {
    /// A label selector for the namespaces that may page, such as 'env in (prod,infra)' [default: all]
    #[arg(long = "paging.namespaces", value_name = "SELECTOR", env = "KUBECAUSE_PAGING_NAMESPACES",
          value_parser = str::parse::<Selector>)]
    pub paging_namespaces: Option<Selector>,

    /// Copy a workload's or namespace's label onto its series: team, or team=example.com/owner
    #[arg(long = "copy-label", value_name = "NAME[=KEY]", env = "KUBECAUSE_COPY_LABEL", value_delimiter = ',',
          value_parser = CopiedLabel::parse)]
    pub copied_labels: Vec<CopiedLabel>,

    /// Put this on every series as kubecause_install, where several installs share a Prometheus
    #[arg(long, value_name = "NAME", env = "KUBECAUSE_INSTALL_NAME", value_parser = parse_install_name)]
    pub install_name: Option<String>,

    /// Whether findings get excerpts of logs. Each command decides, by who can read its output.
    #[arg(skip)]
    pub quotes_logs: bool,

    /// What people call the cluster, if the command knows.
    #[arg(skip)]
    pub cluster: Option<Name>,
}

fn parse_install_name(text: &str) -> Result<String, &'static str> {
    let is_plain = !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "-_./".contains(c));
    is_plain.then(|| text.into()).ok_or("write letters, digits and - _ . /")
}

#[derive(Clone, Debug)]
pub struct CopiedLabel {
    pub name: Name,
    key: Name,
}

/// Who is told of something, and whether they may be woken for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Audience {
    pub paging: bool,
    pub labels: BTreeMap<Name, Name>,
}

impl Default for Audience {
    fn default() -> Self {
        Self { paging: true, labels: BTreeMap::new() }
    }
}

impl Audience {
    /// These labels are part of an alert's identity, so blindness or a workload that recovers
    /// must not take them away.
    pub fn keep(&mut self, earlier: &Self) {
        self.paging |= earlier.paging;
        for (name, value) in &earlier.labels {
            self.labels.entry(name.clone()).or_insert_with(|| value.clone());
        }
    }
}

impl CopiedLabel {
    pub fn parse(text: &str) -> Result<Self, String> {
        let (name, key) = text.split_once('=').unwrap_or((text, text));
        if !crate::text::is_label_name(name) || key.is_empty() {
            return Err("give it a name of letters, digits and _, as in team=example.com/owner".into());
        }
        if TAKEN.split(' ').any(|taken| taken == name) {
            return Err(format!("kubecause has a label {name} of its own: choose another, as in my_{name}={key}"));
        }
        Ok(Self { name: name.into(), key: key.into() })
    }
}

impl Policy {
    /// With this name for the cluster, unless it has one.
    #[must_use]
    pub fn or_cluster(self, name: Option<&str>) -> Self {
        const MOST_CHARS: usize = 200;
        Self { cluster: self.cluster.or(name.map(|name| (&*crate::text::one_line(name, MOST_CHARS)).into())), ..self }
    }

    pub fn apply(&self, view: &View, candidates: &mut BTreeMap<String, Candidate>) {
        for finding in candidates.values_mut().map(Candidate::finding_mut) {
            if finding.outage.is_some() {
                super::group::teams::apply(self, view, finding);
                continue;
            }
            finding.audience = self.audience_of_finding(view, finding);
            if !finding.audience.paging {
                finding.severity = finding.severity.min(Severity::Warning);
            }
            super::mute::apply(view, finding);
        }
    }

    /// The audience of each object that has a series in `report`. Without a policy, all have the default.
    pub fn audiences(&self, view: &View, report: &Report) -> HashMap<ObjectRef, Audience> {
        let measures = &report.measures;
        let objects = (report.findings.iter().flat_map(|finding| finding.affects.iter().cloned()))
            .chain(measures.probes.iter().map(|ratio| ratio.workload.clone()))
            .chain(measures.pending.iter().map(|pending| pending.workload.clone()))
            .chain(measures.orphans.iter().flatten().map(|orphan| Kind::Service.at(&orphan.service)))
            .chain(measures.claims.iter().map(|claim| Kind::PersistentVolumeClaim.at(&claim.key)))
            .chain(measures.pod_room.iter().map(|room| room.workload.clone()))
            .chain(measures.headroom.iter().map(|headroom| headroom.quota.clone()));
        let mut audiences = HashMap::new();
        self.add_audiences(view, objects, &mut audiences);
        audiences
    }

    pub fn add_audiences(
        &self,
        view: &View,
        objects: impl Iterator<Item = ObjectRef>,
        audiences: &mut HashMap<ObjectRef, Audience>,
    ) {
        if self.paging_namespaces.is_none() && self.copied_labels.is_empty() {
            return;
        }
        for object in objects {
            audiences.entry(object).or_insert_with_key(|object| Audience {
                paging: self.may_page(view, &object.key.namespace),
                labels: self.copy(view, &object.key.namespace, &[object]),
            });
        }
    }

    /// It may page for those whom it hurts, and goes to those who can fix it.
    fn audience_of_finding(&self, view: &View, finding: &Finding) -> Audience {
        let hurt: BTreeSet<&Name> =
            finding.concerns().map(|object| &object.key.namespace).filter(|name| !name.is_empty()).collect();
        let home = &finding.object.key.namespace;
        let is_at_home = |object: &&ObjectRef| object.kind.is_workload() && object.key.namespace == *home;
        let owners: Vec<_> = match finding.object.kind.is_workload() {
            true => vec![&finding.object],
            false => finding.affects.iter().filter(is_at_home).collect(),
        };
        Audience {
            paging: hurt.is_empty() || hurt.into_iter().any(|namespace| self.may_page(view, namespace)),
            labels: self.copy(view, home, &owners),
        }
    }

    pub(super) fn may_page(&self, view: &View, namespace: &Name) -> bool {
        let Some(selector) = &self.paging_namespaces else { return true };
        if let Lookup::Found(found) = view.namespace(namespace) {
            return selector.matches(&found.labels);
        }
        // Unseen labels must not pass `env!=dev`: that would page for every old fault at once.
        let name_alone = Labels::from(BTreeMap::from([(NAME_LABEL.into(), namespace.clone())]));
        !self.needs_namespace_labels() && selector.matches(&name_alone)
    }

    /// Whether nothing may page unless Namespace objects can be read.
    pub fn needs_namespace_labels(&self) -> bool {
        self.paging_namespaces.iter().flat_map(|selector| &selector.expressions).any(|(key, _)| *key != NAME_LABEL)
    }

    /// For each label, the value that all of `workloads` have, else the namespace's.
    pub(super) fn copy(&self, view: &View, namespace: &Name, workloads: &[&ObjectRef]) -> BTreeMap<Name, Name> {
        let value = |key: &Name| {
            let mut values = workloads.iter().map(|workload| workload_label(view, workload, key));
            let agreed = values.next().flatten().filter(|first| values.all(|other| other == Some(*first)));
            agreed.or_else(|| view.namespace(namespace).found()?.labels.get(key)).cloned()
        };
        self.copied_labels.iter().filter_map(|label| Some((label.name.clone(), value(&label.key)?))).collect()
    }
}

fn workload_label<'a>(view: &View<'a>, object: &ObjectRef, key: &Name) -> Option<&'a Name> {
    if object.kind == Kind::Pod {
        return view.pod(&object.key).found()?.labels.get(key);
    }
    // A CronJob or a custom kind is only seen through the controllers that it owns.
    let controllers = view.workload(object).found().map_or_else(|| view.pod_owners(object), |found| vec![found]);
    controllers.into_iter().find_map(|workload| workload.labels.get(key).or_else(|| workload.template_labels.get(key)))
}
