//! Which namespaces are watched.

use std::collections::BTreeSet;

use anyhow::{Result, bail};

use super::Batch;
use crate::facts::{Change, Name, Sight, Source};

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Namespaces")]
pub struct ScopeOptions {
    /// Watch only these namespaces, which needs no more than a Role in each [default: all]
    #[arg(long, value_name = "NS,...", value_delimiter = ',', value_parser = parse_name, env = "KUBECAUSE_NAMESPACES")]
    namespaces: Vec<Name>,

    /// Read nothing in these namespaces [default: none]
    #[arg(long, value_name = "NS,...", value_delimiter = ',', value_parser = parse_name, env = "KUBECAUSE_NAMESPACES_DENYLIST")]
    namespaces_denylist: Vec<Name>,
}

pub fn parse_name(text: &str) -> Result<Name, &'static str> {
    let name = text.trim();
    let is_label = name.len() <= 63 && name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-');
    is_label.then(|| name.into()).ok_or("give whole names of namespaces, with commas between and no patterns")
}

impl ScopeOptions {
    /// Unless the user has chosen some.
    pub fn fall_back_to(&mut self, namespaces: BTreeSet<Name>) {
        if self.namespaces.iter().all(|name| name.is_empty()) {
            self.namespaces = namespaces.into_iter().collect();
        }
    }

    pub fn scope(&self) -> Result<Scope> {
        // A template may well set the variables to nothing.
        let set = |names: &[Name]| names.iter().filter(|name| !name.is_empty()).cloned().collect::<BTreeSet<Name>>();
        let (allowed, denied) = (set(&self.namespaces), set(&self.namespaces_denylist));
        if allowed.is_empty() {
            Ok(Scope::AllBut(denied))
        } else if allowed.is_subset(&denied) {
            bail!("--namespaces-denylist excludes all of --namespaces, so there is nothing to watch")
        } else {
            Ok(Scope::Only(&allowed - &denied))
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Each is read by itself.
    Only(BTreeSet<Name>),
    AllBut(BTreeSet<Name>),
}

impl Scope {
    /// What has no namespace is in every scope.
    pub fn contains(&self, namespace: &Name) -> bool {
        match self {
            Self::Only(allowed) => namespace.is_empty() || allowed.contains(namespace),
            Self::AllBut(denied) => !denied.contains(namespace),
        }
    }

    /// Where to ask for a kind. None stands for the whole cluster.
    pub fn places(&self, is_namespaced: bool) -> Vec<Option<&Name>> {
        match self {
            Self::Only(allowed) if is_namespaced => allowed.iter().map(Some).collect(),
            _ => vec![None],
        }
    }

    /// Has the server leave the excluded namespaces out of a namespaced kind.
    pub fn field_selector(&self) -> Option<String> {
        let Self::AllBut(denied) = self else { return None };
        let terms: Vec<_> = denied.iter().map(|name| format!("metadata.namespace!={name}")).collect();
        (!terms.is_empty()).then(|| terms.join(","))
    }

    /// Removes what lies outside, and any claim to see there. Every batch passes through this
    /// before it is recorded or applied, since kubelets and files know nothing of the scope.
    pub fn narrow(&self, batch: &mut Batch) {
        batch.retain_mut(|change| match change {
            Change::Put { object, .. } => self.contains(&object.entry.key.namespace),
            Change::Delete { key, .. } | Change::LogClosed { pod: key } | Change::Tapped { tap: key, .. } => {
                self.contains(&key.namespace)
            }
            Change::ListPart { part, .. } | Change::PartSight { part, .. } => self.contains(part.namespace()),
            Change::Probes { counters, .. } => {
                counters.retain(|counter| self.contains(&counter.pod.namespace));
                true
            }
            Change::Usage(reading) => {
                reading.pods.retain(|used| self.contains(&used.pod.namespace));
                reading.claims.retain(|used| self.contains(&used.claim.namespace));
                true
            }
            Change::Sight { source, sees } => {
                if *source == Source::CustomResources || source.is_namespaced_kind() {
                    self.narrow_sight(sees);
                }
                true
            }
            Change::List { .. } | Change::ProbesFailed { .. } => true,
        });
    }

    fn narrow_sight(&self, sees: &mut Sight) {
        match (self, &mut *sees) {
            (_, Sight::Namespaces(seen)) => seen.retain(|namespace| self.contains(namespace)),
            (Self::Only(allowed), Sight::All) => *sees = Sight::Namespaces(allowed.clone()),
            (Self::Only(allowed), Sight::AllBut(unseen)) => *sees = Sight::Namespaces(allowed - unseen),
            (Self::AllBut(denied), Sight::All) if !denied.is_empty() => *sees = Sight::AllBut(denied.clone()),
            (Self::AllBut(denied), Sight::AllBut(unseen)) => unseen.extend(denied.iter().cloned()),
            _ => {}
        }
    }
}
