//! What is read on demand, because an evaluation asks for it: kubelets, logs and taps.

pub mod kubelet;
pub mod logs;
pub mod taps;
