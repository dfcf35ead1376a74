//! Lists a cluster once, for a command that does not stay to watch.

use std::time::Duration;

use anyhow::{Result, bail};
use http::StatusCode;

use super::Batch;
use super::api::Reader;
use super::connect::Cluster;
use super::failure::{self, Failure};
use super::wire::Keep;
use crate::facts::{Change, Name, Source, Why};

const ANSWER_DEADLINE: Duration = Duration::from_secs(15);
const MOST_ATTEMPTS: u32 = 3;
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(10);

pub async fn check_reachable(cluster: &Cluster) -> Result<()> {
    let Err(Failure { blindness, .. }) = failure::fetch(&cluster.client, "/version", 1 << 20, ANSWER_DEADLINE).await
    else {
        return Ok(());
    };
    let (server, detail) =
        (cluster.config.cluster_url.authority().map_or("", |authority| authority.as_str()), blindness.detail);
    // Credentials in the address are not ours to print.
    let server = server.rsplit('@').next().unwrap_or_default();
    match blindness.why {
        Why::Unreachable => bail!("cannot reach the API server at {server}: {detail}"),
        Why::UntrustedCertificate => bail!("do not trust the API server at {server}: {detail}"),
        Why::Unauthorized => bail!("cannot log in to the API server at {server}: {detail}"),
        _ => Ok(()),
    }
}

/// Lists every kind in turn. Where the whole cluster is forbidden, `namespace` is tried instead.
pub async fn take(
    cluster: &Cluster,
    namespace: Option<&Name>,
    keep: Keep,
    mut deliver: impl FnMut(Batch),
) -> Result<()> {
    check_reachable(cluster).await?;
    for source in Source::api_kinds() {
        let scopes = [None].into_iter().chain(namespace.map(Some));
        for reader in scopes.filter_map(|scope| Reader::new(&cluster.client, source, scope, keep)) {
            let outcome = list(&reader, &mut deliver).await;
            let sees = outcome.as_ref().map_or_else(|failure| reader.sight_after(failure), |()| reader.sight());
            deliver(vec![Change::Sight { source, sees }]);
            match outcome.err().map(|failure| failure.blindness.why) {
                Some(Why::Forbidden) => {}
                // One kind may be too slow to list; a server that has gone would time out on all of them.
                Some(Why::Unreachable) => {
                    check_reachable(cluster).await?;
                    break;
                }
                _ => break,
            }
        }
    }
    Ok(())
}

async fn list(reader: &Reader, deliver: &mut impl FnMut(Batch)) -> Result<(), Failure> {
    let (mut pages, mut attempts) = (reader.list(), 1);
    loop {
        match pages.next().await {
            Ok(Some(batch)) => deliver(batch),
            Ok(None) => return Ok(()),
            Err(failure) if failure.status == Some(StatusCode::TOO_MANY_REQUESTS) && attempts < MOST_ATTEMPTS => {
                tokio::time::sleep(failure.retry_after.unwrap_or(Duration::from_secs(1)).min(LONGEST_RETRY_AFTER))
                    .await;
                (pages, attempts) = (reader.list(), attempts + 1);
            }
            Err(failure) => return Err(failure),
        }
    }
}
