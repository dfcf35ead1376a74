//! The Services that a pod's env and arguments name. Any value may be a password, so only what is
//! plainly an address is read, and only its host and port are kept.

use std::collections::BTreeSet;

use super::launch::{Container, Spec};
use crate::facts::{AddressForm, Key, Name, NamedAddress};

const MOST_SERVICES: usize = 32;
const ADDRESS_WORDS: [&str; 12] = [
    "host",
    "hosts",
    "hostname",
    "addr",
    "address",
    "addresses",
    "endpoint",
    "endpoints",
    "server",
    "servers",
    "url",
    "brokers",
];
const SECRET_WORDS: [&str; 9] = ["pass", "pwd", "secret", "token", "key", "cred", "auth", "user", "login"];
/// `AUTH_HOST` is the address of a server, and `AUTH` is not.
const SERVERS_LIKE_SECRETS: [&str; 8] =
    ["auth", "authservice", "keycloak", "login", "oauth", "user", "users", "userservice"];
/// What a setting such as `ENABLE_SERVER` may be.
const NO_HOSTS: [&str; 9] = ["localhost", "true", "false", "yes", "no", "on", "off", "none", "disabled"];
/// `name.com` is far more often a host outside than a Service in a namespace called so.
const TOP_LEVEL_DOMAINS: [&str; 7] = ["com", "net", "org", "io", "internal", "local", "cloud"];

/// Nothing here can tell whether they exist.
pub fn in_pod(spec: &Spec, namespace: &Name) -> Vec<Key> {
    let services = named_addresses(spec, namespace).into_iter().map(|address| address.service);
    BTreeSet::from_iter(services).into_iter().collect()
}

/// Of several addresses with one Service and port, such as a list of brokers, the first stands for all.
pub fn named_addresses(spec: &Spec, namespace: &Name) -> Vec<NamedAddress> {
    let mut found = Vec::<NamedAddress>::new();
    // An init container's call counts for less than the same call of a container that stays.
    for container in spec.containers.iter().chain(&spec.init_containers) {
        let variables = container.env.iter().map(|variable| (variable.name.as_str(), variable.value.as_str()));
        for (name, value) in variables.chain(arguments(container)) {
            for (host, written_port) in hosts(name, value) {
                let scheme = [AddressForm::Http, AddressForm::Https].into_iter().filter_map(AddressForm::scheme);
                let implied = scheme.filter(|(start, _)| value.starts_with(start)).find_map(|(_, port)| port);
                let beside = port_beside(container, name).filter(|_| written_port.is_none());
                let port = written_port.or(beside.map(|(_, port)| port)).or(implied);
                for service in services(host, namespace) {
                    if found.len() == MOST_SERVICES {
                        return found;
                    }
                    if found.iter().all(|known| known.service != service || known.port != port) {
                        found.push(NamedAddress {
                            container: container.name.clone(),
                            setting: if is_a_setting(name) { name.into() } else { Name::default() },
                            host: host.into(),
                            port,
                            port_variable: beside.map(|(variable, _)| variable.into()).unwrap_or_default(),
                            service,
                            form: form(name, value, host, written_port),
                            is_aliased: spec.host_aliases.iter().flat_map(|it| &it.hostnames).any(|it| it == host),
                        });
                    }
                }
            }
        }
    }
    found
}

/// A word of a script may look like a flag, and hold anything.
fn is_a_setting(name: &str) -> bool {
    name.len() <= 64 && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c))
}

/// Each word, with the flag that it is the value of.
fn arguments(container: &Container) -> impl Iterator<Item = (&str, &str)> {
    let words = container.command_line().flat_map(|argument| argument.split_whitespace());
    words.scan("", |previous, word| {
        let before = std::mem::replace(previous, word);
        Some(match flag(word) {
            ("", value) if before.starts_with("--") && !before.contains('=') && says_address(before) => (before, value),
            own => own,
        })
    })
}

/// `DB_PORT`, for `DB_HOST`.
fn port_beside<'a>(container: &'a Container, name: &str) -> Option<(&'a str, u16)> {
    let stem =
        ["HOST", "HOSTNAME", "SERVER", "ADDR", "ADDRESS", "URL"].iter().find_map(|end| name.strip_suffix(end))?;
    // A plain `PORT` is the one that the program listens on.
    let is_its_port = |other: &str| !stem.is_empty() && other.strip_prefix(stem) == Some("PORT");
    let variable = container.env.iter().find(|variable| is_its_port(&variable.name))?;
    Some((&variable.name, variable.value.parse().ok()?))
}

