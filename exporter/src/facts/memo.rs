//! Answers that many symptoms of one evaluation share, such as what runs on a node.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::hash::Hash;

use hashbrown::HashMap;

/// One map for each type of question.
#[derive(Default)]
pub(super) struct Memo(RefCell<HashMap<TypeId, Box<dyn Any>>>);

impl Memo {
    /// `compute` may ask other questions.
    pub fn get_or<K: Eq + Hash + 'static, V: Clone + 'static>(&self, question: K, compute: impl FnOnce() -> V) -> V {
        let id = TypeId::of::<HashMap<K, V>>();
        let known =
            self.0.borrow().get(&id).and_then(|map| map.downcast_ref::<HashMap<K, V>>()?.get(&question).cloned());
        known.unwrap_or_else(|| {
            let answer = compute();
            let mut maps = self.0.borrow_mut();
            let map = maps.entry(id).or_insert_with(|| Box::new(HashMap::<K, V>::new()));
            if let Some(map) = map.downcast_mut::<HashMap<K, V>>() {
                map.insert(question, answer.clone());
            }
            answer
        })
    }
}
