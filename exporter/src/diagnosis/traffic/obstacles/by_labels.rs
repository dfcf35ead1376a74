//! An index, so that matching all selectors of a namespace does not take its Services times its pods.

use hashbrown::HashMap;

use crate::facts::{Labels, Name};

pub struct ByLabels<'a, T> {
    /// Replicas have the same labels.
    groups: Vec<(&'a Labels, Vec<T>)>,
    groups_with: HashMap<&'a (Name, Name), Vec<usize>>,
}

impl<'a, T: Copy> ByLabels<'a, T> {
    pub fn new(items: impl IntoIterator<Item = (&'a Labels, T)>) -> Self {
        let (mut index, mut places) = (Self { groups: Vec::new(), groups_with: HashMap::new() }, HashMap::new());
        for (labels, item) in items {
            let place = *places.entry(labels).or_insert_with(|| {
                labels
                    .pairs()
                    .iter()
                    .for_each(|pair| index.groups_with.entry(pair).or_default().push(index.groups.len()));
                index.groups.push((labels, Vec::new()));
                index.groups.len() - 1
            });
            index.groups[place].1.push(item);
        }
        index
    }

    pub fn all(&self) -> impl Iterator<Item = T> {
        self.groups.iter().flat_map(|(_, items)| items).copied()
    }

    /// The empty selector matches nothing, as a Service's does.
    pub fn matching(&self, selector: &Labels) -> impl Iterator<Item = T> {
        let places = selector.pairs().iter().map(|pair| self.groups_with.get(pair).map_or(&[][..], Vec::as_slice));
        let groups = places.min_by_key(|places| places.len()).unwrap_or_default().iter().map(|at| &self.groups[*at]);
        groups.filter(move |(labels, _)| selector.select(labels)).flat_map(|(_, items)| items).copied()
    }
}