fn form(name: &str, value: &str, host: &str, port: Option<u16>) -> AddressForm {
    let address = port.map_or(host.into(), |port| format!("{host}:{port}"));
    let is_all = |form: &AddressForm| form.scheme().map(|(start, _)| start) == value.strip_suffix(&address);
    let is_a_variable = !name.is_empty() && !name.starts_with('-') && is_a_setting(name);
    let forms = [AddressForm::Bare, AddressForm::Http, AddressForm::Https];
    forms.into_iter().find(is_all).filter(|_| is_a_variable).unwrap_or_default()
}

fn says_address(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.rsplit(['_', '-', '.']).next().is_some_and(|word| ADDRESS_WORDS.contains(&word)) || name.ends_with("host")
}

/// The hosts and ports in a variable's value, and nothing else of it. None unless it is plainly an address.
pub fn addresses(name: &str, value: &str) -> Option<String> {
    let lower_case = name.to_ascii_lowercase();
    let last_word = lower_case.rsplit(['_', '-', '.']).next().unwrap_or_default();
    // One word may as well be a token, unless the variable is for a host. And a secret may look like a URL.
    if !last_word.ends_with("host")
        && (!value.contains([':', '.']) || SECRET_WORDS.iter().any(|word| last_word.contains(word)))
    {
        return None;
    }
    let is_in_a_host = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || ".-".contains(c);
    let is_host = |host: &&str| !host.is_empty() && host.chars().all(is_in_a_host);
    let past_credentials = value.rsplit('@').next().unwrap_or_default();
    let with_port = |host: &str| {
        let after = past_credentials.split_once(&format!("{host}:")).map(|(_, after)| after);
        let port = after.and_then(|after| after.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u16>().ok());
        port.map_or(host.into(), |port| format!("{host}:{port}"))
    };
    let addresses =
        Vec::from_iter(hosts(name, value).into_iter().map(|(host, _)| host).filter(is_host).take(3).map(with_port));
    (!addresses.is_empty()).then(|| addresses.join(","))
}

/// `--name=value`, or a word that has no name.
fn flag(word: &str) -> (&str, &str) {
    let (name, value) = word.split_once('=').filter(|_| word.starts_with('-')).unwrap_or(("", word));
    (name, value.trim_matches(['"', '\'', ';']))
}

fn hosts<'a>(name: &str, value: &'a str) -> Vec<(&'a str, Option<u16>)> {
    let name = name.to_ascii_lowercase();
    // Proxies are exempted for Services that the pod may never call. And `redis:7` may be an image.
    if name == "no_proxy" || name.ends_with("image") || name.starts_with("related_image") {
        return Vec::new();
    }
    let url = value
        .split_once("://")
        .filter(|(scheme, _)| scheme.chars().all(|c| c.is_ascii_alphanumeric() || "+:".contains(c)));
    // gRPC writes `dns:///host`.
    let rest = url.map_or(value, |(scheme, rest)| if scheme == "dns" { rest.trim_start_matches('/') } else { rest });
    let (authority, tail) = rest.split_at(rest.find(['/', '?', '#', ';']).unwrap_or(rest.len()));
    // What looks like the host may then be the start of a password, and without a scheme, its end.
    if tail.contains('@') || (url.is_none() && authority.contains('@')) {
        return Vec::new();
    }
    let says_address = says_address(&name);
    let is_of_a_server = |word: &&str| says_address && SERVERS_LIKE_SECRETS.contains(word);
    let mut words = name.split(['_', '-', '.']).filter(|word| !is_of_a_server(word));
    let may_be_secret = name.is_empty() || words.any(|word| SECRET_WORDS.iter().any(|secret| word.contains(secret)));
    let host = |entry: &'a str| {
        let (host, port) = entry.trim().split_once(':').map_or((entry.trim(), None), |(host, port)| (host, Some(port)));
        let is_plain = url.is_some()
            || host.split('.').skip(2).any(|label| label == "svc")
            || (!may_be_secret && (says_address || port.is_some()));
        let port = port.map(str::parse::<u16>).transpose().ok()?;
        is_plain.then_some((host, port))
    };
    authority.rsplit('@').next().unwrap_or_default().split(',').filter_map(host).collect()
}

