//! HTTP requests to the API server, kubelets, taps and other peers, and why they fail.

mod failure;
mod fetch;
mod paced;
mod peer;
mod proxy;
mod route;
pub mod tls;

pub use failure::{Failure, NoCredentials};
pub use fetch::{fetch, get, read_all, send, within};
pub use paced::read_in_rounds;
pub use peer::Peer;
pub use proxy::Proxy;
pub use route::{Http, Route};
