use jiff::Timestamp;

use super::Object;
use super::meta::{LabelSelector, Metadata};
use crate::facts::{self, Fact, FailurePolicy, Key, Kind, Name, Scope, Selector};

wire_types! {
    pub struct Configuration {
        metadata: Metadata,
        webhooks: Vec<Webhook>,
    }

    struct Webhook {
        name: Name,
        client_config: ClientConfig,
        failure_policy: String,
        rules: Vec<Rule>,
        namespace_selector: LabelSelector,
        object_selector: LabelSelector,
        match_conditions: Vec<super::meta::Present>,
    }

    struct ClientConfig {
        service: Option<ServiceReference>,
    }

    struct ServiceReference {
        namespace: Name,
        name: Name,
    }

    struct Rule {
        operations: Vec<Name>,
        api_groups: Vec<Name>,
        resources: Vec<Name>,
        scope: String,
    }

    pub struct Definition {
        metadata: Metadata,
        spec: DefinitionSpec,
    }

    struct DefinitionSpec {
        group: Name,
        names: Names,
        versions: Vec<Version>,
        conversion: Conversion,
    }

    struct Names {
        plural: Name,
    }

    struct Version {
        served: bool,
        storage: bool,
    }

    struct Conversion {
        strategy: String,
        webhook: ConversionWebhook,
    }

    struct ConversionWebhook {
        client_config: ClientConfig,
    }
}

impl Object for Configuration {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn fact(&self, kind: &Kind, now: Timestamp) -> Option<Box<dyn Fact>> {
        let by_url = self.webhooks.iter().filter(|webhook| webhook.client_config.service.is_none());
        Some(Box::new(facts::WebhookSet {
            object: kind.clone().at(&self.metadata.key()),
            created: self.metadata.created(now),
            webhooks: self.webhooks.iter().filter_map(Webhook::shrink).collect(),
            url_webhooks: by_url.map(|webhook| webhook.name.clone()).collect(),
        }))
    }
}

impl Object for Definition {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn fact(&self, kind: &Kind, now: Timestamp) -> Option<Box<dyn Fact>> {
        let Self { metadata, spec } = self;
        let service =
            spec.conversion.webhook.client_config.service().filter(|_| spec.conversion.strategy == "Webhook")?;
        // With one version in use there is nothing to convert.
        let converts = spec.versions.iter().filter(|version| version.served || version.storage).count() > 1;
        let rule = converts.then(|| facts::Rule {
            operations: ["CONVERT".into()].into(),
            groups: [spec.group.clone()].into(),
            resources: [spec.names.plural.clone()].into(),
            scope: Scope::Both,
        });
        let webhook = facts::Webhook {
            name: metadata.name.clone(),
            service,
            policy: FailurePolicy::Fail,
            rules: rule.into_iter().collect(),
            namespaces: Selector::default(),
            objects: Selector::default(),
            has_conditions: false,
        };
        Some(Box::new(facts::WebhookSet {
            object: kind.clone().at(&metadata.key()),
            created: metadata.created(now),
            webhooks: [webhook].into(),
            url_webhooks: Box::default(),
        }))
    }
}

impl Webhook {
    fn shrink(&self) -> Option<facts::Webhook> {
        let rule = |rule: &Rule| facts::Rule {
            operations: rule.operations.as_slice().into(),
            groups: rule.api_groups.as_slice().into(),
            resources: rule.resources.as_slice().into(),
            scope: rule.scope.parse().unwrap_or(Scope::Both),
        };
        Some(facts::Webhook {
            name: self.name.clone(),
            service: self.client_config.service()?,
            policy: if self.failure_policy == "Ignore" { FailurePolicy::Ignore } else { FailurePolicy::Fail },
            rules: self.rules.iter().map(rule).collect(),
            namespaces: self.namespace_selector.shrink(),
            objects: self.object_selector.shrink(),
            has_conditions: !self.match_conditions.is_empty(),
        })
    }
}

impl ClientConfig {
    fn service(&self) -> Option<Key> {
        self.service.as_ref().map(|service| Key::new(&service.namespace, &service.name))
    }
}
