//! Lists the custom kinds that a preset or the configuration file names. They are polled and not watched: their CRDs come,
//! go and change versions, and a few minutes pass before any of them counts as failing.

use std::any::Any;
use std::collections::BTreeSet;
use std::time::Duration;

use futures::future::join_all;
use http::StatusCode;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{APIGroup, APIResource};
use tokio::sync::mpsc;

use super::lists::{Api, Reader};
use crate::facts::presets::{Catalog, KindRole, KindRules, Preset};
use crate::facts::{Blindness, Change, CustomResource, Expectation, Kind, Name, Part, Sight, Source, Why};
use crate::http_client::{self, Failure};
use crate::sources::backoff::Patience;
use crate::sources::files::config::ConfigOptions;
use crate::sources::wire::Decoded;
use crate::sources::{Batch, expectations};

const SOURCE: Source = Source::CustomResources;
const INTERVAL: Duration = Duration::from_secs(20);
/// With the interval and discovery, a kind that hangs is known to be blind within a minute.
const LIST_DEADLINE: Duration = Duration::from_secs(25);
const PATIENCE: Duration = Duration::from_secs(10);

pub struct CustomKinds {
    api: Api,
    catalog: Catalog,
    /// Those of one group are next to each other.
    wanted: Vec<Wanted>,
    /// Where to look for an optional kind that may not be listed everywhere.
    fallback: Option<Name>,
    /// What has been read once is missed when it is taken away.
    ever_read: BTreeSet<Part>,
    forbidden: BTreeSet<Part>,
    /// Which of the user's expectations checked nothing at the last reading, and why.
    pub warnings: Vec<String>,
}

struct Wanted {
    /// With nothing to produce, if it stands for a described kind.
    expectation: Expectation,
    /// Nobody has asked for it, so it is no fault if it may not be listed.
    is_optional: bool,
}

/// A kind as the cluster serves it.
struct Served {
    api_version: String,
    resource: APIResource,
}

/// What was read of one kind.
#[derive(Default)]
struct Reading {
    /// As the cluster spells it.
    kind: Option<String>,
    parts: Vec<(Part, Result<Batch, Failure>)>,
    warnings: Vec<String>,
}

impl CustomKinds {
    pub fn new(api: &Api, config: &ConfigOptions) -> anyhow::Result<Self> {
        let catalog = config.catalog()?;
        let wanted = config.expectations()?.into_iter().map(|expectation| Wanted { expectation, is_optional: false });
        let mut kinds = Self {
            api: api.clone(),
            catalog,
            wanted: wanted.collect(),
            fallback: None,
            ever_read: BTreeSet::new(),
            forbidden: BTreeSet::new(),
            warnings: Vec::new(),
        };
        kinds.add(catalog.own.iter().filter(|rules| rules.role != KindRole::Ignored), false, false);
        kinds.add(config.chosen_presets().flat_map(Preset::listed_kinds), true, false);
        if config.tries_every_preset && config.presets.is_empty() {
            kinds.add(Preset::all().iter().flat_map(Preset::listed_kinds), true, true);
        }
        Ok(kinds)
    }

    #[must_use]
    pub fn falling_back_to(self, namespace: Option<&Name>) -> Self {
        Self { fallback: namespace.cloned(), ..self }
    }

