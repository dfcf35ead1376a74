//! What the API server has said about tokens, and how long that holds. Only hashes of tokens are kept.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::{Duration, Instant};

use ring::digest::{SHA256, digest};

const ALLOWED_FOR: Duration = Duration::from_secs(30);
const REFUSED_FOR: Duration = Duration::from_secs(10);
const BETWEEN_ATTEMPTS: Duration = Duration::from_secs(10);
/// While the API server gives no verdict, a token keeps what it had for this long,
const ALLOWED_IN_OUTAGE_FOR: Duration = Duration::from_hours(12);
/// provided that it stays in use. One that comes back after a pause may have been revoked meanwhile.
const LONGEST_PAUSE: Duration = Duration::from_mins(10);
const MOST_TOKENS: usize = 1024;
const MOST_PATHS_OF_A_TOKEN: usize = 16;
const MOST_REFUSALS: usize = 1024;

type Digest = [u8; 32];

#[derive(Clone, Copy)]
pub struct Question {
    token: Digest,
    path: Digest,
}

impl Question {
    pub fn new(token: &str, path: &str) -> Self {
        let hash = |text: &str| digest(&SHA256, text.as_bytes()).as_ref().try_into().expect("it has 32 bytes");
        Self { token: hash(token), path: hash(path) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Allowed,
    /// The token is nobody's.
    Unknown,
    Forbidden {
        user: String,
    },
}

#[derive(Debug, PartialEq, Eq)]
pub enum Cached {
    Verdict(Verdict),
    /// It was allowed. The caller is to ask again, and to allow it if there is no answer.
    Overdue,
    Nothing,
}

struct Grant {
    confirmed: Instant,
    ask_again: Instant,
    used: Instant,
}

/// Refusals have a table of their own, so that no number of them pushes a scraper's token out.
#[derive(Default)]
pub struct Verdicts {
    grants: HashMap<Digest, HashMap<Digest, Grant>>,
    /// An unknown token is refused for every path.
    refusals: HashMap<(Digest, Option<Digest>), (Verdict, Instant)>,
}

impl Verdicts {
    pub fn cached(&mut self, Question { token, path }: Question, now: Instant) -> Cached {
        let holds =
            |grant: &&mut Grant| now < grant.used + LONGEST_PAUSE && now < grant.confirmed + ALLOWED_IN_OUTAGE_FOR;
        if let Some(grant) = self.grants.get_mut(&token).and_then(|paths| paths.get_mut(&path)).filter(holds) {
            grant.used = now;
            if now < grant.ask_again {
                return Cached::Verdict(Verdict::Allowed);
            }
            grant.ask_again = now + BETWEEN_ATTEMPTS;
            return Cached::Overdue;
        }
        let mut refusals = [None, Some(path)].into_iter().filter_map(|path| self.refusals.get(&(token, path)));
        let refusal = refusals.find(|(_, at)| now < *at + REFUSED_FOR);
        refusal.map_or(Cached::Nothing, |(verdict, _)| Cached::Verdict(verdict.clone()))
    }

    pub fn remember(&mut self, Question { token, path }: Question, verdict: &Verdict, now: Instant) {
        let refused = match verdict {
            Verdict::Allowed => {
                let mut paths = self.grants.remove(&token).unwrap_or_default();
                paths.insert(path, Grant { confirmed: now, ask_again: now + ALLOWED_FOR, used: now });
                trim(&mut paths, MOST_PATHS_OF_A_TOKEN, |grant| grant.used);
                self.grants.insert(token, paths);
                return trim(&mut self.grants, MOST_TOKENS, |paths| paths.values().map(|grant| grant.used).max());
            }
            Verdict::Unknown => {
                self.grants.remove(&token);
                (token, None)
            }
            Verdict::Forbidden { .. } => {
                self.grants.get_mut(&token).and_then(|paths| paths.remove(&path));
                (token, Some(path))
            }
        };
        self.refusals.insert(refused, (verdict.clone(), now));
        trim(&mut self.refusals, MOST_REFUSALS, |(_, at)| *at);
    }
}

fn trim<K: Copy + Eq + Hash, V, T: Ord>(table: &mut HashMap<K, V>, most: usize, last_use: impl Fn(&V) -> T) {
    if table.len() > most
        && let Some((&stalest, _)) = table.iter().min_by_key(|(_, value)| last_use(value))
    {
        table.remove(&stalest);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALLOWED: Cached = Cached::Verdict(Verdict::Allowed);

    fn after_a_scrape() -> (Verdicts, Question, Instant) {
        let (mut verdicts, scrape, start) = (Verdicts::default(), Question::new("good", "/metrics"), Instant::now());
        verdicts.remember(scrape, &Verdict::Allowed, start);
        (verdicts, scrape, start)
    }

    #[test]
    fn a_token_in_use_outlasts_an_outage_but_not_for_ever() {
        let (mut verdicts, scrape, start) = after_a_scrape();
        assert_eq!(verdicts.cached(scrape, start + Duration::from_secs(29)), ALLOWED);
        assert_eq!(verdicts.cached(Question::new("good", "/"), start), Cached::Nothing);
        for minute in 1..12 * 60 {
            let now = start + Duration::from_mins(minute);
            assert_eq!([verdicts.cached(scrape, now), verdicts.cached(scrape, now)], [Cached::Overdue, ALLOWED]);
        }
        assert_eq!(verdicts.cached(scrape, start + Duration::from_hours(12)), Cached::Nothing);
    }

    #[test]
    fn a_token_that_was_not_in_use_is_new() {
        let (mut verdicts, scrape, start) = after_a_scrape();
        assert_eq!(verdicts.cached(scrape, start + Duration::from_mins(10)), Cached::Nothing);
    }

    #[test]
    fn a_revoked_token_loses_every_path() {
        let (mut verdicts, scrape, start) = after_a_scrape();
        verdicts.remember(Question::new("good", "/"), &Verdict::Unknown, start);
        assert_eq!(verdicts.cached(scrape, start), Cached::Verdict(Verdict::Unknown));
        assert_eq!(verdicts.cached(scrape, start + Duration::from_mins(1)), Cached::Nothing);
    }

    #[test]
    fn floods_neither_grow_the_tables_nor_push_the_scraper_out() {
        let (mut verdicts, scrape, start) = after_a_scrape();
        let now = start + Duration::from_secs(1);
        for number in 0..2000 {
            verdicts.remember(Question::new(&format!("bad{number}"), "/"), &Verdict::Unknown, now);
            verdicts.remember(Question::new("reader", &format!("/findings/{number}")), &Verdict::Allowed, now);
        }
        assert_eq!(verdicts.cached(scrape, now), ALLOWED);
        assert_eq!(verdicts.refusals.len(), MOST_REFUSALS);
        assert_eq!(verdicts.grants.values().map(HashMap::len).sum::<usize>(), 1 + MOST_PATHS_OF_A_TOKEN);
    }
}
