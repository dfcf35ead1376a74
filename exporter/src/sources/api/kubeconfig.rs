//! Finds and reads kubeconfig files, and picks a cluster and a user from them as kubectl does.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use base64::prelude::{BASE64_STANDARD, Engine};
use kube::config::{AuthInfo, Cluster, Kubeconfig, KubeconfigError};

/// In order: the first to define a name wins.
pub struct Kubeconfigs(Vec<(PathBuf, Kubeconfig)>);

#[derive(Default)]
pub struct Choice {
    /// That of the context, or of the cluster if it was chosen apart.
    pub name: Option<String>,
    pub cluster: Cluster,
    pub user: User,
    pub namespace: Option<String>,
}

#[derive(Default)]
pub struct User {
    pub name: String,
    pub credentials: AuthInfo,
    pub kubeconfig: Option<PathBuf>,
}

impl Kubeconfigs {
    pub fn find(named: Option<&Path>) -> Result<Self> {
        let listed = std::env::var_os("KUBECONFIG").filter(|paths| !paths.is_empty());
        let paths: Vec<PathBuf> = match (named, listed) {
            (Some(path), _) => vec![path.into()],
            (None, Some(listed)) => {
                // Like kubectl, pass over the files that do not exist, unless that is all of them.
                let (present, missing): (Vec<_>, _) = std::env::split_paths(&listed).partition(|path| path.exists());
                if present.is_empty() { missing } else { present }
            }
            (None, None) => {
                Vec::from_iter(std::env::home_dir().map(|home| home.join(".kube/config")).filter(|path| path.exists()))
            }
        };
        paths.into_iter().map(|path| read(&path).map(|file| (path, file))).collect::<Result<_>>().map(Self)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn current_context(&self) -> Option<&str> {
        self.files().find_map(|file| filled(file.current_context.as_deref()))
    }

    /// Each name that is given replaces the context's.
    pub fn choose(&self, context: Option<&str>, cluster: Option<&str>, user: Option<&str>) -> Result<Choice> {
        let find_context = |name: &str| {
            let found = self.files().flat_map(|file| &file.contexts).find(|known| known.name == name);
            found
                .and_then(|found| found.context.clone())
                .with_context(|| format!("the kubeconfig has no context {name}"))
        };
        let context = context.or(self.current_context());
        let name = cluster.or(context).map(str::to_owned);
        let context = context.map(find_context).transpose()?.unwrap_or_default();
        let cluster = filled(cluster.or(Some(&context.cluster)))
            .context("the kubeconfig has no current context with a cluster: choose one with --context")?;
        let found = self.files().flat_map(|file| &file.clusters).find(|known| known.name == cluster);
        let found = found.and_then(|found| found.cluster.clone());
        Ok(Choice {
            name,
            cluster: found.with_context(|| format!("the kubeconfig has no cluster {cluster}"))?,
            user: match user {
                Some(name) => self.user(name).with_context(|| format!("the kubeconfig has no user {name}"))?,
                None => context.user.and_then(|name| self.user(&name)).unwrap_or_default(),
            },
            namespace: context.namespace.filter(|namespace| !namespace.is_empty()),
        })
    }

    fn files(&self) -> impl Iterator<Item = &Kubeconfig> {
        self.0.iter().map(|(_, file)| file)
    }

    fn user(&self, name: &str) -> Option<User> {
        self.0.iter().find_map(|(path, file)| {
            let credentials = file.auth_infos.iter().find(|known| known.name == name)?.auth_info.clone();
            Some(User {
                name: name.into(),
                credentials: credentials.unwrap_or_default(),
                kubeconfig: Some(path.clone()),
            })
        })
    }
}

pub fn read(path: &Path) -> Result<Kubeconfig> {
    Kubeconfig::read_from(path).map(without_empty_paths).map_err(|error| match error {
        KubeconfigError::ReadConfig(error, _) => anyhow!("cannot read kubeconfig {}: {error}", path.display()),
        // The parser's message quotes the lines around the fault, which may hold a token.
        _ => anyhow!("{} is not a valid kubeconfig: check it with `kubectl config view`", path.display()),
    })
}

/// kube joins each path to the kubeconfig's folder, even an empty one.
fn without_empty_paths(mut file: Kubeconfig) -> Kubeconfig {
    let clusters = file.clusters.iter_mut().filter_map(|named| named.cluster.as_mut());
    let users = file.auth_infos.iter_mut().filter_map(|named| named.auth_info.as_mut());
    let of_users = users.flat_map(|user| [&mut user.client_certificate, &mut user.client_key, &mut user.token_file]);
    for path in clusters.map(|cluster| &mut cluster.certificate_authority).chain(of_users) {
        path.take_if(|path| path.ends_with(std::path::is_separator));
    }
    file
}

/// To kubectl, an empty field is an absent one.
pub fn filled(field: Option<&str>) -> Option<&str> {
    field.filter(|text| !text.is_empty())
}

/// The content of the field `NAME-data`, or else of the file that the field `NAME` names.
pub fn inline_or_file(name: &str, data: Option<&str>, path: Option<&str>) -> Result<Option<Vec<u8>>> {
    let decode = |data: &str| {
        let decoded = BASE64_STANDARD.decode(String::from_iter(data.split_whitespace()));
        decoded.map_err(|_| anyhow!("{name}-data is not base64"))
    };
    let read = |path| std::fs::read(path).with_context(|| format!("cannot read the {name} {path}"));
    filled(data).map(decode).or_else(|| filled(path).map(read)).transpose()
}
