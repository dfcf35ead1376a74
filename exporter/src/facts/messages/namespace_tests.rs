//! What a namespace that is being deleted says is left in it.

use super::tests::signal;
use super::*;
use crate::facts::{Leftover, Name};

fn names(names: &[&str]) -> Vec<Name> {
    names.iter().copied().map(Name::from).collect()
}

#[test]
fn a_namespace_says_what_is_left_in_it() {
    let discovery = "Discovery failed for some groups, 2 failing: unable to retrieve the complete list of server APIs: upload.cdi.kubevirt.io/v1alpha1: the server is currently unable to handle the request, packages.operators.coreos.com/v1: stale GroupVersion discovery: packages.operators.coreos.com/v1";
    let cases = [
        (
            "DiscoveryFailed",
            discovery,
            Leftover::Apis(names(&["v1alpha1.upload.cdi.kubevirt.io", "v1.packages.operators.coreos.com"])),
        ),
        (
            "SomeResourcesRemain",
            "Some resources are remaining: pods. has 2 resource instances, widgets.example.com has 1 resource instances",
            Leftover::Resources(names(&["pods", "widgets.example.com"])),
        ),
        (
            "SomeFinalizersRemain",
            "Some content in the namespace has finalizers remaining: example.com/cleanup in 1 resource instances",
            Leftover::Finalizers(names(&["example.com/cleanup"])),
        ),
        (
            "ContentDeletionFailed",
            "Failed to delete all resource types, 1 remaining: conversion webhook for hnc.x-k8s.io/v1alpha1, Kind=HierarchyConfiguration failed: Post",
            Leftover::Conversion("hnc.x-k8s.io".into()),
        ),
    ];
    for (reason, message, leftover) in cases {
        assert_eq!(signal(reason, message), Signal::Leftover(leftover));
    }
}
