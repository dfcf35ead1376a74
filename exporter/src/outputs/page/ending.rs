//! How a finding ended. It also ends when its object gets another cause, or an outage takes it in, and that is no recovery.

use jiff::Timestamp;
use maud::{Markup, html};

#[derive(Clone, Copy)]
pub struct Ending {
    pub at: Timestamp,
    /// Nothing else is found or suspected of its objects.
    pub is_recovery: bool,
}

impl Ending {
    pub fn word(self) -> &'static str {
        if self.is_recovery { "Cleared" } else { "Ended" }
    }

    pub fn class(self) -> &'static str {
        if self.is_recovery { "cleared" } else { "ended" }
    }

    pub fn badge(self) -> Markup {
        html! { span.badge.(self.class()) { (self.word()) } }
    }
}
