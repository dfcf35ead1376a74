//! A release's archives, their checksums and krew's manifest agree.

use kubecause_harness::process::run;

use super::*;

/// Packs the platforms of the release workflow into the folder `packed`.
pub fn pack(home: &Home) -> Vec<String> {
    let jobs = &yaml(repository(".github/workflows/release.yaml"))["jobs"];
    let matrix = |job: &str, key: &'static str| {
        jobs[job]["strategy"]["matrix"]["include"].as_array().unwrap().iter().map(move |row| row[key].as_str().unwrap())
    };
    let linux = matrix("image", "architecture").map(|architecture| format!("linux-{architecture}"));
    let platforms = Vec::from_iter(matrix("binary", "platform").map(String::from).chain(linux));
    for platform in &platforms {
        let suffix = if platform.starts_with("windows") { ".exe" } else { "" };
        home.write_launcher(&format!("built/{platform}/kubecause{suffix}"));
    }
    run(home.tool(repository("deploy/pack")).args(["built", "packed", "https://git.invalid/owner/name"]));
    platforms
}

#[test]
fn the_krew_manifest_has_each_archive_with_its_checksum_and_its_program() {
    let home = Home::new();
    home.write("packed/kubecause-chart.tgz", "chart");
    let mut platforms = pack(&home);
    let in_packed = |script: &str| run(home.tool("sh").args(["-c", &format!("cd packed && {script}")]));
    assert_eq!(in_packed("sha256sum --check SHA256SUMS").lines().count(), 8);

    let manifest = yaml(home.0.path().join("packed/cause.yaml"));
    assert!(!manifest.to_string().contains('@'), "{manifest}");
    assert_eq!(manifest["spec"]["version"], format!("v{VERSION}"));
    for entry in manifest["spec"]["platforms"].as_array().unwrap() {
        let text = |pointer| entry.pointer(pointer).and_then(Value::as_str).unwrap();
        let platform = format!("{}-{}", text("/selector/matchLabels/os"), text("/selector/matchLabels/arch"));
        let archive = format!("kubecause-{VERSION}-{platform}.tar.gz");
        assert_eq!(text("/uri"), format!("https://git.invalid/owner/name/releases/download/v{VERSION}/{archive}"));
        assert_eq!(in_packed(&format!("sha256sum {archive}")).trim(), format!("{}  {archive}", text("/sha256")));
        assert_eq!(Vec::from_iter(in_packed(&format!("tar -tf {archive}")).lines()), [text("/bin"), "LICENSE"]);
        platforms.retain(|built| *built != platform);
    }
    assert_eq!(platforms, [""; 0]);

    // krew links it under this name.
    let link = format!("bin/kubectl-{}", manifest["metadata"]["name"].as_str().unwrap());
    home.write_launcher(&link);
    assert!(run(home.tool("bash").args([&link, "--help"])).contains("Usage: kubectl cause"));
}
