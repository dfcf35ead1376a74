//! How `diagnose` is told what a release is.

use super::*;

#[test]
fn a_selector_keeps_the_findings_of_its_workloads_and_a_slip_is_no_all_clear() {
    let (home, file) = (Home::new(), recording("exit-reasons"));
    let run = |choice: &[&str]| home.run(&[&["diagnose", "-f", &file], choice].concat());
    let Outcome { code, stdout, .. } = run(&["-l", "app in (unset,watcher),app!=watcher"]);
    assert!(code == 1 && stdout.contains("reasons/unset") && !stdout.contains("reasons/watcher"), "{stdout}");
    for (choice, said) in [
        (["-l", "app=unsett"], "there is no workload with the labels app=unsett"),
        (["--release", "shop"], "there is no workload of a Helm release shop"),
        (["-l", "app is web"], "--selector: cannot read"),
    ] {
        let Outcome { code, stderr, .. } = run(&choice);
        assert!(code == 2 && stderr.contains(said), "{stderr}");
    }
}

#[test]
fn a_wait_that_names_nothing_or_two_things_is_refused() {
    let home = Home::new();
    std::fs::write(home.0.path().join("values.yaml"), "replicas: 3\n").unwrap();
    for (arguments, said) in [
        ("--wait 1m", "needs something to follow"),
        ("--wait 1m -f values.yaml", "these files declare no object"),
        ("--wait 1m -f values.yaml deploy/web", "give no KIND/NAME"),
        ("--wait 1m -n shop --soak=-1s", "--soak cannot be negative"),
        ("-n shop --soak 1m", "--wait"),
    ] {
        let Outcome { code, stderr, .. } =
            home.run(&Vec::from_iter(["diagnose"].into_iter().chain(arguments.split(' '))));
        assert!(code == 2 && stderr.contains(said), "{arguments}: {stderr}");
    }
}
