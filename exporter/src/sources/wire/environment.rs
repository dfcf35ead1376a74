//! Of a container's environment, only which ConfigMaps and Secrets it comes from. No value is decoded.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize};

use crate::facts::{ConfigPlace, ConfigUse, Name};

wire_types! {
    pub struct Source {
        #[serde(alias = "configMapKeyRef")]
        config_map_ref: Option<Reference>,
        #[serde(alias = "secretKeyRef")]
        secret_ref: Option<Reference>,
    }

    struct Reference {
        name: Name,
        key: Name,
        optional: bool,
    }
}

/// The name of one that comes from no ConfigMap or Secret is not kept. Most do not, and a pod has dozens.
#[derive(Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Variable {
    name: Name,
    value_from: Option<Box<Source>>,
}

impl<'de> Deserialize<'de> for Variable {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Text<'a>(#[serde(borrow)] Cow<'a, str>);
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Borrowed<'a> {
            #[serde(borrow)]
            name: Option<Text<'a>>,
            value_from: Option<Box<Source>>,
        }
        let Borrowed { name, value_from } = Borrowed::deserialize(deserializer)?;
        let name = name.filter(|_| value_from.is_some()).map(|Text(name)| Name::from(&*name));
        Ok(Self { name: name.unwrap_or_default(), value_from })
    }
}

impl Variable {
    pub fn config_use(&self, container: &Name) -> Option<ConfigUse> {
        let (is_secret, Reference { name, key, .. }) = self.value_from.as_ref()?.required()?;
        let (container, variable) = (container.clone(), self.name.clone());
        Some(ConfigUse {
            is_secret,
            name: name.clone(),
            place: ConfigPlace::Variable { container, variable, key: key.clone() },
        })
    }

    pub fn needs_config(&self) -> bool {
        self.value_from.as_ref().is_some_and(|source| source.required().is_some())
    }
}

impl Source {
    pub fn config_use(&self, container: &Name, index: u16) -> Option<ConfigUse> {
        let (is_secret, reference) = self.required()?;
        let place = ConfigPlace::AllVariables { container: container.clone(), index };
        Some(ConfigUse { is_secret, name: reference.name.clone(), place })
    }

    /// Whether it is a Secret, and which. A pod runs without an optional one, so that shows nothing.
    fn required(&self) -> Option<(bool, &Reference)> {
        let reference = self.secret_ref.as_ref().or(self.config_map_ref.as_ref())?;
        (!reference.optional).then_some((self.secret_ref.is_some(), reference))
    }
}
