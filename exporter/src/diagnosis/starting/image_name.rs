//! The parts of an image's name.

const DOCKER_HUB: &str = "docker.io";

/// The registry's host, and the rest.
fn split(image: &str) -> (&str, &str) {
    match image.split_once('/') {
        Some((first, rest)) if first.contains(['.', ':']) || first == "localhost" => (first, rest),
        _ => (DOCKER_HUB, image),
    }
}

pub fn host(image: &str) -> &str {
    split(image).0
}

/// Without its registry, tag and digest.
pub fn repository(image: &str) -> &str {
    split(image).1.split([':', '@']).next().unwrap_or_default()
}

/// Anyone can have an account there.
pub fn is_public_registry(host: &str) -> bool {
    [DOCKER_HUB, "ghcr.io", "quay.io", "registry.gitlab.com"].contains(&host)
}

/// Whose repository it is, in a public registry. None for Docker Hub's own.
pub fn account(image: &str) -> Option<&str> {
    repository(image).split_once('/').map(|(account, _)| account).filter(|account| *account != "library")
}

/// With the registry and the repository that Docker would assume.
pub fn in_full(image: &str) -> String {
    let (host, path) = split(image);
    let library = if host == DOCKER_HUB && !path.contains('/') { "library/" } else { "" };
    format!("{host}/{library}{path}")
}

/// A runtime's message has the name in full, and a pod's spec may not.
pub fn is_same(one: &str, other: &str) -> bool {
    in_full(one).trim_end_matches(":latest") == in_full(other).trim_end_matches(":latest")
}

#[test]
fn a_short_name_is_docker_hubs() {
    let names = ["redis:7", "team/app", "docker.io/redis", "localhost/app:1", "r.example:5000/app"].map(in_full);
    assert_eq!(
        names,
        [
            "docker.io/library/redis:7",
            "docker.io/team/app",
            "docker.io/library/redis",
            "localhost/app:1",
            "r.example:5000/app"
        ]
    );
    assert!(is_same("redis", "docker.io/library/redis:latest") && !is_same("redis", "redis:7"));
}
