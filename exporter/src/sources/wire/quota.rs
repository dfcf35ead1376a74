use jiff::Timestamp;

use super::Object;
use super::meta::{Amounts, Metadata, quantities};
use crate::facts::{self, Fact, Kind, Name};

wire_types! {
    pub struct Quota {
        metadata: Metadata,
        status: Status,
    }

    struct Status {
        hard: Amounts,
        used: Amounts,
        // Where a ClusterResourceQuota keeps the same two.
        total: Option<Total>,
        namespaces: Vec<Covered>,
    }

    struct Covered {
        namespace: Name,
    }

    struct Total {
        hard: Amounts,
        used: Amounts,
    }
}

impl Object for Quota {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn fact(&self, kind: &Kind, _: Timestamp) -> Option<Box<dyn Fact>> {
        let (hard, used) = match &self.status.total {
            Some(total) => (&total.hard, &total.used),
            None => (&self.status.hard, &self.status.used),
        };
        Some(Box::new(facts::Quota {
            object: kind.clone().at(&self.metadata.key()),
            namespaces: self.status.namespaces.iter().map(|covered| covered.namespace.clone()).collect(),
            hard: quantities(hard).into(),
            used: quantities(used).into(),
        }))
    }
}
