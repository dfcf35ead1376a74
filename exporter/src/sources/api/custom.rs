//! Lists the custom kinds that have expectations. They are polled and not watched: there are few
//! such objects, and their CRDs come, go and change versions.

use std::collections::BTreeSet;
use std::time::Duration;

use futures::future::join_all;
use http::StatusCode;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{APIGroup, APIResource};
use tokio::sync::mpsc;

use super::lists::{Api, Reader};
use crate::facts::{Blindness, Change, Expectation, Name, Part, Sight, Source, Why};
use crate::http_client::{self, Failure};
use crate::sources::Batch;

const SOURCE: Source = Source::CustomResources;
const INTERVAL: Duration = Duration::from_secs(20);
/// With the interval and discovery, a kind that hangs is known to be blind within a minute.
const LIST_DEADLINE: Duration = Duration::from_secs(25);

pub struct CustomKinds {
    api: Api,
    expectations: Vec<Expectation>,
    /// What has been read once is missed when it is taken away.
    ever_read: BTreeSet<Part>,
    forbidden: BTreeSet<Part>,
}

impl CustomKinds {
    pub fn new(api: &Api, expectations: &[Expectation]) -> Self {
        let (api, expectations) = (api.clone(), expectations.to_vec());
        Self { api, expectations, ever_read: BTreeSet::new(), forbidden: BTreeSet::new() }
    }

    pub async fn keep_reading(mut self, changes: mpsc::Sender<Batch>) {
        loop {
            let (batch, retry_after) = self.read().await;
            if changes.send(batch).await.is_err() {
                return;
            }
            tokio::time::sleep(INTERVAL.max(retry_after)).await;
        }
    }

    /// All that there is, and the pause that the server has asked for.
    pub async fn read(&mut self) -> (Batch, Duration) {
        let readings = join_all(self.expectations.iter().map(|expectation| self.read_kind(expectation))).await;
        let (mut batch, mut retry_after) = (vec![Change::List { source: SOURCE }], Duration::ZERO);
        let (mut sees_some, mut failures) = (false, Vec::new());
        self.forbidden.clear();
        for (part, reading) in readings.into_iter().flatten() {
            match reading {
                Ok(objects) => {
                    batch.extend(objects);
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

    async fn read_kind(&self, expectation: &Expectation) -> Vec<(Part, Result<Batch, Failure>)> {
        let kind = Name::from(expectation.object_kind().as_ref());
        let part = |namespace: Option<&Name>| Part::CustomKind {
            kind: kind.clone(),
            namespace: namespace.cloned().unwrap_or_default(),
        };
        let (api_version, resource) = match self.discover(expectation).await {
            Ok(found) => found,
            Err(failure) => return vec![(part(None), Err(failure))],
        };
        let read = |namespace| {
            let reader = Reader::new(&self.api, SOURCE, &api_version, &resource.name, resource.namespaced, namespace);
            let part = part(namespace);
            let asks_first =
                self.forbidden.contains(&part) || (self.api.is_tenant() && !self.ever_read.contains(&part));
            async move { (part, http_client::within(LIST_DEADLINE, list(reader, asks_first)).await) }
        };
        join_all(self.api.scope.places(resource.namespaced).into_iter().map(read)).await
    }

    pub async fn discover(
        &self,
        Expectation { group, kind, .. }: &Expectation,
    ) -> Result<(String, APIResource), Failure> {
        let discovered: APIGroup = self.api.discover(group).await?;
        for version in discovered.preferred_version.into_iter().chain(discovered.versions) {
            let mut served = self.api.resources(&version.group_version).await?.into_iter();
            if let Some(resource) = served.find(|resource| resource.kind == *kind && !resource.name.contains('/')) {
                return Ok((version.group_version, resource));
            }
        }
        Err(Failure::answered(StatusCode::NOT_FOUND, ""))
    }
}

async fn list(reader: Reader, asks_first: bool) -> Result<Batch, Failure> {
    if asks_first {
        reader.check_permission(&["list"]).await?;
    }
    let (mut pages, mut objects) = (reader.list(), Batch::new());
    while let Some(page) = pages.next().await? {
        objects.extend(page.into_iter().filter(|change| matches!(change, Change::Put { .. })));
    }
    Ok(objects)
}
