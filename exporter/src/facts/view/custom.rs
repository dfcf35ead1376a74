//! Custom resources. All their kinds share one source, which may list only some of them.

use crate::facts::{CustomResource, Lookup, ObjectRef, Source, View};

impl<'a> View<'a> {
    pub fn custom(&self, object: &ObjectRef) -> Lookup<&'a CustomResource> {
        let is_listed = || self.table(Source::CustomResources).is_some_and(|table| table.parts().lists(object));
        match self.get(&CustomResource::key_of(object)) {
            Lookup::Absent if !is_listed() => Lookup::Unknown,
            other => other,
        }
    }

    /// Those that can be seen and that it owns, that need it, or that make it.
    pub fn customs_mentioning(&self, object: &ObjectRef) -> Vec<&'a CustomResource> {
        self.source(Source::CustomResources).visible_mentioning(object)
    }
}
