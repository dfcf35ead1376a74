//! A map with sources for keys. Every lookup of a fact begins with several in here, so it is a plain array.

use strum::VariantArray;

use super::Source;

#[derive(Debug)]
pub(super) struct BySource<T>(Box<[Option<T>]>);

impl<T> Default for BySource<T> {
    fn default() -> Self {
        Self(Source::VARIANTS.iter().map(|_| None).collect())
    }
}

impl<T> BySource<T> {
    pub fn get(&self, source: &Source) -> Option<&T> {
        self.0[*source as usize].as_ref()
    }

    pub fn get_mut(&mut self, source: &Source) -> Option<&mut T> {
        self.0[*source as usize].as_mut()
    }

    pub fn get_or_default(&mut self, source: Source) -> &mut T
    where
        T: Default,
    {
        self.0[source as usize].get_or_insert_default()
    }

    /// Returns what it replaces.
    pub fn insert(&mut self, source: Source, value: T) -> Option<T> {
        self.0[source as usize].replace(value)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Source, &T)> {
        Source::VARIANTS.iter().zip(&self.0).filter_map(|(source, value)| Some((source, value.as_ref()?)))
    }

    pub fn keys(&self) -> impl Iterator<Item = &Source> {
        self.iter().map(|(source, _)| source)
    }
}

impl<T> FromIterator<(Source, T)> for BySource<T> {
    fn from_iter<I: IntoIterator<Item = (Source, T)>>(values: I) -> Self {
        let mut map = Self::default();
        values.into_iter().for_each(|(source, value)| _ = map.insert(source, value));
        map
    }
}
