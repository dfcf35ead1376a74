use jiff::Timestamp;

use super::Object;
use super::meta::Metadata;
use crate::facts::{CsiDriver, CsiNode, Fact, Kind, Name};

wire_types! {
    pub struct Driver {
        metadata: Metadata,
    }

    pub struct Node {
        metadata: Metadata,
        spec: NodeSpec,
    }

    struct NodeSpec {
        drivers: Vec<Registration>,
    }

    struct Registration {
        name: Name,
        allocatable: Allocatable,
    }

    struct Allocatable {
        count: Option<u32>,
    }
}

impl Object for Driver {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn fact(&self, _: &Kind, _: Timestamp) -> Option<Box<dyn Fact>> {
        Some(Box::new(CsiDriver))
    }
}

impl Object for Node {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn fact(&self, _: &Kind, _: Timestamp) -> Option<Box<dyn Fact>> {
        let drivers = self.spec.drivers.iter().map(|driver| (driver.name.clone(), driver.allocatable.count));
        Some(Box::new(CsiNode { drivers: drivers.collect() }))
    }
}
