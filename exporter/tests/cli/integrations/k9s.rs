//! The k9s plugin's command line.

use kubecause_harness::secrets::SECRET;

use super::*;
use crate::crash_logs::{cluster, home_of};

const CONTEXT: &str = "it's $(touch ran) one";

fn plugin() -> Value {
    yaml(repository("deploy/k9s/kubecause.yaml"))["plugins"]["kubecause"].take()
}

/// What is on the screen after the key. k9s leaves a variable that the view lacks as it is.
fn press(home: &Home, view: &[(&str, &str)]) -> String {
    let (plugin, connection) = (plugin(), [("$CONTEXT", CONTEXT), ("$KUBECONFIG", "contexts:.kube/config")]);
    let arguments = plugin["args"].as_array().unwrap().iter().map(|argument| {
        let argument = argument.as_str().unwrap();
        view.iter().chain(&connection).find(|(name, _)| *name == argument).map_or(argument, |(_, value)| value)
    });
    let output = home.tool(plugin["command"].as_str().unwrap()).args(arguments).output().unwrap();
    let shown = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
    // k9s would put an error in front of any other status.
    assert!(output.status.success() && shown.ends_with("Press Enter to go back to k9s. "), "{shown}");
    shown
}

fn row<'a>(plural: &'a str, group: &'a str, namespace: &'a str, name: &'a str) -> Vec<(&'a str, &'a str)> {
    vec![("$RESOURCE_NAME", plural), ("$RESOURCE_GROUP", group), ("$NAMESPACE", namespace), ("$NAME", name)]
}

#[test]
fn the_key_diagnoses_the_selected_row_in_the_context_that_k9s_shows() {
    let server = cluster(true);
    let home = home_of(&server);
    let contexts = json!([{"name": CONTEXT, "context": {"cluster": "c", "user": "u"}}]);
    home.write("contexts", json!({"current-context": "another", "contexts": contexts}).to_string());
    let web = row("pods", "", "shop", "web");
    assert!(press(&home, &web).contains("Neither kubecause nor kubectl-cause"));
    home.write_launcher("bin/kubectl-cause");
    assert!(press(&home, &web).contains("VAR_LOG"));

    home.write_launcher("bin/kubecause");
    for (view, wanted, unwanted) in [
        (web, "shop/web", "shop/migrate"),
        (row("jobs", "batch", "shop", "migrate"), "shop/migrate", "shop/web"),
        (row("namespaces", "", "-", "bank"), "bank/teller", "shop/"),
        (row("nodes", "", "-", "gone"), "there is no nodes/gone\n", "namespace"),
        (row("helm", "", "shop", "cart"), "no workload of a Helm release cart in shop", "shop/web"),
        (vec![("$NAMESPACE", "bank"), ("$POD", "teller"), ("$NAME", "app")], "bank/teller", "shop/"),
        (vec![("$NAMESPACE", "shop"), ("$NAME", "web")], "does not tell a plugin the object's kind", "shop/web"),
    ] {
        let shown = press(&home, &view);
        assert!(shown.contains(wanted) && !shown.contains(unwanted) && !shown.contains(SECRET), "{view:?}: {shown}");
    }
    assert!(!home.0.path().join("ran").exists());
}

#[test]
fn k9s_finds_none_of_its_variables_in_the_script() {
    let script = plugin()["args"][1].as_str().unwrap().to_owned();
    let of_k9s =
        r"(?i)\$\{?!?(name|namespace|pod|container|filter|context|cluster|user|groups|kubeconfig|resource_\w+)\b";
    assert!(script.contains("kubecause diagnose"));
    assert_eq!(regex::Regex::new(of_k9s).unwrap().find(&script), None);
}
