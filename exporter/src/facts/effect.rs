//! Whether a change made any difference. Many do not: most updates touch only fields that no fact keeps.

use std::ops::{BitOr, BitOrAssign};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Changed,
    /// No lookup answers differently than before.
    Same,
}

impl Effect {
    pub(super) fn changed_if(differs: bool) -> Self {
        if differs { Self::Changed } else { Self::Same }
    }
}

impl BitOr for Effect {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::changed_if(self == Self::Changed || other == Self::Changed)
    }
}

impl BitOrAssign for Effect {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
