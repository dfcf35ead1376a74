//! Everything that is known, and the changes that keep it current.

use std::collections::BTreeMap;

use internment::ArcIntern;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::by_source::BySource;
use super::fact::downcast;
use super::history::History;
use super::history::bounds::{CRASH_LOG_GRACE, MOST_EVENTS, MOST_REPEATING_EVENTS};
use super::summaries::Summaries;
use super::table::{Mark, Table};
use super::{
    BlindSpot, Blindness, Effect, Expectation, Fact, Key, Name, Observation, Owner, Part, ProbeCounter, Questions,
    Sight, Source, TapRow, UsageReading, View, Why,
};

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
    /// The same two, for a part of the source. What is in a blind part is unknown.
    ListPart {
        source: Source,
        part: Part,
    },
    PartSight {
        source: Source,
        part: Part,
        sees: Sight,
    },
    /// The pod's log is no longer read, so its records are dropped.
    LogClosed {
        pod: Key,
    },
    Tapped {
        tap: Key,
        connections: Vec<TapRow>,
    },
    Probes {
        node: Name,
        counters: Vec<ProbeCounter>,
    },
    ProbesFailed {
        node: Name,
        blind: Blindness,
    },
    Usage(UsageReading),
}

/// An object as a fact. The fact is None if nothing in the object is of use.
#[derive(Debug)]
pub struct Entry {
    pub key: Key,
    pub fact: Option<Box<dyn Fact>>,
    /// The causes that its annotation mutes.
    pub mute: Option<Name>,
    pub owner: Option<ArcIntern<Owner>>,
}

impl<O> Change<O> {
    pub fn source(&self) -> Option<Source> {
        match self {
            Self::List { source }
            | Self::Put { source, .. }
            | Self::Delete { source, .. }
            | Self::Sight { source, .. } => Some(*source),
            _ => None,
        }
    }

    pub fn try_map<P, E>(self, convert: impl FnOnce(Source, O) -> Result<P, E>) -> Result<Change<P>, E> {
        Ok(match self {
            Self::List { source } => Change::List { source },
            Self::Put { source, object } => Change::Put { source, object: convert(source, object)? },
            Self::Delete { source, key } => Change::Delete { source, key },
            Self::Sight { source, sees } => Change::Sight { source, sees },
            Self::ListPart { source, part } => Change::ListPart { source, part },
            Self::PartSight { source, part, sees } => Change::PartSight { source, part, sees },
            Self::LogClosed { pod } => Change::LogClosed { pod },
            Self::Tapped { tap, connections } => Change::Tapped { tap, connections },
            Self::Probes { node, counters } => Change::Probes { node, counters },
            Self::ProbesFailed { node, blind } => Change::ProbesFailed { node, blind },
            Self::Usage(reading) => Change::Usage(reading),
        })
    }
}

#[derive(Debug)]
pub struct Facts {
    /// The end of the files that they are from, if they are judged at a time that those cannot have reached.
    pub seen_until: Option<Timestamp>,
    /// Whether all who get the reports may see lines of logs.
    pub may_quote_logs: bool,
    pub(super) tables: BySource<Table>,
    /// A source that is turned off has no entry.
    pub(super) sights: BySource<Sight>,
    pub(super) mutes: BTreeMap<(Source, Key), Name>,
    pub(super) history: History,
    pub(super) expectations: Vec<Expectation>,
    pub(super) summaries: Summaries,
}

impl Facts {
    pub fn new(expectations: Vec<Expectation>) -> Self {
        Self {
            seen_until: None,
            may_quote_logs: false,
            tables: BySource::default(),
            sights: Source::api_kinds().map(|source| (source, Sight::Blind(Why::Unsynced.into()))).collect(),
            mutes: BTreeMap::new(),
            history: History::default(),
            expectations,
            summaries: Summaries::default(),
        }
    }

    pub fn apply(&mut self, change: Change<Entry>, now: Timestamp) -> Effect {
        match change {
            Change::Put { source, object: Entry { key, fact: Some(fact), mute, owner } } => {
                self.put(source, &key, fact, now)
                    | self.table(source).set_owner(&key, owner)
                    | self.set_mute(source, key, mute)
            }
            Change::Put { source, object: Entry { key, fact: None, .. } } | Change::Delete { source, key } => {
                self.remove(source, &key, now) | self.set_mute(source, key, None)
            }
            Change::List { source } => {
                self.table(source).start_list();
                Effect::Same
            }
            Change::ListPart { source, part } => {
                self.table(source).start_part(&part);
                Effect::Same
            }
            Change::Sight { source, sees } => {
                let effect = self.set_sight(source, sees);
                self.after_sight(source, effect)
            }
            Change::PartSight { source, part, sees } => {
                let effect = self.table(source).set_sight(part, sees, now);
                self.after_sight(source, effect)
            }
            Change::LogClosed { pod } => {
                self.table(Source::Logs).remove_if(|record: &Observation| record.about.key == pod)
            }
            // A reading is news even if its counts are not: it shows that nothing has happened until now.
            Change::Tapped { tap, connections } => {
                self.history.traffic.receive(tap, connections);
                Effect::Changed
            }
            Change::Probes { node, counters } => {
                self.history.probes.record(node, Ok(counters), now);
                Effect::Changed
            }
            Change::ProbesFailed { node, blind } => {
                self.history.probes.record(node, Err(blind), now);
                Effect::Changed
            }
            Change::Usage(reading) => {
                self.history.usage.receive(reading, now);
                Effect::Changed
            }
        }
    }

