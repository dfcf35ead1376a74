//! Finds the workloads that are stuck, and at which stage. The other subjects say why.

pub mod detect;
mod impact;
