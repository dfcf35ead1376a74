//! What the rules and the dashboards must know about the place where they are installed.

use crate::text::is_label_name;

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Your installation")]
pub struct Site {
    /// Where a browser reaches kubecause, for the links to findings and runbooks
    #[arg(long, value_name = "URL", default_value = "http://localhost:9797", value_parser = parse_url, env = "KUBECAUSE_URL")]
    pub kubecause_url: String,

    /// The label that holds an object's namespace: exported_namespace where labels are not honoured
    #[arg(long, value_name = "NAME", default_value = "namespace", value_parser = parse_label_name, env = "KUBECAUSE_NAMESPACE_LABEL")]
    pub namespace_label: String,

    /// The label that tells your clusters apart; series need not have it
    #[arg(long, value_name = "NAME", default_value = "cluster", value_parser = parse_label_name, env = "KUBECAUSE_CLUSTER_LABEL")]
    pub cluster_label: String,
}

impl Site {
    /// Queries and templates write `@namespace` and `@cluster` for the labels that a site may rename.
    pub fn name_labels(&self, text: &str) -> String {
        text.replace("@namespace", &self.namespace_label).replace("@cluster", &self.cluster_label)
    }
}

pub fn parse_url(text: &str) -> Result<String, String> {
    match (text.starts_with("http://") || text.starts_with("https://")) && !text.contains(char::is_control) {
        true => Ok(text.trim_end_matches('/').into()),
        false => Err("write a URL that starts with http:// or https://".into()),
    }
}

pub fn parse_label_name(text: &str) -> Result<String, String> {
    is_label_name(text).then(|| text.into()).ok_or_else(|| "a label's name has letters, digits and _".into())
}
