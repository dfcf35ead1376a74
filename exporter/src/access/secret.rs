//! The secret that the exporter and its taps share. It never travels.
//!
//! Any pod can pose as a tap, so a request is signed for one target only, and is worth nothing at another.
//! The answer is encrypted for that one request. Replaying a request therefore shows nothing, and no clocks must agree.

use std::ffi::OsStr;
use std::fmt;

use anyhow::{Result, anyhow};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use clap::builder::TypedValueParser;
use http::{HeaderMap, HeaderName, HeaderValue};
use ring::aead::{self, Aad, LessSafeKey, NONCE_LEN, Nonce, UnboundKey};
use ring::hmac;
use ring::rand::{SecureRandom, SystemRandom};

pub const SIGNATURE: HeaderName = HeaderName::from_static("kubecause-signature");
pub const SEALED: &str = "application/vnd.kubecause.sealed.v1";
/// Whoever poses as a tap gets signatures to guess against.
const FEWEST_CHARS: usize = 16;

type Challenge = [u8; 16];

#[derive(Clone)]
pub struct Secret(hmac::Key);

/// The key for the answer to one request.
pub struct Seal(LessSafeKey);

pub enum Signature {
    Absent,
    /// Made with another secret, or for another target.
    Wrong,
    Right(Box<Seal>),
}

impl Secret {
    /// The value for the request's [`SIGNATURE`] header, and what opens the answer.
    pub fn sign(&self, target: &str) -> Result<(HeaderValue, Seal)> {
        let challenge: Challenge = random()?;
        let tag = hmac::sign(&self.0, &message("request", &challenge, target));
        let header = BASE64_URL_SAFE_NO_PAD.encode([&challenge, tag.as_ref()].concat());
        Ok((header.try_into()?, self.seal(&challenge, target)))
    }

    fn verify(&self, header: &HeaderValue, target: &str) -> Option<Seal> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(header).ok()?;
        let (challenge, tag) = bytes.split_first_chunk()?;
        hmac::verify(&self.0, &message("request", challenge, target), tag).ok()?;
        Some(self.seal(challenge, target))
    }

    fn seal(&self, challenge: &Challenge, target: &str) -> Seal {
        let key = hmac::sign(&self.0, &message("answer", challenge, target));
        let key = UnboundKey::new(&aead::CHACHA20_POLY1305, key.as_ref()).expect("both are 32 bytes long");
        Seal(LessSafeKey::new(key))
    }
}

impl Signature {
    pub fn of(headers: &HeaderMap, secret: Option<&Secret>, target: &str) -> Self {
        let Some(header) = headers.get(SIGNATURE) else { return Self::Absent };
        secret.and_then(|secret| secret.verify(header, target)).map_or(Self::Wrong, |seal| Self::Right(seal.into()))
    }
}

impl Seal {
    pub fn close(&self, mut body: Vec<u8>) -> Result<Vec<u8>> {
        // A replayed request has the same key, so the nonce must be the answerer's own.
        let nonce: [u8; NONCE_LEN] = random()?;
        let closed = self.0.seal_in_place_append_tag(Nonce::assume_unique_for_key(nonce), Aad::empty(), &mut body);
        closed.map_err(|_| anyhow!("cannot encrypt the answer"))?;
        body.extend(nonce);
        Ok(body)
    }

    /// None unless a holder of the secret made it, for this request.
    pub fn open(&self, sealed: &[u8]) -> Option<Vec<u8>> {
        let (body, nonce) = sealed.split_last_chunk()?;
        let mut body = body.to_vec();
        let length = self.0.open_in_place(Nonce::assume_unique_for_key(*nonce), Aad::empty(), &mut body).ok()?.len();
        body.truncate(length);
        Some(body)
    }
}

fn message(purpose: &str, challenge: &Challenge, target: &str) -> Vec<u8> {
    [b"kubecause v1 ", purpose.as_bytes(), b"\0", challenge, target.as_bytes()].concat()
}

fn random<const N: usize>() -> Result<[u8; N]> {
    let mut bytes = [0; N];
    SystemRandom::new().fill(&mut bytes).map_err(|_| anyhow!("the system gives no random numbers"))?;
    Ok(bytes)
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

/// Unlike clap's own parsers, it does not quote a value that it refuses.
#[derive(Clone)]
pub struct SecretParser;

impl TypedValueParser for SecretParser {
    type Value = Secret;

    fn parse_ref(&self, _: &clap::Command, _: Option<&clap::Arg>, value: &OsStr) -> Result<Secret, clap::Error> {
        // A Secret that was made from a file often ends in a newline.
        let value = value.as_encoded_bytes().trim_ascii();
        if value.len() < FEWEST_CHARS {
            let message = format!(
                "the taps' secret needs {FEWEST_CHARS} characters or more: make one with `openssl rand -hex 32`\n"
            );
            return Err(clap::Error::raw(clap::error::ErrorKind::ValueValidation, message));
        }
        Ok(Secret(hmac::Key::new(hmac::HMAC_SHA256, value)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TAP: &str = "10.0.0.1:9796";

    fn secret(text: &str) -> Secret {
        SecretParser.parse_ref(&clap::Command::new(""), None, text.as_ref()).unwrap()
    }

    #[test]
    fn a_signature_holds_for_one_secret_and_one_target() {
        let ours = secret("0123456789abcdef");
        let (header, _) = ours.sign(TAP).unwrap();
        assert!(secret("0123456789abcdef\n").verify(&header, TAP).is_some());
        assert!(ours.verify(&header, "10.0.0.2:9796").is_none());
        assert!(secret("0123456789abcdeF").verify(&header, TAP).is_none());
        for length in 0..header.len() {
            assert!(ours.verify(&HeaderValue::from_bytes(&header.as_bytes()[..length]).unwrap(), TAP).is_none());
        }
    }

    #[test]
    fn an_answer_opens_only_whole_and_only_for_its_request() {
        let ours = secret("0123456789abcdef");
        let ((header, seal), (_, other)) = (ours.sign(TAP).unwrap(), ours.sign(TAP).unwrap());
        let answer = || ours.verify(&header, TAP).unwrap().close(b"/private".into()).unwrap();
        let sealed = answer();
        assert_eq!(seal.open(&sealed).unwrap(), b"/private");
        assert!(!sealed.starts_with(b"/private") && sealed != answer());
        assert_eq!(other.open(&sealed), None);
        for index in 0..sealed.len() {
            let mut changed = sealed.clone();
            changed[index] ^= 1;
            assert_eq!((seal.open(&changed), seal.open(&sealed[..index])), (None, None));
        }
    }
}
