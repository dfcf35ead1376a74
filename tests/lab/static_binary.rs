//! The program, for `build-image` to link statically. Cargo builds an example with the tests' dependencies, so this reuses
//! the library that the tests have compiled, where `--bin` would compile it again.

include!("../../exporter/src/main.rs");
