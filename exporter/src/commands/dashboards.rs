//! `kubecause dashboards`

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::outputs::dashboards;
use crate::outputs::site::Site;

#[derive(Debug, clap::Args)]
pub struct Options {
    /// The folder to write them to, one JSON file each
    folder: PathBuf,

    #[command(flatten)]
    site: Site,
}

pub fn run(Options { folder, site }: &Options) -> Result<()> {
    std::fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    dashboards::files(site).try_for_each(|(name, json)| {
        let path = folder.join(name);
        std::fs::write(&path, json).with_context(|| format!("cannot write {}", path.display()))
    })
}
