//! Objects that have been deleted, and are still there.

use internment::ArcIntern;
use jiff::Timestamp;

use crate::facts::{Name, Observation};

/// None unless the object is being deleted. As small as a pointer, since every pod has one.
pub type Finalizers = Option<ArcIntern<Vec<Name>>>;

#[derive(Debug, PartialEq)]
pub struct NamespaceDeletion {
    pub since: Timestamp,
    /// On the Namespace itself.
    pub finalizers: Vec<Name>,
    /// The conditions that say what is in the way.
    pub complaints: Vec<Observation>,
}

/// What the namespace controller waits for.
#[derive(Clone, Debug, PartialEq)]
pub enum Leftover {
    /// APIServices that it cannot ask for their objects.
    Apis(Vec<Name>),
    /// The API group of a kind that cannot be converted, and so cannot be listed.
    Conversion(Name),
    /// Such as `widgets.example.com`.
    Resources(Vec<Name>),
    Finalizers(Vec<Name>),
}