    fn add<'r>(&mut self, kinds: impl Iterator<Item = &'r KindRules>, is_built_in: bool, is_optional: bool) {
        for rules @ KindRules { group, kind, .. } in kinds {
            if !self.wanted.iter().any(|wanted| wanted.expectation.is_for(&rules.object_kind())) {
                let (group, kind) = (group.clone(), kind.clone());
                let expectation = Expectation { group, kind, produces: Vec::new(), is_built_in };
                self.wanted.push(Wanted { expectation, is_optional });
            }
        }
        self.wanted.sort_by(|a, b| a.expectation.group.cmp(&b.expectation.group));
    }

    /// The group and the resource of each kind that the cluster serves.
    pub async fn served(&self) -> Vec<(&str, APIResource)> {
        let mut all = Vec::new();
        for group in self.groups() {
            let served = self.discover(group).await.unwrap_or_default();
            let found = group.iter().filter_map(|wanted| Some((wanted, find(&served, &wanted.expectation)?)));
            all.extend(found.map(|(wanted, one)| (&*wanted.expectation.group, one.resource.clone())));
        }
        all
    }

    fn groups(&self) -> impl Iterator<Item = &[Wanted]> {
        self.wanted.chunk_by(|a, b| a.expectation.group == b.expectation.group)
    }

    pub async fn keep_reading(mut self, changes: mpsc::Sender<Batch>) {
        loop {
            let known = self.warnings.clone();
            let (batch, retry_after) = self.read().await;
            self.warnings.iter().filter(|warning| !known.contains(warning)).for_each(|new| expectations::warn(new));
            if changes.send(batch).await.is_err() {
                return;
            }
            tokio::time::sleep(INTERVAL.max(retry_after)).await;
        }
    }

    /// All that there is, and the pause that the server has asked for.
    pub async fn read(&mut self) -> (Batch, Duration) {
        let readings = join_all(self.groups().map(|group| self.read_group(group))).await;
        let (mut batch, mut retry_after) = (vec![Change::List { source: SOURCE }], Duration::ZERO);
        let (mut sees_some, mut failures) = (false, Vec::new());
        self.forbidden.clear();
        self.warnings.clear();
        let mut parts = Vec::new();
        for (Wanted { expectation, .. }, reading) in self.wanted.iter_mut().zip(readings.into_iter().flatten()) {
            // Should discovery fail later, the blind part must still name the objects that were read.
            expectation.kind = reading.kind.unwrap_or(expectation.kind.clone());
            self.warnings.extend(reading.warnings.into_iter().filter(|_| !expectation.is_built_in));
            parts.extend(reading.parts);
        }
        for (part, reading) in parts {
            match reading {
                Ok(objects) => {
                    batch.extend(objects);
                    batch.push(Change::PartSight { source: SOURCE, part: part.clone(), sees: Sight::All });
                    self.ever_read.insert(part);
                    sees_some = true;
                }
                Err(failure) if failure.status == Some(StatusCode::NOT_FOUND) => {}
                Err(failure) => {
                    retry_after = retry_after.max(failure.retry_after.unwrap_or_default());
                    let blindness = self.note_failure(&part, failure.blindness);
                    failures.push(part.locate(&blindness));
                    batch.push(Change::PartSight { source: SOURCE, part, sees: Sight::Blind(blindness) });
                }
            }
        }
        let sees = match Blindness::worst(failures) {
            _ if sees_some => Sight::All,
            Some(blindness) => Sight::Blind(blindness),
            None => Sight::NotInstalled,
        };
        if !sees_some {
            batch.clear();
        }
        batch.push(Change::Sight { source: SOURCE, sees });
        (batch, retry_after)
    }

    fn note_failure(&mut self, part: &Part, mut blindness: Blindness) -> Blindness {
        if blindness.why == Why::Forbidden {
            self.forbidden.insert(part.clone());
            if self.api.is_tenant() && !self.ever_read.contains(part) {
                blindness.why = Why::NotGranted;
            }
        }
        blindness
    }

    /// One reading for each of `group`.
    async fn read_group(&self, group: &[Wanted]) -> Vec<Reading> {
        match self.discover(group).await {
            Ok(served) => join_all(group.iter().map(|wanted| self.read_kind(wanted, &served))).await,
            Err(failure) => {
                let blind = |Wanted { expectation, is_optional }: &Wanted| {
                    let part = (!is_optional).then(|| (part(&expectation.object_kind(), None), Err(failure.clone())));
                    Reading { parts: Vec::from_iter(part), ..Reading::default() }
                };
                group.iter().map(blind).collect()
            }
        }
    }

    async fn read_kind(&self, Wanted { expectation, is_optional }: &Wanted, served: &[Served]) -> Reading {
        let Some(Served { api_version, resource }) = find(served, expectation) else {
            let others = served.iter().map(|other| other.resource.kind.clone()).collect();
            return Reading { warnings: vec![expectations::not_served(expectation, &others)], ..Reading::default() };
        };
        let kind = Kind::new(api_version, &resource.kind);
        let read = |namespace| {
            let mut reader =
                Reader::new(&self.api, SOURCE, api_version, &resource.name, resource.namespaced, namespace);
            reader.catalog = self.catalog;
            let part = part(&kind, namespace);
            let is_in_doubt = *is_optional || (self.api.is_tenant() && !self.ever_read.contains(&part));
            let asks_first = is_in_doubt || self.forbidden.contains(&part);
            async move { (part, http_client::within(LIST_DEADLINE, list(reader, asks_first)).await) }
        };
        let mut parts = join_all(self.api.scope.places(resource.namespaced).into_iter().map(read)).await;
        if *is_optional {
            let is_forbidden = |(_, listed): &(Part, Result<Batch, Failure>)| {
                listed.as_ref().is_err_and(|failure| failure.blindness.why == Why::Forbidden)
            };
            if parts.iter().all(is_forbidden) && resource.namespaced && self.fallback.is_some() {
                parts.push(read(self.fallback.as_ref()).await);
            }
            parts.retain(|part| !is_forbidden(part));
        }
        let listed: Option<Vec<&Batch>> = parts.iter().map(|(_, objects)| objects.as_ref().ok()).collect();
        // A kind that is only described may well have no object yet.
        let is_described = expectation.produces.is_empty() && self.catalog.rules_of(&kind).is_described();
        let warnings = listed.filter(|_| !is_described).map_or(Vec::new(), |listed| {
            let spelt = Expectation { kind: resource.kind.clone(), ..expectation.clone() };
            expectations::unmatched(&spelt, &Vec::from_iter(listed.into_iter().flatten().filter_map(resource_in)))
        });
        Reading { kind: Some(resource.kind.clone()), parts, warnings }
    }

    /// The kinds of one group, from its preferred version on, until all that are `wanted` are among them.
    async fn discover(&self, wanted: &[Wanted]) -> Result<Vec<Served>, Failure> {
        let group: APIGroup = match self.api.discover(&wanted[0].expectation.group).await {
            Err(failure) if failure.status == Some(StatusCode::NOT_FOUND) => APIGroup::default(),
            group => group?,
        };
        let mut served = Vec::new();
        for version in group.preferred_version.into_iter().chain(group.versions) {
            let api_version = version.group_version;
            if served.iter().any(|known: &Served| known.api_version == api_version) {
                continue;
            }
            let resources = self.api.resources(&api_version).await?.into_iter();
            let kinds = resources.filter(|resource| !resource.name.contains('/'));
            served.extend(kinds.map(|resource| Served { api_version: api_version.clone(), resource }));
            if wanted.iter().all(|wanted| find(&served, &wanted.expectation).is_some()) {
                break;
            }
        }
        Ok(served)
    }
}

