//! Takes the place of exporter/src/main.rs and lib.rs in the copy that `run` builds.

#![no_main]
#![allow(dead_code, unused_imports, unsafe_code)]

mod access;
mod diagnosis;
mod engine;
mod facts;
mod http_client;
mod kinds;
mod measures;
mod outputs;
mod report;
mod sources;
mod text;
mod tests {
    pub mod inspection;
    pub mod fuzz {
        pub mod mutation;
        pub mod targets;
    }
}

use std::sync::LazyLock;

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use tests::fuzz::{mutation, targets};

static TARGET: LazyLock<targets::Target> = LazyLock::new(|| targets::named(&std::env::var("FUZZ_TARGET").unwrap()));

fuzz_target!(|data: &[u8]| TARGET(data));

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mutate_text = |text: &str| {
        let mut bytes = [text.as_bytes(), &[0; 64]].concat();
        let length = fuzzer_mutate(&mut bytes, text.len(), text.len() + 64);
        String::from_utf8_lossy(&bytes[..length]).into_owned()
    };
    let by_values = (seed % 8 > 0).then(|| mutation::of_values(&data[..size], seed, mutate_text)).flatten();
    match by_values.filter(|mutated| mutated.len() <= max_size) {
        Some(mutated) => {
            data[..mutated.len()].copy_from_slice(mutated.as_bytes());
            mutated.len()
        }
        None => fuzzer_mutate(data, size, max_size),
    }
});
