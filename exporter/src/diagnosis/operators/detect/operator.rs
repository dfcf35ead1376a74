//! The workload that reconciles a kind, and whether it is down.

use std::rc::Rc;

use hashbrown::HashMap;
use jiff::{SignedDuration, Timestamp};

use crate::diagnosis::model::{Certainty, Link, Outlook, Relation, Severity, Stuck, Symptom, Unreconciled};
use crate::facts::presets::KindRules;
use crate::facts::{CustomResource, CustomState, Key, Kind, ObjectRef, Selector, Source, View, Workload};

/// A restart by hand, or an upgrade, may go through zero.
const MAY_BE_STOPPED_FOR: SignedDuration = SignedDuration::from_mins(2);

/// The workloads that have no working pod, each with since when, and whether that is overdue.
pub struct Operators(HashMap<ObjectRef, (Option<Timestamp>, bool)>);

pub enum Operator<'a> {
    Unknown,
    /// No workload has its labels.
    Absent,
    Running(&'a Workload),
    Down {
        workload: &'a Workload,
        since: Option<Timestamp>,
        is_overdue: bool,
    },
}

impl Operators {
    pub fn new(symptoms: &[Symptom]) -> Self {
        let mut down = HashMap::new();
        for symptom in symptoms.iter().filter(|one| one.has_stuck_pods() && one.impact == Some(Severity::Critical)) {
            let (_, is_overdue) = down.entry(symptom.object.clone()).or_insert((symptom.since, false));
            *is_overdue |= symptom.outlook == Outlook::Overdue;
        }
        Self(down)
    }

    /// The kind's operator, unless a helper that the resource complains of is down.
    pub fn of<'a>(&self, view: &View<'a>, resource: &CustomResource) -> Operator<'a> {
        let (kind, rules) = (&resource.object.kind, resource.rules);
        let blamed = rules.helpers.iter().filter(|helper| resource.complains_of(&helper.only_if));
        let mut helpers = blamed.filter_map(|helper| self.best(view, kind, &helper.pods));
        let down = helpers.find(|helper| matches!(helper, Operator::Down { .. }));
        down.or_else(|| self.best(view, kind, &rules.operator)).unwrap_or_else(|| {
            let would_be_seen = !rules.operator.is_empty() && view.sees_all_of(Source::Deployments);
            if would_be_seen { Operator::Absent } else { Operator::Unknown }
        })
    }

    /// Of several workloads, such as shards, one that runs is enough.
    fn best<'a>(&self, view: &View<'a>, kind: &Kind, selectors: &'static [Selector]) -> Option<Operator<'a>> {
        let state = |workload: &'a Workload| match self.0.get(&workload.object) {
            Some(&(since, is_overdue)) => Operator::Down { workload, since, is_overdue },
            None if workload.pods.desired > 0 => Operator::Running(workload),
            None => {
                let is_overdue = view.age(workload.changed) >= MAY_BE_STOPPED_FOR;
                Operator::Down { workload, since: Some(workload.changed), is_overdue }
            }
        };
        let candidates = candidates(view, kind, selectors);
        let states = candidates.iter().filter_map(|object| view.workload(object).found()).map(state);
        states.min_by_key(|one| (!matches!(one, Operator::Running(_)), one.stopped().is_some()))
    }
}

impl<'a> Operator<'a> {
    pub fn workload(&self) -> Option<&'a Workload> {
        match *self {
            Self::Running(workload) | Self::Down { workload, .. } => Some(workload),
            Self::Unknown | Self::Absent => None,
        }
    }

    fn stopped(&self) -> Option<&'a Workload> {
        self.workload().filter(|workload| workload.pods.desired == 0)
    }

    /// `trouble` is when the resource's began.
    pub fn link(&self, resource: &CustomResource, trouble: Option<Timestamp>) -> Option<Link> {
        let certainty = Certainty::confirmed_if(!resource.rules.operator.is_empty());
        match *self {
            // A restart of the operator is not why something has been failing all day.
            Self::Down { workload, since, is_overdue } if is_overdue || (trouble.is_some() && trouble >= since) => {
                Some(Link { certainty, ..Relation::DependsOn.to(workload.object.clone()) })
            }
            // Its labels may just be others, unless nothing has touched the resource either.
            Self::Absent if resource.state == CustomState::Untouched && !resource.rules.plural.is_empty() => {
                Some(Relation::DependsOn.to(definition(resource.rules)))
            }
            _ => None,
        }
    }

    /// For an operator that has no pods to show that it is down. It counts only through what waits on it.
    pub fn symptom(&self, view: &View, waiting: &CustomResource) -> Option<Symptom<'a>> {
        let (object, fault, since, patience) = match self.stopped() {
            Some(workload) => {
                (workload.object.clone(), Unreconciled::OperatorStopped, workload.changed, MAY_BE_STOPPED_FOR)
            }
            None => {
                let (link, rules) = (self.link(waiting, None).filter(|_| matches!(self, Self::Absent))?, waiting.rules);
                (link.to, Unreconciled::OperatorAbsent(rules), waiting.created, rules.may_progress_for())
            }
        };
        Some(Symptom {
            since: Some(since),
            outlook: Outlook::after(view, since, patience),
            ..Symptom::of(object, Stuck::Unreconciled(fault.into()))
        })
    }
}

fn definition(rules: &KindRules) -> ObjectRef {
    Kind::CustomResourceDefinition.at(&Key::global(&format!("{}.{}", rules.plural, rules.group).as_str().into()))
}

fn candidates(view: &View, kind: &Kind, selectors: &'static [Selector]) -> Rc<Vec<ObjectRef>> {
    #[derive(PartialEq, Eq, Hash)]
    struct OperatorsOf(&'static [Selector], Option<Kind>);
    view.remember(OperatorsOf(selectors, selectors.is_empty().then(|| kind.clone())), || {
        let all = [Source::Deployments, Source::StatefulSets].into_iter().flat_map(|of| view.source(of).visible());
        let is_it = |workload: &&Workload| match selectors {
            [] => is_named_after(&workload.object.key.name, kind),
            _ => selectors.iter().any(|selector| selector.matches(&workload.template_labels)),
        };
        Rc::new(all.filter(is_it).map(|workload| workload.object.clone()).collect())
    })
}

/// As `redis-operator` is after `Redis.cache.example.com`, or after `Cluster.redis.example.com`.
fn is_named_after(name: &str, kind: &Kind) -> bool {
    let endings = ["-operator-controller-manager", "-controller-manager", "-operator", "-controller"];
    let Some(stem) = endings.into_iter().find_map(|ending| name.strip_suffix(ending)) else { return false };
    kind.as_ref().rsplit('.').skip(1).any(|word| word.eq_ignore_ascii_case(stem))
}
