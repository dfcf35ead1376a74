//! Applies the patterns in `patterns/`, and makes valid fields of what they match.

use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::entries::{Entry, Statement};
use super::fields::{ApiName, FilePath, Flag, Host, Identifier, VariableName};
use super::masking::mask;
use super::reason::{ExitReason, Server};
use super::template::{Subject, Template};

/// Within a line, the first pattern that matches wins, so the narrow come before the wide.
const REASON_FILES: [&str; 6] = [
    include_str!("patterns/lookalikes.yaml"),
    include_str!("patterns/program.yaml"),
    include_str!("patterns/surroundings.yaml"),
    include_str!("patterns/calls.yaml"),
    include_str!("patterns/system.yaml"),
    include_str!("patterns/settings.yaml"),
];

pub static REASONS: LazyLock<Vec<ReasonPattern>> = LazyLock::new(|| REASON_FILES.into_iter().flat_map(load).collect());
/// These would match harmless lines too, so they are only for the error that a log ends on.
pub static WIDE_REASONS: LazyLock<Vec<ReasonPattern>> = LazyLock::new(|| load(include_str!("patterns/wide.yaml")));
/// For the log of a program that works.
pub static CALLER_REASONS: LazyLock<Vec<ReasonPattern>> = LazyLock::new(|| load(include_str!("patterns/callers.yaml")));
pub static REMARKS: LazyLock<Vec<RemarkPattern>> = LazyLock::new(|| load(include_str!("patterns/remarks.yaml")));
pub static DETAILS: LazyLock<Vec<DetailPattern>> = LazyLock::new(|| load(include_str!("patterns/details.yaml")));

fn load<T: serde::de::DeserializeOwned>(yaml: &str) -> Vec<T> {
    serde_saphyr::from_str(yaml).expect("a test loads every file of patterns")
}

type Fields = Map<String, Value>;

#[derive(Deserialize)]
pub struct ReasonPattern {
    /// The `kind` of an `ExitReason`. None for words that only look like one.
    pub reason: Option<String>,
    pub pattern: Template,
    /// Fields that the pattern implies.
    #[serde(default)]
    with: Fields,
    /// It counts only if the entry, with its frames, matches this too.
    within: Option<Template>,
    /// It counts only in a line that matches this too, before or after it.
    also: Option<Template>,
    /// It does not count in a line that matches this.
    unless: Option<Template>,
    /// It counts only if the entry gives no other reason.
    #[serde(default)]
    wraps: bool,
    /// A log, and its fields as `name=value`.
    #[cfg(test)]
    pub samples: Vec<(String, String)>,
}

/// What a line says about the errors around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Remark {
    /// The program does not survive the error in this line.
    Fatal,
    /// The same, and the lines that follow explain it.
    FatalReport,
    /// The program ends for an error that it has told of before.
    GaveUp,
    /// Something outside asked it to stop.
    Signalled,
    Retrying,
    /// The program goes on without what failed.
    Tolerated,
    /// A server tells of an error that it gave to a client.
    AboutAClient,
    /// The program is at work, so it survived what came before.
    Working,
    /// Tidying up and advice, unless the line tells of a failure too.
    Noise,
    /// An addition to the error before it.
    Footnote,
}

#[derive(Deserialize)]
pub struct RemarkPattern {
    pub remark: Remark,
    pub pattern: Template,
    #[cfg(test)]
    pub samples: Vec<String>,
}

/// Says whom a failed call was to, in any line of its entry.
#[derive(Deserialize)]
pub struct DetailPattern {
    pub pattern: Template,
    server: Option<Server>,
    #[cfg(test)]
    pub samples: Vec<(String, String)>,
}

pub fn remark_on(subject: &Subject) -> Option<Remark> {
    REMARKS.iter().find(|known| known.pattern.matches(subject)).map(|known| known.remark)
}

pub fn says(remark: Remark, subject: &Subject) -> bool {
    REMARKS.iter().any(|known| known.remark == remark && known.pattern.matches(subject))
}

#[derive(Clone)]
pub struct Found {
    pub reason: ExitReason,
    /// Which of the entry's statements gave it.
    pub statement: usize,
}

