//! A certificate is replaced under a running server.

use std::process::Command;

use kubecause_harness::process::{Daemon, run};
use kubecause_harness::{ensure, eventually, http, read};

use super::curl;
use crate::kubecause;
use crate::servers::free_address;

#[test]
fn a_good_pair_is_taken_up_and_a_bad_one_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    for (name, key) in [("old", "rsa:2048"), ("new", "ec -pkeyopt ec_paramgen_curve:P-256")] {
        let request = format!(
            "req -x509 -nodes -newkey {key} -subj /CN={name} -addext subjectAltName=IP:127.0.0.1 -keyout {name}.key -out {name}.crt"
        );
        run(Command::new("openssl").args(request.split(' ')).current_dir(&folder));
    }
    let write = |name: &str, text: &str| std::fs::write(path(name), text).unwrap();
    write("tls.crt", &read(path("old.crt")));
    write("tls.key", &read(path("old.key")));
    let (main, findings) = (free_address(), free_address());
    let mut command = kubecause(&["demo", "--web.listen-address", &main, "--web.findings-address", &findings]);
    command.args(["--web.tls-cert-file=tls.crt", "--web.tls-key-file=tls.key"]).current_dir(&folder);
    let demo = Daemon::start(&mut command, &path("log"));
    let serves_with = |certificate: &str| {
        curl(&path(certificate), &format!("https://{main}/metrics"), &["--fail"])?;
        curl(&path(certificate), &format!("https://{findings}/"), &["--fail", "--tls-max", "1.2"])
    };
    let wait_for = |words: &str| eventually(30, || ensure(demo.log().contains(words), || demo.log()));
    eventually(60, || serves_with("old.crt"));
    assert!(http::get(&format!("http://{main}/metrics")).unwrap_err().contains("400 this port speaks HTTPS"));

    let (certificate, key) = (read(path("new.crt")), read(path("new.key")));
    for (name, text, complaint) in [
        ("tls.crt", &certificate[..200], "tls.crt is not a whole PEM certificate"),
        ("tls.crt", &certificate, "tls.key is not the key of tls.crt"),
        ("tls.key", &key[..100], "tls.key is not a whole, unencrypted PEM private key"),
    ] {
        write(name, text);
        wait_for(complaint);
        serves_with("old.crt").unwrap();
    }
    write("tls.key", &key);
    wait_for("reloaded the TLS certificate");
    serves_with("new.crt").unwrap();
    serves_with("old.crt").unwrap_err();
    assert!(!demo.log().contains(&key[40..80]));
}
