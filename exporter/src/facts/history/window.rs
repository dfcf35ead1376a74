//! Records of the past, bounded by age and by count.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};

use jiff::Timestamp;

use super::bounds::{Bound, MOST_KEYS};

pub trait Record {
    const BOUND: Bound;

    /// Its age counts from here.
    fn time(&self) -> Timestamp;

    /// A full window gives up the record with the lowest, and of those the oldest.
    fn priority(&self) -> u32 {
        0
    }
}

/// The records about one thing, in the order of their arrival.
#[derive(Clone, Debug, PartialEq)]
pub struct Window<R>(Vec<R>);

impl<R: Record> Window<R> {
    /// The new record is always kept. Those that are too old by its time make room first.
    pub fn push(&mut self, record: R) {
        self.expire(record.time());
        if self.len() >= R::BOUND.records
            && let Some(least) = (0..self.len()).min_by_key(|index| (self[*index].priority(), self[*index].time()))
        {
            self.0.remove(least);
        }
        // There are many windows, and most hold one record or a few.
        self.0.reserve_exact(1);
        self.0.push(record);
    }

    pub fn pop(&mut self) -> Option<R> {
        self.0.pop()
    }

    pub fn retain(&mut self, keep: impl FnMut(&R) -> bool) {
        self.0.retain(keep);
    }

    pub fn expire(&mut self, now: Timestamp) {
        self.retain(|record| now.duration_since(record.time()) <= R::BOUND.age);
    }
}

impl<R> Default for Window<R> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<R> Deref for Window<R> {
    type Target = [R];

    fn deref(&self) -> &[R] {
        &self.0
    }
}

impl<R> DerefMut for Window<R> {
    fn deref_mut(&mut self) -> &mut [R] {
        &mut self.0
    }
}

/// A window for each key. A key goes with its last record.
#[derive(Debug)]
pub struct Windows<K, R>(BTreeMap<K, Window<R>>);

impl<K: Ord, R: Record> Windows<K, R> {
    /// To add to. If it stays empty, the next expiry drops it.
    pub(super) fn entry(&mut self, key: K) -> &mut Window<R> {
        self.0.entry(key).or_default()
    }

    /// Drops the records that are too old, and then, if there are too many keys, those whose news is oldest.
    pub(super) fn expire(&mut self, now: Timestamp) {
        self.0.retain(|_, window| {
            window.expire(now);
            !window.is_empty()
        });
        if self.0.len() > MOST_KEYS {
            let mut windows = Vec::from_iter(std::mem::take(&mut self.0));
            windows.sort_by_key(|(_, window)| window.iter().map(R::time).max());
            self.0 = windows.into_iter().rev().take(MOST_KEYS).collect();
        }
    }

    pub fn get(&self, key: &K) -> Option<&[R]> {
        self.0.get(key).map(Deref::deref)
    }

    pub fn latest(&self, key: &K) -> Option<&R> {
        self.get(key)?.last()
    }

    pub fn contains_key(&self, key: &K) -> bool {
        self.0.contains_key(key)
    }

    pub fn keys(&self) -> impl Iterator<Item = &K> {
        self.0.keys()
    }

    /// Every record, in the order of the keys.
    pub fn iter(&self) -> impl Iterator<Item = (&K, &R)> {
        self.0.iter().flat_map(|(key, window)| window.iter().map(move |record| (key, record)))
    }
}

impl<K, R> Default for Windows<K, R> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

#[cfg(test)]
mod tests {
    use jiff::SignedDuration;

    use super::*;

    /// Its second and its priority.
    struct Sample(i64, u32);

    impl Record for Sample {
        const BOUND: Bound = Bound { age: SignedDuration::from_secs(100), records: 3 };

        fn time(&self) -> Timestamp {
            at(self.0)
        }

        fn priority(&self) -> u32 {
            self.1
        }
    }

    fn at(second: i64) -> Timestamp {
        Timestamp::from_second(second).unwrap()
    }

    fn kept(samples: &[(i64, u32)]) -> Vec<i64> {
        let mut window = Window::default();
        samples.iter().for_each(|(second, priority)| window.push(Sample(*second, *priority)));
        window.iter().map(|sample| sample.0).collect()
    }

    #[test]
    fn a_full_window_gives_up_its_oldest_record_of_the_lowest_priority() {
        assert_eq!(kept(&[(2, 0), (1, 0), (3, 0), (4, 0)]), [2, 3, 4]);
        assert_eq!(kept(&[(1, 9), (2, 5), (3, 5), (4, 0)]), [1, 3, 4]);
    }

    #[test]
    fn a_record_that_is_too_old_goes_whatever_its_priority() {
        assert_eq!(kept(&[(0, 9), (1, 0), (2, 0), (101, 0)]), [1, 2, 101]);
    }

    #[test]
    fn a_key_goes_with_its_last_record() {
        let mut windows = Windows::default();
        for (key, second) in [("a", 0), ("b", 0), ("b", 50)] {
            windows.entry(key).push(Sample(second, 0));
        }
        let mut left_at = |second| {
            windows.expire(at(second));
            (windows.keys().count(), windows.iter().count())
        };
        assert_eq!([left_at(100), left_at(101), left_at(151)], [(2, 3), (1, 1), (0, 0)]);
    }

    #[test]
    fn of_too_many_keys_those_with_the_oldest_news_go() {
        let mut windows = Windows::default();
        for key in 0..MOST_KEYS + 2 {
            windows.entry(key).push(Sample(if key == 7 || key == 70 { 1 } else { 2 }, 0));
        }
        windows.expire(at(2));
        assert_eq!(
            (windows.keys().count(), windows.contains_key(&7), windows.contains_key(&70)),
            (MOST_KEYS, false, false)
        );
    }
}
