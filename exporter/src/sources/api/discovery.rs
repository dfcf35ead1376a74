//! Asks the API server what its kinds are called.

use std::time::Duration;

use kube::Client;

use crate::kinds::Spelling;

const DEADLINE: Duration = Duration::from_secs(10);

/// The kind that kubectl would take `spelling` for, as `Kind.group`. None too if the server does not say.
pub async fn kind_spelled(client: &Client, spelling: &Spelling) -> Option<String> {
    let both =
        futures::future::try_join(client.list_core_api_versions_aggregated(), client.list_api_groups_aggregated());
    let (core, others) = tokio::time::timeout(DEADLINE, both).await.ok()?.ok()?;
    core.items.into_iter().chain(others.items).find_map(|served| {
        let group = served.metadata.and_then(|metadata| metadata.name).unwrap_or_default();
        served.versions.iter().flat_map(|version| &version.resources).find_map(|resource| {
            let kind = resource.response_kind.as_ref()?.kind.as_ref()?;
            let names = resource.resource.iter().chain(&resource.singular_resource).chain(&resource.short_names);
            spelling.is_one_of(names.chain([kind]).map(String::as_str), &group).then(|| format!("{kind}.{group}"))
        })
    })
}
