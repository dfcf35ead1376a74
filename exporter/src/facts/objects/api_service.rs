//! APIs that the API server passes on to a Service.

use crate::facts::{Fact, Key, Kind, Name, ObjectRef, Observation};

#[derive(Debug, PartialEq)]
pub struct ApiService {
    /// `VERSION.GROUP`
    pub name: Name,
    pub service: Key,
    pub port: u16,
    /// Set while its Available condition is not true.
    pub unavailable: Option<Box<Observation>>,
}

impl ApiService {
    pub fn object(&self) -> ObjectRef {
        Kind::ApiService.at(&Key::global(&self.name))
    }
}

impl Fact for ApiService {
    fn mentions(&self) -> Vec<ObjectRef> {
        vec![Kind::Service.at(&self.service)]
    }

    fn is_troubled(&self) -> bool {
        self.unavailable.is_some()
    }
}
