//! The configuration file, and what is built in.

use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, bail};
use clap::builder::PossibleValuesParser;
use serde::Deserialize;

use crate::facts::Expectation;
use crate::facts::presets::{Catalog, KindRules, Preset};

const VERSION: u32 = 1;
const BUILT_IN: &str = include_str!("built_in.yaml");

#[derive(Debug, Default, clap::Args)]
#[command(next_help_heading = "Configuration")]
pub struct ConfigOptions {
    /// A YAML file that describes kinds of custom resources, and says what they must produce
    #[arg(long = "config.file", value_name = "FILE", env = "KUBECAUSE_CONFIG_FILE")]
    pub config_file: Option<PathBuf>,

    /// Follow the custom resources of these operators [default: none, but for diagnose, explain and mcp all that may be listed]
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', env = "KUBECAUSE_PRESETS",
          value_parser = PossibleValuesParser::new(Preset::names().chain(["none"])))]
    pub presets: Vec<String>,

    /// Whether to read every preset's kinds, as far as that is allowed, unless some are chosen.
    #[arg(skip)]
    pub tries_every_preset: bool,

    /// Facts point to its rules, so it is kept for good.
    #[arg(skip)]
    read: OnceLock<&'static Config>,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Config {
    #[serde(rename = "version")]
    _version: u32,
    #[serde(default)]
    expectations: Vec<Expectation>,
    #[serde(default, rename = "customResources")]
    kinds: Vec<KindRules>,
}

impl ConfigOptions {
    /// The user's entry for a kind replaces the built-in one.
    pub fn expectations(&self) -> Result<Vec<Expectation>> {
        let (mut expectations, mut built_in) = (self.file()?.expectations.clone(), parse(BUILT_IN)?.expectations);
        built_in.retain(|built_in| !expectations.iter().any(|own| own.is_for(&built_in.object_kind())));
        expectations.extend(built_in.into_iter().map(|built_in| Expectation { is_built_in: true, ..built_in }));
        Ok(expectations)
    }

    pub fn catalog(&self) -> Result<Catalog> {
        let Config { expectations, kinds, .. } = self.file()?;
        Ok(Catalog::new(kinds, expectations))
    }

    #[must_use]
    pub fn without_file(&self) -> Self {
        Self { presets: self.presets.clone(), ..Self::default() }
    }

    pub fn chosen_presets(&self) -> impl Iterator<Item = &'static Preset> {
        let named = |name: &String| Preset::all().iter().find(|preset| preset.name == name);
        self.presets.iter().filter_map(named)
    }

    /// It is read once, since it may be a pipe.
    fn file(&self) -> Result<&'static Config> {
        if let Some(config) = self.read.get() {
            return Ok(config);
        }
        let config = match &self.config_file {
            Some(path) => super::text_of(path)
                .and_then(|text| parse(&text))
                .with_context(|| format!("cannot read {}", path.display()))?,
            None => Config::default(),
        };
        Ok(self.read.get_or_init(|| Box::leak(config.into())))
    }
}

pub fn parse(text: &str) -> Result<Config> {
    fn read<T: serde::de::DeserializeOwned>(text: &str) -> Result<T> {
        serde_saphyr::from_str_with_options(text, serde_saphyr::options! { with_snippet: false }).map_err(|error| {
            // It comes with text that is pasted from a page, and cannot be seen.
            let odd_space = text.lines().position(|line| line.contains('\u{a0}'));
            let hint = odd_space.map(|line| format!("; line {} has a no-break space", line + 1));
            anyhow!(error.render_with_formatter(&serde_saphyr::UserMessageFormatter) + &hint.unwrap_or_default())
        })
    }
    if text.trim().is_empty() {
        bail!("it is empty, and must at least say `version: {VERSION}`");
    }
    let Versioned { version } = read(text)?;
    if version != VERSION {
        bail!("it has version {version}, and this kubecause reads version {VERSION}");
    }
    let config = read::<Config>(text)?;
    config.kinds.iter().try_for_each(KindRules::check).map_err(|mistake| anyhow!(mistake))?;
    let is_group =
        |group: &str| group.contains('.') && group.chars().all(|c| c.is_ascii_alphanumeric() || "-.".contains(c));
    let expected = config.expectations.iter().map(|expectation| &expectation.group);
    if let Some(group) = expected.chain(config.kinds.iter().map(|rules| &rules.group)).find(|group| !is_group(group)) {
        bail!("{group:?} is not an API group: write it without a version, like operator.knative.dev");
    }
    Ok(config)
}
