//! Of a webhook's `caBundle`, only its dates are kept.

use jiff::Timestamp;
use k8s_openapi::ByteString;
use rustls_pki_types::CertificateDer;
use rustls_pki_types::pem::PemObject;
use x509_cert::Certificate;
use x509_cert::der::Decode;
use x509_cert::time::Time;

use crate::facts::Trust;

wire_types! {
    // Not an API field. It has no dates if the bundle could not be read.
    pub struct Summary {
        not_before: Option<Timestamp>,
        not_after: Option<Timestamp>,
    }
}

impl Summary {
    /// None if the bundle holds no certificate.
    pub fn of(bundle: &ByteString) -> Option<Self> {
        let time = |time: Time| Timestamp::from_second(time.to_unix_duration().as_secs().try_into().ok()?).ok();
        let life = |der: CertificateDer| {
            let validity = *Certificate::from_der(&der).ok()?.tbs_certificate().validity();
            Some((time(validity.not_after)?, time(validity.not_before)?))
        };
        let lives: Option<Vec<_>> = CertificateDer::pem_slice_iter(&bundle.0).map(|der| life(der.ok()?)).collect();
        // Go accepts certificates that this parser does not, and one of those may last longest.
        let Some(lives) = lives else { return Some(Self::default()) };
        let (not_after, not_before) = lives.into_iter().max()?;
        Some(Self { not_before: Some(not_before), not_after: Some(not_after) })
    }

    pub fn trust(&self) -> Trust {
        self.not_before.zip(self.not_after).map_or(Trust::Unknown, |(from, until)| Trust::Valid { from, until })
    }
}
