//! The heap size in a container's env, command or arguments. Any value may be a password, so only that number is kept.

use super::launch::{Container, Spec, Variable};
use crate::facts::messages::endings::VariableName;
use crate::facts::{Heap, HeapSetting, HeapSize, Name};

const DOTNET_VARIABLE: &str = "DOTNET_GCHeapHardLimit";
/// A JVM reads these first, so that its command line overrides them, and with that whatever a script puts there.
const DEFAULTS: [&str; 2] = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"];

type Parser = fn(&str) -> Option<HeapSize>;

const FLAGS: [(&str, HeapSetting, Parser); 5] = [
    ("-Xmx", HeapSetting::Xmx, java_size),
    ("-XX:MaxHeapSize=", HeapSetting::MaxHeapSize, java_size),
    ("-XX:MaxRAMPercentage=", HeapSetting::MaxRamPercentage, percentage),
    ("--max-old-space-size=", HeapSetting::MaxOldSpaceSize, mebibytes),
    ("--max_old_space_size=", HeapSetting::MaxOldSpaceSize, mebibytes),
];

/// Each container that has one.
pub fn in_pod(spec: &Spec) -> Vec<(Name, Heap)> {
    spec.all_containers().filter_map(|container| Some((container.name.clone(), container.heap()?))).collect()
}

impl Container {
    fn heap(&self) -> Option<Heap> {
        let (defaults, others): (Vec<_>, Vec<_>) =
            self.env.iter().partition(|variable| DEFAULTS.contains(&&*variable.name));
        let env = defaults.into_iter().chain(others).flat_map(Variable::heaps);
        let arguments = self.command_line().flat_map(|argument| flags(argument, None));
        // A size overrides a percentage, and otherwise the last one counts.
        env.chain(arguments).max_by_key(|heap| heap.bytes().is_some())
    }
}

impl Variable {
    fn heaps(&self) -> Vec<Heap> {
        let (setting, size) = match self.name.as_str() {
            "GOMEMLIMIT" => (HeapSetting::GoMemLimit, go_size(&self.value)),
            DOTNET_VARIABLE => (HeapSetting::GcHeapHardLimit, hexadecimal(&self.value)),
            name => return flags(&self.value, Some(name)).collect(),
        };
        Vec::from_iter(size.map(|size| Heap { setting, variable: None, size }))
    }
}

fn flags(text: &str, variable: Option<&str>) -> impl Iterator<Item = Heap> {
    text.split(|c: char| c.is_whitespace() || "\"';".contains(c)).filter_map(move |word| {
        // A script may say OPTIONS=-Xmx1g.
        let word = word.find("=-").map_or(word, |place| &word[place + 1..]);
        let (setting, size) =
            FLAGS.iter().find_map(|(flag, setting, parse)| Some((*setting, parse(word.strip_prefix(flag)?)?)))?;
        Some(Heap { setting, variable: variable.and_then(VariableName::new), size })
    })
}

/// A whole number, with one of the `units` or none. Each of those is 1024 times the one before.
fn sized(text: &str, units: [&str; 4]) -> Option<HeapSize> {
    let (number, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let power =
        if unit.is_empty() { 0 } else { 1 + units.iter().position(|known| unit.eq_ignore_ascii_case(known))? };
    number.parse::<u64>().ok()?.checked_mul(1 << (10 * power)).map(HeapSize::Bytes)
}

fn java_size(text: &str) -> Option<HeapSize> {
    sized(text, ["k", "m", "g", "t"])
}

fn go_size(text: &str) -> Option<HeapSize> {
    sized(text.strip_suffix('B').unwrap_or(text), ["Ki", "Mi", "Gi", "Ti"])
}

fn mebibytes(text: &str) -> Option<HeapSize> {
    text.parse::<u64>().ok()?.checked_mul(1 << 20).map(HeapSize::Bytes)
}

fn hexadecimal(text: &str) -> Option<HeapSize> {
    u64::from_str_radix(text.trim_start_matches("0x"), 16).ok().map(HeapSize::Bytes)
}

fn percentage(text: &str) -> Option<HeapSize> {
    text.parse::<f64>()
        .ok()
        .filter(|percent| (0.0..=100.0).contains(percent))
        .map(|percent| HeapSize::Percent(percent as u8))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn heap(env: &[(&str, &str)], args: &[&str]) -> String {
        let env = Vec::from_iter(env.iter().map(|(name, value)| json!({"name": name, "value": value})));
        let pod = json!({"spec": {"containers": [{"env": env, "args": args}]}});
        let Some((_, heap)) = in_pod(&super::super::launch::of_pod(pod.to_string().as_bytes())).pop() else {
            return String::new();
        };
        let size = heap.bytes().map_or_else(|| format!("{:?}", heap.size), |bytes| bytes.to_string());
        format!("{} {size} {}", heap.setting, heap.variable.as_deref().unwrap_or("-"))
    }

    #[test]
    fn each_runtime_has_its_own_units() {
        let cases = [
            ("OPTS", "-Xms1g -Xmx1536M -Dpassword=hunter2", "-Xmx 1536Mi OPTS"),
            ("OPTS", "-XX:MaxHeapSize=1073741824", "-XX:MaxHeapSize 1Gi OPTS"),
            ("OPTS", "-XX:MaxRAMPercentage=95.0", "-XX:MaxRAMPercentage Percent(95) OPTS"),
            ("NODE_OPTIONS", "--max_old_space_size=4096", "--max-old-space-size 4Gi NODE_OPTIONS"),
            ("GOMEMLIMIT", "900MiB", "GOMEMLIMIT 900Mi -"),
            ("DOTNET_GCHeapHardLimit", "0xC800000", "DOTNET_GCHeapHardLimit 200Mi -"),
            ("GOMEMLIMIT", "off", ""),
            ("OPTS", "-Xmx$(HEAP)m", ""),
            ("OPTS", "-Xmx99999999999t", ""),
            ("PASSWORD", "a-Xmx1g", ""),
        ];
        for (name, value, expected) in cases {
            assert_eq!(heap(&[(name, value)], &[]), expected, "{value}");
        }
    }

    #[test]
    fn the_flag_that_the_runtime_obeys_is_kept() {
        let env = [("OPTS", "-Xmx2g"), ("JAVA_TOOL_OPTIONS", "-Xmx3g")];
        assert_eq!(heap(&env, &["-XX:MaxRAMPercentage=50"]), "-Xmx 2Gi OPTS");
        assert_eq!(heap(&env, &["A='-Xmx5g' B=-Xmx4g; exec run"]), "-Xmx 4Gi -");
    }
}
