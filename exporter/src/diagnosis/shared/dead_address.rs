//! The words and steps that the causes of a dead address share.

use serde_json::json;

use super::calls::Call;
use super::{kubectl, template};
use crate::diagnosis::model::{Action, Command, DeadAddress, Evidence, Step};
use crate::facts::{Key, Kind, Role, View};
use crate::text::list;

const MOST_NAMED: usize = 3;
const MOST_CHANGED: usize = 5;

impl<'a> DeadAddress<'a> {
    pub fn calls(&self) -> impl Iterator<Item = Call<'a>> {
        self.callers.iter().map(|(caller, address)| Call { caller, address })
    }

    /// "the variable DB_HOST of Deployment shop/web names it"
    pub fn use_clause(&self) -> String {
        match self.calls().next() {
            Some(call) => format!("the {} of {} names it", call.place(), call.caller.known_as()),
            None => "pods log that they call it".into(),
        }
    }

    pub fn evidence(&self) -> Evidence {
        let mut evidence = Evidence::from_iter(self.calls().take(MOST_NAMED).map(|call| call.statement()));
        evidence = evidence.then(self.signs.clone());
        evidence.extend((!self.hurts).then_some("The address may be optional: nothing shows that it is needed"));
        evidence
    }

    /// Steps that give each caller another host or port, which `new` has. `condition` says when that is right.
    pub fn readdress_steps(&self, condition: &str, new: impl Fn(Call) -> (String, Option<u16>)) -> Vec<Step> {
        let (mut commands, mut by_hand) = (Vec::new(), Vec::new());
        for call in self.calls().take(MOST_CHANGED) {
            let (host, port) = new(call);
            match call.set_address(&host, port) {
                Some(command) => commands.push((call.caller.known_as(), command)),
                None => {
                    let (old, workload) = (call.host_and_port(), call.caller.known_as());
                    let address = port.map_or(host.clone(), |port| format!("{host}:{port}"));
                    let text = format!("{condition}, put {address} for {old} in the {} of {workload}", call.place());
                    by_hand.push(kubectl::template_step(&text, workload));
                }
            }
        }
        let changed = list(commands.iter().map(|(workload, _)| workload), MOST_CHANGED);
        let command = commands.into_iter().map(|(_, command)| command).reduce(Command::and);
        let text = format!("{condition}, correct the address in {changed}, here and in the manifest");
        let mut steps = Vec::from_iter(command.map(|command| Step::run(text, command)).into_iter().chain(by_hand));
        steps.extend((self.callers.len() > MOST_CHANGED).then(|| Step::say("Do the same for the other callers")));
        steps
    }

    /// For the Service of the workload that has none.
    pub fn create_step(&self, view: &View, text: &str, service: &Key) -> Step {
        let expose = || {
            let server = self.guess.server.filter(|server| server.object.kind == Kind::Deployment)?;
            let declared = &view.replicas(&server.object).into_iter().find(|pod| pod.is_active())?.spec.ports;
            let only = if let [(_, port)] = declared[..] { Some(port) } else { None };
            let port = self.calls().find_map(|call| call.port).or(only)?;
            let is_its_own = declared.is_empty() || declared.iter().any(|(_, own)| *own == port);
            let target = if is_its_own { port } else { only? };
            let name = kubectl::quote(&service.name);
            Some(format!(
                "{} --name {name} --port {port} --target-port {target}",
                kubectl::on("expose", &server.object)
            ))
        };
        match expose() {
            Some(command) => Step::run(format!("{text}: apply its manifest again, or for now"), command),
            None => Step::say(format!("{text}: apply its manifest again")),
        }
    }
}

impl Call<'_> {
    /// The name by which the caller finds `meant`, in the form that its address has now.
    pub fn host_for(self, meant: &Key) -> String {
        let Key { namespace, name } = meant;
        let domain = self.host.find(".svc").map_or("", |at| &self.host[at..]);
        let is_short = *namespace == self.caller.object.key.namespace && !self.host.contains('.');
        // The name of a StatefulSet's pod stands before its Service's.
        let pod = self.host.find(&format!(".{}.", self.service.name)).map_or("", |at| &self.host[..=at]);
        if is_short { name.to_string() } else { format!("{pod}{name}.{namespace}{domain}") }
    }

    /// None unless the whole of the variable's new value is known.
    pub fn set_address(self, host: &str, port: Option<u16>) -> Option<Command> {
        let workload = Some(&self.caller.object).filter(|workload| template::can_be_patched(workload))?;
        let (variable, value) = match port {
            Some(port) if !self.port_variable.is_empty() && self.host == host => {
                (&self.port_variable, port.to_string())
            }
            _ => {
                let (scheme, implied) = self.form.scheme()?;
                let written = port.filter(|_| self.port_variable.is_empty() && port != implied);
                (&self.setting, format!("{scheme}{host}{}", written.map(|port| format!(":{port}")).unwrap_or_default()))
            }
        };
        let (container, role, _) =
            self.caller.template.as_ref()?.containers().find(|(name, ..)| **name == self.container)?;
        let spec =
            template::containers_patch([(container, role, json!({"env": [{"name": variable, "value": value}]}))]);
        // Older releases of `kubectl set env` do not find init containers.
        if role != Role::Main {
            return Some(template::patch_command(workload, &spec));
        }
        let setting = format!("{variable}={value}");
        let line = format!(
            "{} -c {} {}",
            kubectl::on("set env", workload),
            kubectl::quote(container),
            kubectl::quote(&setting)
        );
        Some(Command::editing(workload, Action::Merge(json!({"spec": {"template": {"spec": spec}}})), line))
    }
}
