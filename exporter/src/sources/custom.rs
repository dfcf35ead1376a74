//! Lists the custom kinds that have expectations. They are polled and not watched: there are few
//! such objects, and their CRDs come, go and change versions.

use std::time::Duration;

use http::StatusCode;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{APIGroup, APIResourceList};
use kube::Client;
use serde::de::DeserializeOwned;
use tokio::sync::mpsc;

use super::Batch;
use super::api::Reader;
use super::failure::{self, Failure};
use super::wire::Keep;
use crate::facts::{Change, Expectation, Sight, Source, Why};

const INTERVAL: Duration = Duration::from_secs(20);
const DEADLINE: Duration = Duration::from_secs(15);
const MAX_DISCOVERY_BYTES: usize = 4 << 20;

pub async fn read(client: &Client, expectations: &[Expectation], keep: Keep) -> Batch {
    let source = Source::CustomResources;
    let mut batch = vec![Change::List { source }];
    let mut sees = Sight::NotInstalled;
    for expectation in expectations {
        match list(client, expectation, keep, &mut batch).await {
            Ok(()) => sees = Sight::All,
            Err(failure) if failure.status == Some(StatusCode::NOT_FOUND) => {}
            Err(failure) => return vec![Change::Sight { source, sees: Sight::Blind(failure.blindness) }],
        }
    }
    if sees == Sight::NotInstalled {
        batch.clear();
    }
    batch.push(Change::Sight { source, sees });
    batch
}

pub async fn keep_reading(client: Client, expectations: Vec<Expectation>, keep: Keep, changes: mpsc::Sender<Batch>) {
    while changes.send(read(&client, &expectations, keep).await).await.is_ok() {
        tokio::time::sleep(INTERVAL).await;
    }
}

async fn list(
    client: &Client,
    Expectation { group, kind, .. }: &Expectation,
    keep: Keep,
    batch: &mut Batch,
) -> Result<(), Failure> {
    let discovered: APIGroup = discover(client, group).await?;
    for version in discovered.preferred_version.iter().chain(&discovered.versions) {
        let served: APIResourceList = discover(client, &version.group_version).await?;
        let Some(resource) =
            served.resources.iter().find(|resource| resource.kind == *kind && !resource.name.contains('/'))
        else {
            continue;
        };
        let reader = Reader::at(
            client,
            Source::CustomResources,
            format!("/apis/{}/{}", version.group_version, resource.name),
            keep,
        );
        let mut pages = reader.list();
        while let Some(page) = pages.next().await? {
            batch.extend(page.into_iter().filter(|change| matches!(change, Change::Put { .. })));
        }
        return Ok(());
    }
    Err(Failure::answered(StatusCode::NOT_FOUND, ""))
}

async fn discover<T: DeserializeOwned>(client: &Client, path: &str) -> Result<T, Failure> {
    let body = failure::fetch(client, &format!("/apis/{path}"), MAX_DISCOVERY_BYTES, DEADLINE).await?;
    serde_json::from_slice(&body).map_err(|_| Failure::new(Why::ServerError, "the answer is not a discovery document"))
}