    /// Lets time pass: what has become too old is dropped from the history.
    pub fn advance(&mut self, now: Timestamp) {
        let mut history = std::mem::take(&mut self.history);
        history.advance(&View::new(self, now));
        self.history = history;
    }

    /// Drops what the logs said of the loops that have ended.
    pub fn expire_crash_logs(&mut self, questions: &Questions, now: Timestamp) {
        let Some(table) = self.tables.get_mut(&Source::CrashLogs) else { return };
        let before = std::mem::take(&mut self.history.idle_crash_logs);
        for key in Vec::from_iter(table.keys().filter(|key| !questions.crash_logs.contains_key(key)).cloned()) {
            match before.get(&key).copied().unwrap_or(now) {
                since if now.duration_since(since) >= CRASH_LOG_GRACE => drop(table.remove(&key)),
                since => drop(self.history.idle_crash_logs.insert(key, since)),
            }
        }
    }

    /// Each source that is in use, with what blinds it, if anything.
    pub fn sources(&self) -> impl Iterator<Item = (Source, Option<Blindness>)> {
        self.sights.keys().filter_map(|&source| match self.sight(source)? {
            Sight::NotInstalled => None,
            Sight::Partly(blindness) | Sight::Blind(blindness) => Some((source, Some(blindness.clone()))),
            _ if source == Source::Kubelet => Some((source, self.kubelet_blindness())),
            _ => Some((source, self.tables.get(&source).and_then(Table::blindness))),
        })
    }

    /// Where the sources that can see cannot. Logs are only ever blind stream by stream.
    pub fn blind_spots(&self, now: Timestamp) -> Vec<BlindSpot> {
        let view = &View::new(self, now);
        let seeing = self.tables.iter().filter(|(source, _)| view.can_see(**source) || **source == Source::Logs);
        let spots = seeing.flat_map(|(source, table)| {
            table.blind_parts().into_iter().map(|(part, since)| BlindSpot::new(view, *source, part, since))
        });
        spots.collect()
    }

    /// The namespaces to which the user has confined us, and those that they have excluded.
    pub fn chosen_namespaces(&self) -> (Vec<Name>, Vec<Name>) {
        let only = self.tables.get(&Source::Pods).into_iter().flat_map(|pods| pods.parts().namespaces());
        let excluded = match self.sights.get(&Source::Pods) {
            Some(Sight::AllBut(excluded)) => excluded.iter().cloned().collect(),
            _ => Vec::new(),
        };
        (only.cloned().collect(), excluded)
    }

    pub(super) fn sight(&self, source: Source) -> Option<&Sight> {
        self.tables.get(&source).and_then(|table| table.parts().overall()).or(self.sights.get(&source))
    }

    fn put(&mut self, source: Source, key: &Key, fact: Box<dyn Fact>, now: Timestamp) -> Effect {
        let effect = self.tables.get_or_default(source).put(key, fact, now, |before, after| {
            self.summaries.forget_outdated(source, key, before, Some(after));
            if let Some((before, after)) = before.and_then(downcast).zip(downcast(after)) {
                self.history.former_services.note(before, Some(after), now);
            }
        });
        if source == Source::Events {
            self.cap_events();
        }
        effect
    }

    fn remove(&mut self, source: Source, key: &Key, now: Timestamp) -> Effect {
        let Some(before) = self.table(source).remove(key) else { return Effect::Same };
        self.summaries.forget_outdated(source, key, Some(&*before), None);
        if let Some(service) = downcast(&*before) {
            self.history.former_services.note(service, None, now);
        }
        Effect::Changed
    }

    fn set_mute(&mut self, source: Source, key: Key, causes: Option<Name>) -> Effect {
        let before = match causes.clone() {
            Some(causes) => self.mutes.insert((source, key), causes),
            None => self.mutes.remove(&(source, key)),
        };
        Effect::changed_if(before != causes)
    }

    fn set_sight(&mut self, source: Source, sees: Sight) -> Effect {
        let table = self.table(source);
        let on_rows = match sees {
            Sight::All | Sight::Namespaces(_) | Sight::AllBut(_) => table.finish_list(),
            Sight::NotInstalled => Effect::changed_if(!std::mem::take(table).is_blank()),
            Sight::Partly(_) | Sight::Blind(_) => Effect::Same,
        };
        on_rows | Effect::changed_if(self.sights.insert(source, sees.clone()) != Some(sees))
    }

    /// Any number of objects may have gone, or been hidden or shown.
    fn after_sight(&mut self, source: Source, effect: Effect) -> Effect {
        if effect == Effect::Changed && source.is_api_kind() {
            self.summaries = Summaries::default();
        }
        effect
    }

    fn kubelet_blindness(&self) -> Option<Blindness> {
        let (node, blindness) = self.history.probes.failures().next()?;
        Some(Blindness { why: blindness.why, detail: format!("node {node}: {}", blindness.detail) })
    }

    fn table(&mut self, source: Source) -> &mut Table {
        self.tables.get_or_default(source)
    }

    fn cap_events(&mut self) {
        let events = self.table(Source::Events);
        for (mark, most) in [(Some(Mark::RepeatsAStatus), MOST_REPEATING_EVENTS), (None, MOST_EVENTS)] {
            events.halve_if_over(most, mark, |event: &Observation| event.last);
        }
    }
}
