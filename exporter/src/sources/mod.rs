//! All input: the Kubernetes API, kubelets, dump files and recordings.
//!
//! Each source turns what it reads into changes to the facts, and says whether it can see.

pub mod api;
mod backoff;
pub mod files;
pub mod readers;
pub mod scope;
pub mod wire;

use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;

use crate::facts::{Blindness, Change, Key, LogStream, Name, Sight};

/// Changes that belong together, such as one page of a list.
pub type Batch = Vec<Change<wire::Decoded>>;

/// What an evaluation asks to have read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wanted {
    pub kubelets: BTreeMap<Name, SocketAddr>,
    pub taps: BTreeMap<Key, SocketAddr>,
    pub logs: BTreeSet<LogStream>,
    pub logs_left_out: usize,
}

/// The sight of a source that reads many pods, given each one's failure, if any.
fn sight_of_many(failures: impl IntoIterator<Item = Option<Blindness>>) -> Sight {
    let failures: Vec<_> = failures.into_iter().collect();
    let some_work = failures.iter().any(Option::is_none);
    match failures.into_iter().flatten().next() {
        None => Sight::All,
        Some(blindness) if some_work => Sight::Partly(blindness),
        Some(blindness) => Sight::Blind(blindness),
    }
}