/// For an entry that has no reason in known words.
pub fn wide_reason_in(entry: &Entry) -> Option<Found> {
    let lookalikes = || REASONS.iter().filter(|known| known.reason.is_none());
    let is_lookalike = |statement: &Statement| lookalikes().any(|known| known.pattern.matches(statement.subject()));
    if entry.is_usage || entry.statements.iter().any(is_lookalike) { None } else { reason_in(entry, &WIDE_REASONS) }
}

/// The innermost error that is known decides. Those around it may add fields.
pub fn reason_in(entry: &Entry, patterns: &[ReasonPattern]) -> Option<Found> {
    const MOST_STATEMENTS: usize = 32;
    let texts = entry.statements.iter().map(|statement| statement.text.as_str());
    let whole = Subject::new("", &Vec::from_iter(texts.chain(entry.frames.lines())).join(" "));
    let statements = || entry.statements.iter().enumerate().rev().take(MOST_STATEMENTS);

    // An entry may be long, so it is searched once for each pattern and not for each statement.
    let mut is_within = vec![None; patterns.len()];
    let matches = Vec::from_iter(statements().filter_map(|(at, statement)| {
        patterns.iter().zip(&mut is_within).find_map(|(known, is_within)| {
            let captures = known.pattern.captures(statement.subject())?;
            let is_in_line = |other: &Template| other.matches(statement.subject());
            if known.unless.as_ref().is_some_and(is_in_line) || !known.also.as_ref().is_none_or(is_in_line) {
                return None;
            }
            let counts = *is_within.get_or_insert_with(|| known.within.as_ref().is_none_or(|it| it.matches(&whole)));
            counts.then(|| (at, known, fields(&captures, statement)))
        })
    }));
    let candidates = matches.iter().filter(|(at, ..)| !entry.statements[*at].was_handled);
    let (statement, chosen, own) = candidates.min_by_key(|(_, known, _)| known.wraps)?;

    let mut all = own.clone();
    all.insert("kind".into(), json!(chosen.reason.as_ref()?));
    add(&mut all, chosen.with.clone());
    for (_, known, fields) in matches.iter().filter(|(_, known, _)| known.reason == chosen.reason) {
        add(&mut all, fields.clone());
        add(&mut all, known.with.clone());
    }
    if build(&all)?.is_about_a_call() {
        let current = statements().filter(|(_, statement)| !statement.was_handled);
        current.for_each(|(_, statement)| add_details(&mut all, statement));
        let by_frames = || DETAILS.iter().find_map(|known| known.server.filter(|_| known.pattern.matches(&whole)));
        all.entry("server").or_insert_with(|| json!(by_frames()));
    }
    Some(Found { reason: build(&all)?, statement: *statement })
}

fn add_details(all: &mut Fields, statement: &Statement) {
    for known in DETAILS.iter() {
        if let Some(captures) = known.pattern.captures(statement.subject()) {
            add(all, fields(&captures, statement));
            add(all, known.server.map(|server| ("server".to_owned(), json!(server))).into_iter().collect());
        }
    }
}

/// What is known already stays, but an IP address gives way to a name with the same port.
fn add(all: &mut Fields, mut more: Fields) {
    let is_ip = |fields: &Fields| {
        fields.get("host").and_then(Value::as_str).map(|host| host.parse::<std::net::IpAddr>().is_ok())
    };
    if is_ip(all) == Some(true) && is_ip(&more) == Some(false) && all.get("port") == more.get("port") {
        all.remove("host");
    }
    // A port belongs to its host, and a line to its file.
    for (whole, part) in [("host", "port"), ("path", "line")] {
        if all.contains_key(whole) && more.contains_key(whole) && all.get(whole) != more.get(whole) {
            more.remove(part);
        }
    }
    for (name, value) in more {
        all.entry(name).or_insert(value);
    }
}

/// Each kind takes the fields that it has, and ignores the rest.
fn build(fields: &Fields) -> Option<ExitReason> {
    let mut fields = fields.clone();
    if let Some(host) = fields.get("host") {
        fields.insert("address".into(), json!({"host": host, "port": fields.get("port")}));
    }
    serde_json::from_value(Value::Object(fields)).ok()
}