/// What cluster DNS could take `host` for.
fn services(host: &str, namespace: &Name) -> Vec<Key> {
    let labels: Vec<&str> = host.split('.').take_while(|label| *label != "svc").collect();
    let is_label = |label: &&str| {
        label.len() <= 63
            && label.starts_with(|c: char| c.is_ascii_lowercase())
            && label.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-')
    };
    let is_replica = |label: &str| label.rsplit_once('-').is_some_and(|(_, ordinal)| ordinal.parse::<u32>().is_ok());
    let says_svc = host.split('.').nth(labels.len()).is_some();
    let key = |namespace: &str, name: &str| Key::new(&namespace.into(), &name.into());
    match labels[..] {
        _ if !labels.iter().all(is_label) => Vec::new(),
        [.., name, home] if says_svc => vec![key(home, name)],
        [name] if !NO_HOSTS.contains(&name) => vec![key(namespace, name)],
        [.., last] if TOP_LEVEL_DOMAINS.contains(&last) => Vec::new(),
        [pod, name] if is_replica(pod) => vec![key(namespace, name), key(name, pod)],
        [name, home] => vec![key(home, name)],
        [pod, name, home] if is_replica(pod) => vec![key(home, name)],
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn spec(container: &Value) -> Spec {
        super::super::launch::of_pod(json!({"spec": {"containers": [container]}}).to_string().as_bytes())
    }

    fn named(container: &Value) -> String {
        let services = in_pod(&spec(container), &"own".into());
        services.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    fn by_env(name: &str, value: &str) -> String {
        named(&json!({"env": [{"name": name, "value": value}]}))
    }

    #[test]
    fn an_address_gives_its_service() {
        let cases = [
            ("DB_HOST", "db", "own/db"),
            ("PGHOST", "db.data", "data/db"),
            ("GATEWAY", "zeebe:26500", "own/zeebe"),
            ("X", "db.data.svc.cluster.local", "data/db"),
            ("AUTH_URL", "https://login.sso.svc:8443/realms/a?b=c", "sso/login"),
            ("DSN", "jdbc:postgresql://app:hunter2@db:5432/shop", "own/db"),
            ("MONGO", "mongodb://app:hun,ter@2@a:1,b:2/shop", "own/a own/b"),
            ("BROKERS", "kafka-0.kafka.queue.svc:9092,kafka-1.kafka.queue:9092", "queue/kafka"),
            ("USER_SERVICE_ADDR", "users:8080", "own/users"),
            ("KEYCLOAK_HOST", "keycloak", "own/keycloak"),
            ("TARGET", "dns:///api:443", "own/api"),
        ];
        for (name, value, services) in cases {
            assert_eq!(by_env(name, value), services, "{name}={value}");
        }
        assert_eq!(
            named(
                &json!({"command": ["sh", "-c", "until wget 'http://api/up'; do :; done"], "args": ["--db-host=db"]})
            ),
            "own/api own/db"
        );
    }

    #[test]
    fn an_address_keeps_its_setting_and_port_and_nothing_else_of_its_value() {
        let env = [
            ("CACHE", "cache:6379"),
            ("API_URL", "http://api"),
            ("DSN", "postgres://app:hunter2@db.data:5432/shop"),
            ("QUEUE_HOST", "queue"),
            ("QUEUE_PORT", "5672"),
        ];
        let env = env.map(|(name, value)| json!({"name": name, "value": value}));
        let found =
            named_addresses(&spec(&json!({"env": env, "args": ["--auth", "a:1", "--server", "b:2"]})), &"own".into());
        let words = |it: &NamedAddress| format!("{} {} {:?} {:?}", it.setting, it.host, it.port.unwrap(), it.form);
        let expected = [
            "CACHE cache 6379 Bare",
            "API_URL api 80 Http",
            "DSN db.data 5432 Other",
            "QUEUE_HOST queue 5672 Bare",
            "--server b 2 Other",
        ];
        assert_eq!(Vec::from_iter(found.iter().map(words)), expected);
        assert_eq!(found[3].port_variable, "QUEUE_PORT");
    }

    #[test]
    fn what_may_be_a_secret_or_is_outside_gives_nothing() {
        let cases = [
            ("MODE", "hunter2"),
            ("DB_HOST_PASSWORD", "hunter2"),
            ("SECRET_HOST", "hunter2"),
            ("AUTH_TOKEN_SERVER", "hunter2"),
            ("BASIC_AUTH", "hunter2:1234"),
            ("PAIR", "hunter2:word"),
            ("PAIR", "me@hunter2:80"),
            ("DSN", "postgres://hunter2:12/34@db/shop"),
            ("DSN", "postgres://db/shop?password=a@hunter2"),
            ("API_URL", "https://example.com/x"),
            ("DB_HOST", "db.eu-west-1.rds.example.net"),
            ("DB_HOST", "10.0.0.1"),
            ("DB_HOST", "$(OTHER)"),
            ("CACHE_IMAGE", "redis:7"),
            ("ENABLE_SERVER", "true"),
            ("NO_PROXY", "db.data.svc"),
        ];
        for (name, value) in cases {
            assert_eq!(by_env(name, value), "", "{name}={value}");
        }
        assert_eq!(named(&json!({"args": ["-u", "hunter2:1234", "--password=hunter2"]})), "");
    }
}
