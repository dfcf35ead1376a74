//! Where a page's links lead.

use crate::diagnosis::Cause;
use crate::outputs::alerts::Alert;

#[derive(Clone, Copy)]
pub enum Links<'a> {
    /// With the way from this page to `/`. Links are relative, so that the pages work under a proxy's prefix.
    Served(&'a str),
    /// All is in one file.
    InFile,
}

impl Links<'_> {
    pub fn served(self, path: &str) -> Option<String> {
        match self {
            Self::Served(root) => Some(format!("{root}{path}")),
            Self::InFile => None,
        }
    }

    pub fn finding(self, id: &str) -> String {
        self.served(&format!("findings/{id}")).unwrap_or_else(|| format!("#finding-{id}"))
    }

    /// A cause that never alerts has none.
    pub fn runbook(self, cause: &'static Cause) -> Option<String> {
        cause.wait.and(self.served(&format!("runbooks/{}", Alert::Finding(cause).name())))
    }

    /// The overview, with one filter.
    pub fn filtered(self, name: &str, value: &str) -> Option<String> {
        self.served(&format!("?{}", form_urlencoded::Serializer::new(String::new()).append_pair(name, value).finish()))
    }
}