fn fields(captures: &[(&str, &str)], statement: &Statement) -> Fields {
    const ADDRESS_HOLES: [&str; 4] = ["host", "address", "host:port", "url"];
    let mut fields = Fields::new();
    for (hole, text) in captures {
        let text =
            text.trim_start_matches(['"', '(', '<']).trim_end_matches(['"', ')', '>', ',', ';', ':', '.', '!', '?']);
        let mut put = |name: &str, value: Value| {
            if !value.is_null() {
                fields.insert(name.into(), value);
            }
        };
        let unwrapped = text.trim_matches(['[', ']', '$', '{', '}', '"']);
        match *hole {
            "variable" | "VARIABLE" => put("name", json!(VariableName::new(unwrapped))),
            "name" | "setting" => put("name", json!(Identifier::new(unwrapped))),
            "command" => put("name", json!(FilePath::new(text))),
            "path" | "/path" | "file" => {
                let path = ["file://", "file:"].iter().find_map(|scheme| unwrapped.strip_prefix(scheme));
                put("path", json!(FilePath::new(path.unwrap_or(unwrapped)).filter(|path| path.contains(['/', '.']))));
            }
            "flag" => put("flag", json!(text.split(['=', '/']).next().and_then(Flag::new))),
            "line" => put("line", json!(text.parse::<u32>().ok())),
            "port" => put("port", json!(port(text))),
            _ if ADDRESS_HOLES.contains(hole) => {
                let (host, port) = address(text).unwrap_or_default();
                put("host", json!(host));
                put("port", json!(port));
            }
            "user" => put("account", json!(account(text))),
            // Left out, these would mean the core group and the cluster's scope. An invalid one voids the reason.
            "group" | "namespace" if !text.is_empty() => put(hole, json!(text)),
            _ => put(hole, json!(ApiName::new(text))),
        }
    }
    if !fields.is_empty() {
        // However valid it looks, nothing is kept that the excerpt would hide.
        let masked = mask(&statement.text).to_ascii_lowercase();
        let is_shown = |text: &str| masked.contains(&text.to_ascii_lowercase());
        fields.retain(|name, value| ["group", "namespace"].contains(&&**name) || value.as_str().is_none_or(is_shown));
    }
    // What is no host has no port, and another host must not come to have it.
    if !fields.contains_key("host") && captures.iter().any(|(hole, _)| ADDRESS_HOLES.contains(hole)) {
        fields.remove("port");
    }
    fields
}

fn port(text: &str) -> Option<u16> {
    text.parse().ok().filter(|port| *port > 0)
}

fn account(user: &str) -> Option<Value> {
    let (namespace, name) = user.strip_prefix("system:serviceaccount:")?.split_once(':')?;
    Some(json!({"namespace": ApiName::new(namespace)?, "name": ApiName::new(name)?}))
}

/// From `db`, `db:5432`, `[::1]:80`, `::1:80`, a URL, or the JVM's `db/10.0.0.1:5432`.
fn address(text: &str) -> Option<(Option<Host>, Option<u16>)> {
    let (authority, usual_port) = match text.split_once("://") {
        Some((scheme, rest)) => {
            let (authority, path) = rest.split_at(rest.find(['/', '?', '#', ';']).unwrap_or(rest.len()));
            // An at sign further on may end a password that has a slash in it.
            let authority = authority.rsplit('@').next().filter(|_| !path.contains('@'))?;
            (authority, [("http", 80), ("https", 443)].into_iter().find(|usual| usual.0 == scheme).map(|usual| usual.1))
        }
        None => (text, None),
    };
    let is_bare_ip = Host::new(authority).is_some() && !authority.starts_with("::1:") && !authority.starts_with(":::");
    let (host, port) = match authority.rsplit_once(':').filter(|_| !is_bare_ip && !authority.ends_with(']')) {
        Some((host, number)) => (host, Some(port(number)?)),
        None => (authority, usual_port),
    };
    let host = match host.split_once('/') {
        Some((_, rest)) if rest.contains('/') => return None,
        Some(("", ip)) => ip,
        Some((name, _)) => name,
        None => host,
    };
    Some((Host::new(&host.trim_matches(['[', ']', '.', '"']).to_ascii_lowercase()), port))
}
