//! Some of the nodes, as one bit for each. A filter is tried on each node once, and thousands of pods combine the answers.

use fixedbitset::FixedBitSet;

/// A node's place among all, which are in the order of their names.
pub type Seat = usize;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NodeSet(FixedBitSet);

impl NodeSet {
    /// `nodes` is how many there are in all.
    pub fn of(nodes: usize, seats: impl IntoIterator<Item = Seat>) -> Self {
        let mut set = Self(FixedBitSet::with_capacity(nodes));
        set.extend(seats);
        set
    }

    pub fn extend(&mut self, seats: impl IntoIterator<Item = Seat>) {
        seats.into_iter().for_each(|seat| self.0.insert(seat));
    }

    #[must_use]
    pub fn others(mut self) -> Self {
        self.0.toggle_range(..);
        self
    }

    #[must_use]
    pub fn and(&self, other: &Self) -> Self {
        self.changed(|bits| bits.intersect_with(&other.0))
    }

    #[must_use]
    pub fn or(&self, other: &Self) -> Self {
        self.changed(|bits| bits.union_with(&other.0))
    }

    #[must_use]
    pub fn without(&self, other: &Self) -> Self {
        self.changed(|bits| bits.difference_with(&other.0))
    }

    /// Those that are also in `preferred`, or all if none is.
    #[must_use]
    pub fn prefer(self, preferred: &Self) -> Self {
        if self.meets(preferred) { self.and(preferred) } else { self }
    }

    pub fn meets(&self, other: &Self) -> bool {
        !self.0.is_disjoint(&other.0)
    }

    pub fn is_within(&self, other: &Self) -> bool {
        self.0.is_subset(&other.0)
    }

    pub fn has(&self, seat: Seat) -> bool {
        self.0.contains(seat)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_clear()
    }

    pub fn len(&self) -> usize {
        self.0.count_ones(..)
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        self.0.ones()
    }

    fn changed(&self, change: impl FnOnce(&mut FixedBitSet)) -> Self {
        let mut bits = self.0.clone();
        change(&mut bits);
        Self(bits)
    }
}
