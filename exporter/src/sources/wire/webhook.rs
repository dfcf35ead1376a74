use jiff::Timestamp;
use k8s_openapi::ByteString;

use super::meta::{LabelSelector, Metadata};
use super::{Object, ca_bundle};
use crate::facts::{self, Fact, FailurePolicy, Key, Kind, Name, Scope, Selector, Trust};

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
        ca_bundle: Option<ByteString>,
        ca_summary: Option<ca_bundle::Summary>,
    }

    pub struct ServiceReference {
        namespace: Name,
        name: Name,
        pub port: Option<u16>,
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

    fn scrub(&mut self) {
        self.webhooks.iter_mut().for_each(|webhook| webhook.client_config.summarise());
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

    fn scrub(&mut self) {
        self.spec.conversion.webhook.client_config.summarise();
    }

    fn fact(&self, kind: &Kind, now: Timestamp) -> Option<Box<dyn Fact>> {
        let Self { metadata, spec } = self;
        let client = &spec.conversion.webhook.client_config;
        let service = client.service().filter(|_| spec.conversion.strategy == "Webhook")?;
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
            port: client.port(),
            trust: client.trust(),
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
            port: self.client_config.port(),
            trust: self.client_config.trust(),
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
        self.service.as_ref().map(ServiceReference::key)
    }

    fn port(&self) -> Option<u16> {
        self.service.as_ref()?.port
    }

    fn summarise(&mut self) {
        if let Some(bundle) = self.ca_bundle.take() {
            self.ca_summary = ca_bundle::Summary::of(&bundle);
        }
    }

    /// A recording that lacks the port never had the bundle either.
    fn trust(&self) -> Trust {
        let without = if self.port().is_some() { Trust::Nothing } else { Trust::Unknown };
        self.ca_summary.as_ref().map_or(without, ca_bundle::Summary::trust)
    }
}

impl ServiceReference {
    pub fn key(&self) -> Key {
        Key::new(&self.namespace, &self.name)
    }
}
