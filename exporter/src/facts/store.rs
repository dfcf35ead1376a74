//! Everything that is known, and the changes that keep it current.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::table::Table;
use super::{Blindness, Fact, Key, Name, Observation, ProbeCounter, ProbeCounters, Sight, Source, Why};

/// Past this many events, the older half is forgotten. Causes go by state first, and do without.
const MAX_EVENTS: usize = 40_000;

/// What a source has to tell. `O` is an object in the form that the stage at hand needs.
/// Recordings store these, so a variant's name and fields are a file format.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change<O> {
    /// A full list begins. What it leaves out is dropped when the source next reports its sight.
    List {
        source: Source,
    },
    Put {
        source: Source,
        object: O,
    },
    Delete {
        source: Source,
        key: Key,
    },
    Sight {
        source: Source,
        sees: Sight,
    },
    Probes {
        node: Name,
        counters: Vec<ProbeCounter>,
    },
    ProbesFailed {
        node: Name,
        blind: Blindness,
    },
}

/// An object as a fact. The fact is None if nothing in the object is of use.
#[derive(Debug)]
pub struct Entry {
    pub key: Key,
    pub fact: Option<Box<dyn Fact>>,
}

impl<O> Change<O> {
    pub fn try_map<P, E>(self, convert: impl FnOnce(Source, O) -> Result<P, E>) -> Result<Change<P>, E> {
        Ok(match self {
            Self::List { source } => Change::List { source },
            Self::Put { source, object } => Change::Put { source, object: convert(source, object)? },
            Self::Delete { source, key } => Change::Delete { source, key },
            Self::Sight { source, sees } => Change::Sight { source, sees },
            Self::Probes { node, counters } => Change::Probes { node, counters },
            Self::ProbesFailed { node, blind } => Change::ProbesFailed { node, blind },
        })
    }
}

#[derive(Debug)]
pub struct Facts {
    pub(super) tables: BTreeMap<Source, Table>,
    /// The kubelet has no entry while it is turned off.
    pub(super) sights: BTreeMap<Source, Sight>,
    pub(super) probes: ProbeCounters,
}

impl Default for Facts {
    fn default() -> Self {
        Self {
            tables: BTreeMap::new(),
            sights: Source::api_kinds().map(|source| (source, Sight::Blind(Why::Unsynced.into()))).collect(),
            probes: ProbeCounters::default(),
        }
    }
}

impl Facts {
    pub fn apply(&mut self, change: Change<Entry>, now: Timestamp) {
        match change {
            Change::List { source } => self.table(source).start_list(),
            Change::Put { source, object: Entry { key, fact: Some(fact) } } => {
                self.table(source).put(key, fact, now);
                if source == Source::Events {
                    self.cap_events();
                }
            }
            Change::Put { source, object: Entry { key, fact: None } } | Change::Delete { source, key } => {
                self.table(source).remove(&key);
            }
            Change::Sight { source, sees } => {
                match sees {
                    Sight::All | Sight::Namespaces(_) => self.table(source).finish_list(),
                    Sight::NotInstalled => *self.table(source) = Table::default(),
                    Sight::Blind(_) => {}
                }
                self.sights.insert(source, sees);
            }
            Change::Probes { node, counters } => self.probes.record(node, Ok(counters), now),
            Change::ProbesFailed { node, blind } => self.probes.record(node, Err(blind), now),
        }
    }

    pub fn expire(&mut self, now: Timestamp) {
        self.probes.expire(now);
    }

    /// Each source that is in use, with what blinds it, if anything.
    pub fn sources(&self) -> impl Iterator<Item = (Source, Option<Blindness>)> {
        self.sights.iter().filter_map(|(&source, sight)| match sight {
            Sight::NotInstalled => None,
            Sight::Blind(blindness) => Some((source, Some(blindness.clone()))),
            _ if source == Source::Kubelet => Some((source, self.kubelet_blindness())),
            Sight::All | Sight::Namespaces(_) => Some((source, None)),
        })
    }

    fn kubelet_blindness(&self) -> Option<Blindness> {
        let (node, blindness) = self.probes.failures().next()?;
        Some(Blindness { why: blindness.why, detail: format!("node {node}: {}", blindness.detail) })
    }

    fn table(&mut self, source: Source) -> &mut Table {
        self.tables.entry(source).or_default()
    }

    fn cap_events(&mut self) {
        let events = self.table(Source::Events);
        if events.len() > MAX_EVENTS {
            let mut times: Vec<Timestamp> = events.all::<Observation>().map(|event| event.last).collect();
            times.sort_unstable();
            if let Some(&median) = times.get(times.len() / 2) {
                events.remove_if(|event: &Observation| event.last <= median);
            }
        }
    }
}
