//! The API servers that the exporters can be measured against.

pub mod generated;
pub mod real;

use std::path::Path;

use crate::objects::Write;

pub trait Server: Sync {
    fn kubeconfig(&self) -> &Path;

    /// At most [`WRITES_AT_ONCE`].
    fn write(&self, writes: Vec<Write>);

    /// Ends every watch, so that it cannot resume. The next lists have `meanwhile` in them.
    fn restart(&self, meanwhile: Write);
}

/// What etcd takes in one transaction, with objects of this size.
pub const WRITES_AT_ONCE: usize = 64;

/// As fast as the server takes them.
pub fn write_all(server: &dyn Server, writes: impl Iterator<Item = Write>) {
    let mut batch = Vec::<Write>::new();
    for write in writes {
        // etcd refuses a transaction that has a key twice.
        if batch.len() == WRITES_AT_ONCE || batch.iter().any(|other| other.key == write.key) {
            server.write(std::mem::take(&mut batch));
        }
        batch.push(write);
    }
    server.write(batch);
}
