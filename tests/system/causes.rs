//! The other scenarios, in clusters of their own: each fault is found, and the suggested commands clear it.

use kubecause_harness::scenario::SharedLab;

use crate::staging::Stage;

fn find_and_fix(lab: SharedLab) {
    let Some(mut stage) = Stage::set(lab) else { return };
    stage.play();
    stage.check_one_off_diagnoses();
    stage.fix();
}

#[test]
fn scheduling() {
    find_and_fix(SharedLab::Scheduling);
}

#[test]
fn running() {
    find_and_fix(SharedLab::Running);
}

#[test]
fn storage() {
    find_and_fix(SharedLab::Storage);
}

#[test]
fn services() {
    find_and_fix(SharedLab::Services);
}

#[test]
fn work() {
    find_and_fix(SharedLab::Work);
}
