//! A kind as someone types it for kubectl: `deploy`, `Deployment`, `deployments.apps`, `deployments.v1.apps`.

use super::Row;

#[derive(Clone, Debug)]
pub struct Spelling {
    /// Singular, plural or short, in lower case.
    word: String,
    /// What follows the first dot: a group, a version and a group, or nothing.
    qualifier: String,
}

impl From<&str> for Spelling {
    fn from(text: &str) -> Self {
        let (word, qualifier) = text.split_once('.').unwrap_or((text, ""));
        Self { word: word.to_lowercase(), qualifier: qualifier.to_lowercase() }
    }
}

impl Spelling {
    pub fn names(&self, row: &Row) -> bool {
        self.is_one_of([row.kind(), row.plural].into_iter().chain(row.short_names.iter().copied()), row.group)
    }

    /// Whether it is one of the `names` of a kind in `group`.
    pub fn is_one_of<'a>(&self, names: impl IntoIterator<Item = &'a str>, group: &str) -> bool {
        self.allows_group(group) && names.into_iter().any(|name| name.eq_ignore_ascii_case(&self.word))
    }

    /// For a kind of which only `Kind` or `Kind.group` is known, so that its plural must be guessed.
    pub fn may_name(&self, name: &str) -> bool {
        let (kind, group) = name.split_once('.').unwrap_or((name, ""));
        let kind = kind.to_lowercase();
        let has_ending =
            |stem: &str, endings: &[&str]| self.word.strip_prefix(stem).is_some_and(|ending| endings.contains(&ending));
        let is_word = has_ending(&kind, &["", "s", "es"])
            || kind.strip_suffix('y').is_some_and(|stem| has_ending(stem, &["ies"]));
        // The name of a built-in kind does not say its group.
        is_word && (group.is_empty() || self.allows_group(group))
    }

    /// As for kubectl, the beginning of a group will do. Every version shows the same objects, so any will do too.
    fn allows_group(&self, group: &str) -> bool {
        let (first, rest) = self.qualifier.split_once('.').unwrap_or((&self.qualifier, ""));
        let is_version = first.strip_prefix('v').is_some_and(|number| number.starts_with(|c: char| c.is_ascii_digit()));
        // Old scripts still say `deployment.extensions` and `ingress.extensions`.
        let is_former_group = [first, rest].contains(&"extensions");
        (is_former_group && ["apps", "networking.k8s.io"].contains(&group))
            || group.starts_with(&self.qualifier)
            || (is_version && group.starts_with(rest))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_group_tells_kinds_of_one_name_apart() {
        let core = Row::namespaced("Service", "", "v1", "services");
        for (text, is_core, is_knative) in [
            ("service", true, true),
            ("services.v1.", true, true),
            ("service.serving", false, true),
            ("Services.v1.serving.knative.dev", false, true),
            ("services.example.com", false, false),
            ("serviceaccount", false, false),
        ] {
            let spelling = Spelling::from(text);
            let named = (spelling.names(&core), spelling.may_name("Service.serving.knative.dev"));
            assert_eq!(named, (is_core, is_knative), "{text}");
        }
    }

    #[test]
    fn a_kind_that_has_moved_keeps_its_former_group() {
        let deployment = Row::namespaced("Deployment", "apps", "v1", "deployments");
        for text in ["deployment.extensions", "deployments.v1beta1.extensions"] {
            assert!(Spelling::from(text).names(&deployment), "{text}");
        }
        assert!(!Spelling::from("deployment.batch").names(&deployment));
    }

    #[test]
    fn the_plural_of_a_custom_kind_is_guessed() {
        for (text, kind) in [("policies", "Policy"), ("gateways", "Gateway"), ("prometheuses", "Prometheus")] {
            assert!(Spelling::from(text).may_name(&format!("{kind}.example.com")), "{text}");
        }
    }
}
