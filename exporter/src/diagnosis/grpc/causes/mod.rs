mod grpc_wrong_client;
mod http_probe_on_grpc_port;
mod proxy_downgrades_grpc;
mod scrape_on_grpc_port;

use crate::diagnosis::model::Cause;

pub const CAUSES: &[Cause] = &[
    http_probe_on_grpc_port::CAUSE,
    scrape_on_grpc_port::CAUSE,
    proxy_downgrades_grpc::CAUSE,
    grpc_wrong_client::CAUSE,
];
