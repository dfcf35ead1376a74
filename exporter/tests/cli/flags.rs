//! Variables, help, completions, and the name kubectl-cause.

use super::*;

fn said(command: &mut Command) -> String {
    let output = command.output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn a_variable_stands_in_for_its_flag() {
    let home = Home::new();
    let mut diagnose = home.command(&["diagnose"]);
    diagnose.env("KUBECAUSE_DIAGNOSE_FILENAME", recording("healthy")).env("KUBECAUSE_DIAGNOSE_OUTPUT", "json");
    assert!(said(&mut diagnose).starts_with('{'));
    assert!(said(diagnose.args(["-o", "text"]).env("KUBECAUSE_KUBELET_DISABLE", "1")).starts_with("Nothing is stuck"));
}

#[test]
fn no_secret_is_printed() {
    let home = Home::new();
    for arguments in [&["serve", "--help"][..], &["tap", "--help"], &["serve"], &["tap", "--port", "1"]] {
        let text =
            said(home.command(arguments).env("KUBECAUSE_TAP_SECRET", "hunter2").env("KUBECAUSE_TOKEN", "hunter2"));
        assert!(!text.contains("hunter2"), "{text}");
        assert!(text.contains("KUBECAUSE_TAP_SECRET") || text.contains("needs 16 characters"), "{text}");
    }
}

#[test]
fn completions_know_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish"] {
        let script = Home::new().run(&["completions", shell]).stdout;
        assert!(["diagnose", "web.findings-address", "all-namespaces"].iter().all(|word| script.contains(word)));
    }
}

#[cfg(unix)]
#[test]
fn under_the_plugins_name_it_is_diagnose() {
    use std::os::unix::process::CommandExt;
    let (home, broken) = (Home::new(), recording("three-links"));
    let plugin = |arguments: &[&str]| said(home.command(arguments).arg0("/usr/local/bin/kubectl-cause"));
    let everything = home.run(&["diagnose", "-f", &broken]).stdout;
    assert!(everything.contains("storage_class_missing"));
    assert_eq!(plugin(&["-f", &broken]), everything);
    assert_eq!(plugin(&["-f", &broken, "-A", "-n", "elsewhere"]), everything);
    assert_ne!(plugin(&["-f", &broken, "-n", "elsewhere"]), everything);
    assert!(plugin(&["--help"]).contains("Usage: kubectl cause [OPTIONS]"), "{}", plugin(&["--help"]));
    assert!(plugin(&["--version"]).starts_with("kubectl-cause 0."));
}

#[test]
fn a_silent_server_is_given_up_on_at_the_request_timeout() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let server = format!("http://{}", silent.local_addr().unwrap());
    for command in ["diagnose", "check"] {
        Home::new().assert_fails(&[command, "-s", &server, "--request-timeout", "1"], "--request-timeout of 1s");
    }
}
