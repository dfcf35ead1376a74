//! Whether each expectation in the exporter's config file matches something.

use super::installation::{Installation, Place};
use super::outcome::Outcome;
use crate::commands::serve;
use crate::sources::api::custom::CustomKinds;
use crate::sources::api::lists::Api;

/// The file can be read only where the exporter runs. Elsewhere, the check of permissions says so.
pub async fn check(api: &Api, settings: &serve::Options, installation: &Installation) -> Vec<Outcome> {
    if !matches!(installation.place, Place::Here { .. }) {
        return Vec::new();
    }
    let mut kinds = match CustomKinds::new(api, &settings.inputs.config) {
        Ok(kinds) => kinds,
        Err(error) => {
            return vec![Outcome::problem(format!("{error:#}."), "Mend it before the exporter restarts.", [])];
        }
    };
    kinds.read().await;
    kinds.warnings.into_iter().map(Outcome::Warning).collect()
}