fn find<'s>(served: &'s [Served], expectation: &Expectation) -> Option<&'s Served> {
    let named = served.iter().filter(|one| expectation.is_for(&Kind::new(&one.api_version, &one.resource.kind)));
    named.min_by_key(|one| !one.resource.kind.eq_ignore_ascii_case(&expectation.kind))
}

fn part(kind: &Kind, namespace: Option<&Name>) -> Part {
    Part::CustomKind { kind: kind.as_ref().into(), namespace: namespace.cloned().unwrap_or_default() }
}

fn resource_in(change: &Change<Decoded>) -> Option<&CustomResource> {
    let Change::Put { object, .. } = change else { return None };
    (object.entry.fact.as_deref()? as &dyn Any).downcast_ref()
}

async fn list(reader: Reader, asks_first: bool) -> Result<Batch, Failure> {
    let mut patience = Patience::new(PATIENCE);
    while asks_first && let Err(failure) = reader.check_permission(&["list"]).await {
        patience.wait_out(failure).await?;
    }
    let (mut pages, mut objects) = (reader.list(), Batch::new());
    while let Some(page) = pages.next_with(&mut patience).await? {
        objects.extend(page.into_iter().filter(|change| matches!(change, Change::Put { .. })));
    }
    Ok(objects)
}
