//! A token or a password in a file, which may be replaced while kubecause runs.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use http::HeaderMap;
use ring::digest::{SHA256, digest};
use secrecy::{ExposeSecret, SecretString};

use super::tokens::token_in;

const BETWEEN_READS: Duration = Duration::from_secs(2);

pub struct SecretFile {
    path: PathBuf,
    fewest_chars: usize,
    last_read: Mutex<(Instant, SecretString)>,
}

impl SecretFile {
    /// A bad file is an error now. Later it only leaves the last good value in use.
    pub fn open(path: &Path, fewest_chars: usize) -> Result<Self> {
        Ok(Self { path: path.into(), fewest_chars, last_read: Mutex::new((Instant::now(), read(path, fewest_chars)?)) })
    }

    pub fn value(&self) -> SecretString {
        let (time, value) = &mut *self.last_read.lock().unwrap_or_else(PoisonError::into_inner);
        if time.elapsed() >= BETWEEN_READS {
            *time = Instant::now();
            *value = read(&self.path, self.fewest_chars).unwrap_or_else(|_| value.clone());
        }
        value.clone()
    }

    /// As a bearer token, or as any user's password. Only hashes are compared, so the time that it takes tells nothing.
    pub fn is_shown_in(&self, headers: &HeaderMap) -> bool {
        let hash = |text: &str| digest(&SHA256, text.as_bytes());
        token_in(headers).is_some_and(|shown| hash(&shown).as_ref() == hash(self.value().expose_secret()).as_ref())
    }
}

fn read(path: &Path, fewest_chars: usize) -> Result<SecretString> {
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let (text, name) = (text.trim(), path.display());
    ensure!(!text.is_empty() && !text.contains(char::is_control), "{name} must hold one line");
    ensure!(text.len() >= fewest_chars, "{name} needs {fewest_chars} characters or more: see `openssl rand -hex 32`");
    Ok(text.into())
}
