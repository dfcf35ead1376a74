//! A certificate that follows its files.

use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::crypto::CryptoProvider;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::server::{ClientHello, ResolvesServerCert};
use tokio_rustls::rustls::sign::CertifiedKey;
use tokio_rustls::rustls::{self, ServerConfig};

/// Polling, unlike inotify, also sees the kubelet swap a mounted Secret's link.
const INTERVAL: Duration = Duration::from_secs(2);

#[derive(Debug)]
struct Current(RwLock<Arc<CertifiedKey>>);

impl ResolvesServerCert for Current {
    fn resolve(&self, _: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        Some(self.0.read().unwrap_or_else(PoisonError::into_inner).clone())
    }
}

/// A bad pair is an error now. Later it only leaves the last good one in use.
pub fn acceptor(cert_file: &Path, key_file: &Path) -> Result<TlsAcceptor> {
    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but the API client already uses it")]
    let crypto = Arc::new(rustls::crypto::ring::default_provider());
    let builder = ServerConfig::builder_with_provider(crypto.clone()).with_safe_default_protocol_versions()?;
    let current = Arc::new(Current(RwLock::new(load(cert_file, key_file, &crypto)?.into())));
    let config = builder.with_no_client_auth().with_cert_resolver(current.clone());
    tokio::spawn(follow(current, cert_file.to_owned(), key_file.to_owned(), crypto));
    Ok(Arc::new(config).into())
}

async fn follow(current: Arc<Current>, cert_file: PathBuf, key_file: PathBuf, crypto: Arc<CryptoProvider>) {
    let mut last_error = None;
    loop {
        tokio::time::sleep(INTERVAL).await;
        match load(&cert_file, &key_file, &crypto) {
            Ok(pair) => {
                let mut current = current.0.write().unwrap_or_else(PoisonError::into_inner);
                if last_error.take().is_some() || current.cert != pair.cert {
                    *current = pair.into();
                    tracing::info!("reloaded the TLS certificate");
                }
            }
            Err(error) => {
                let error = format!("{error:#}");
                if last_error.as_ref() != Some(&error) {
                    tracing::warn!(error, "keeping the old TLS certificate");
                }
                last_error = Some(error);
            }
        }
    }
}

fn load(cert_file: &Path, key_file: &Path, crypto: &CryptoProvider) -> Result<CertifiedKey> {
    let read = |path: &Path| std::fs::read(path).with_context(|| format!("cannot read {}", path.display()));
    let (cert_name, key_name) = (cert_file.display(), key_file.display());
    // The parser's errors can quote the file, which may hold the key.
    let chain = CertificateDer::pem_slice_iter(&read(cert_file)?).collect::<Result<Vec<_>, _>>().ok();
    let chain = chain.filter(|chain| !chain.is_empty());
    let chain = chain.with_context(|| format!("{cert_name} is not a whole PEM certificate"))?;
    let key = PrivateKeyDer::from_pem_slice(&read(key_file)?).ok();
    let key = key.with_context(|| format!("{key_name} is not a whole, unencrypted PEM private key"))?;
    CertifiedKey::from_der(chain, key, crypto).map_err(|error| match error {
        rustls::Error::InconsistentKeys(_) => anyhow!("{key_name} is not the key of {cert_name}"),
        error => anyhow!("cannot use {cert_name} with {key_name}: {error}"),
    })
}
