mod autoscalers;
mod drains;

pub use autoscalers::stuck_autoscalers;
pub use drains::blocked_drains;
