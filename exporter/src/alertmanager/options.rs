//! Where Alertmanager is, and how to log in to it.

use std::path::PathBuf;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use http::{HeaderValue, Uri};
use secrecy::ExposeSecret;

use crate::access::secret_file::SecretFile;
use crate::http_client::tls::{Identity, Trust};

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Alertmanager")]
pub struct AlertmanagerOptions {
    /// Each of its peers, or dns+http://NAME:9093 for every address of a name
    #[arg(id = "alertmanager_urls", long = "alertmanager.url", value_name = "URL", value_delimiter = ',',
          env = "KUBECAUSE_ALERTMANAGER_URL", value_parser = Address::parse)]
    pub urls: Vec<Address>,

    /// Send the bearer token that is in this file
    #[arg(
        id = "alertmanager_token_file",
        long = "alertmanager.token-file",
        value_name = "FILE",
        env = "KUBECAUSE_ALERTMANAGER_TOKEN_FILE",
        conflicts_with = "alertmanager_username"
    )]
    token_file: Option<PathBuf>,

    /// Log in as this user
    #[arg(
        id = "alertmanager_username",
        long = "alertmanager.username",
        value_name = "NAME",
        env = "KUBECAUSE_ALERTMANAGER_USERNAME",
        requires = "alertmanager_password_file"
    )]
    username: Option<String>,

    /// With the password that is in this file
    #[arg(
        id = "alertmanager_password_file",
        long = "alertmanager.password-file",
        value_name = "FILE",
        env = "KUBECAUSE_ALERTMANAGER_PASSWORD_FILE",
        requires = "alertmanager_username"
    )]
    password_file: Option<PathBuf>,

    /// The CA of its certificate [default: the system's]
    #[arg(
        id = "alertmanager_ca_file",
        long = "alertmanager.ca-file",
        value_name = "FILE",
        env = "KUBECAUSE_ALERTMANAGER_CA_FILE"
    )]
    ca_file: Option<PathBuf>,

    /// What its certificate must name [default: the host in the URL]
    #[arg(
        id = "alertmanager_server_name",
        long = "alertmanager.server-name",
        value_name = "NAME",
        env = "KUBECAUSE_ALERTMANAGER_SERVER_NAME"
    )]
    pub(super) server_name: Option<String>,

    /// Show it this PEM client certificate
    #[arg(
        id = "alertmanager_cert_file",
        long = "alertmanager.cert-file",
        value_name = "FILE",
        env = "KUBECAUSE_ALERTMANAGER_CERT_FILE",
        requires = "alertmanager_key_file"
    )]
    cert_file: Option<PathBuf>,

    /// That certificate's PEM private key
    #[arg(
        id = "alertmanager_key_file",
        long = "alertmanager.key-file",
        value_name = "FILE",
        env = "KUBECAUSE_ALERTMANAGER_KEY_FILE",
        requires = "alertmanager_cert_file"
    )]
    key_file: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub(super) url: String,
    pub(super) scheme: &'static str,
    pub(super) host: String,
    pub(super) port: u16,
    pub(super) path: String,
    pub(super) is_each_address: bool,
}

pub(super) enum Login {
    None,
    Bearer(SecretFile),
    Basic(String, SecretFile),
}

impl AlertmanagerOptions {
    pub(super) fn trust(&self) -> Result<Trust> {
        self.ca_file.as_deref().map_or_else(|| Ok(Trust::system()), Trust::file)
    }

    pub(super) fn identity(&self) -> Result<Option<Identity>> {
        let read = |path: &PathBuf| std::fs::read(path).with_context(|| format!("cannot read {}", path.display()));
        let pair = self.cert_file.as_ref().zip(self.key_file.as_ref());
        pair.map(|(cert_file, key_file)| Identity::from_pem(&read(cert_file)?, &read(key_file)?)).transpose()
    }

    pub(super) fn login(&self) -> Result<Login> {
        Ok(match (&self.token_file, self.username.as_ref().zip(self.password_file.as_ref())) {
            (Some(file), _) => Login::Bearer(SecretFile::open(file, 1)?),
            (None, Some((user, file))) => Login::Basic(user.clone(), SecretFile::open(file, 1)?),
            (None, None) => Login::None,
        })
    }
}

impl Address {
    fn parse(text: &str) -> Result<Self, &'static str> {
        const HINT: &str = "write http://HOST:PORT or dns+http://NAME:PORT, or https; a login has flags of its own";
        let plain = text.strip_prefix("dns+");
        let is_bare = !text.contains(['@', '?', '#', '"', '\\']);
        let uri: Uri = plain.unwrap_or(text).parse().ok().filter(|_| is_bare).ok_or(HINT)?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some("http") => ("http", 80),
            Some("https") => ("https", 443),
            _ => return Err(HINT),
        };
        Ok(Self {
            url: text.trim_end_matches('/').into(),
            scheme,
            host: uri.host().ok_or(HINT)?.into(),
            port: uri.port_u16().unwrap_or(usual_port),
            path: uri.path().trim_end_matches('/').into(),
            is_each_address: plain.is_some(),
        })
    }
}

impl Login {
    pub(super) fn header(&self) -> Option<HeaderValue> {
        let text = match self {
            Self::None => return None,
            Self::Bearer(token) => format!("Bearer {}", token.value().expose_secret()),
            Self::Basic(user, password) => {
                format!("Basic {}", BASE64_STANDARD.encode(format!("{user}:{}", password.value().expose_secret())))
            }
        };
        let mut header = HeaderValue::try_from(text).ok()?;
        header.set_sensitive(true);
        Some(header)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_keeps_its_prefix_and_holds_no_login() {
        let Address { scheme, host, port, path, is_each_address, .. } =
            Address::parse("dns+https://a.test/am/").unwrap();
        assert_eq!((scheme, &*host, port, &*path, is_each_address), ("https", "a.test", 443, "/am", true));
        assert_eq!(Address::parse("http://a.test:9093/").unwrap().url, "http://a.test:9093");
        for wrong in ["a.test:9093", "ftp://a.test", "http://me:secret@a.test", "http://a.test?x", "dns+", ""] {
            assert!(Address::parse(wrong).is_err(), "{wrong}");
        }
    }
}
