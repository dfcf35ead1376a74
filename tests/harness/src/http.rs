//! An HTTP client, a server of one text, and a receiver for Alertmanager's notifications.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::Value;

pub struct Response {
    pub status: u16,
    pub headers: ureq::http::HeaderMap,
    pub body: Vec<u8>,
}

fn agent() -> ureq::Agent {
    let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
    config.timeout_global(Some(Duration::from_secs(90))).build().into()
}

pub fn request(url: &str, headers: &[(&str, &str)]) -> Result<Response, String> {
    let request = headers.iter().fold(agent().get(url), |request, (name, value)| request.header(*name, *value));
    let (head, mut body) = request.call().map_err(|error| format!("{url}: {error}"))?.into_parts();
    let body = body.read_to_vec().map_err(|error| format!("{url}: {error}"))?;
    Ok(Response { status: head.status.as_u16(), headers: head.headers, body })
}

/// The body of a 200.
pub fn get(url: &str) -> Result<String, String> {
    let Response { status, body, .. } = request(url, &[])?;
    let body = String::from_utf8(body).unwrap();
    if status == 200 { Ok(body) } else { Err(format!("{url}: {status} {body}")) }
}

pub fn get_json(url: &str) -> Result<Value, String> {
    Ok(serde_json::from_str(&get(url)?).unwrap())
}

pub fn post_json(url: &str, body: &Value) -> Result<Value, String> {
    let mut response = agent().post(url).send(body.to_string()).map_err(|error| format!("{url}: {error}"))?;
    let text = response.body_mut().read_to_string().map_err(|error| format!("{url}: {error}"))?;
    if response.status() == 200 { Ok(serde_json::from_str(&text).unwrap()) } else { Err(format!("{url}: {text}")) }
}

/// The status that a post of JSON gets.
pub fn post(url: &str, headers: &[(&str, &str)], json: &str) -> Result<u16, String> {
    let request = headers.iter().fold(agent().post(url), |request, (name, value)| request.header(*name, *value));
    let response = request.content_type("application/json").send(json).map_err(|error| format!("{url}: {error}"))?;
    Ok(response.status().as_u16())
}

pub fn delete(url: &str) -> Result<(), String> {
    agent().delete(url).call().map(drop).map_err(|error| format!("{url}: {error}"))
}

/// Answers every request with `text`, on loopback, until the process ends. Returns its address.
pub fn serve_text(text: String) -> String {
    let server = tiny_http::Server::http("127.0.0.1:0").unwrap();
    let address = server.server_addr().to_string();
    let answer = move |request: tiny_http::Request| drop(request.respond(tiny_http::Response::from_string(&text)));
    std::thread::spawn(move || server.incoming_requests().for_each(answer));
    address
}

pub struct Receiver {
    server: Arc<tiny_http::Server>,
    notifications: Arc<Mutex<Vec<(Instant, Value)>>>,
}

impl Receiver {
    pub fn listen(address: &str) -> Self {
        let receiver =
            Self { server: Arc::new(tiny_http::Server::http(address).unwrap()), notifications: Arc::default() };
        let (server, notifications) = (receiver.server.clone(), receiver.notifications.clone());
        std::thread::spawn(move || {
            for mut request in server.incoming_requests() {
                let notification: Value = serde_json::from_reader(request.as_reader()).unwrap();
                notifications.lock().unwrap().push((Instant::now(), notification));
                let _ = request.respond(tiny_http::Response::empty(200));
            }
        });
        receiver
    }

    /// Each alert of each notification so far, with this status.
    pub fn alerts(&self, status: &str) -> Vec<Value> {
        self.alerts_of(|_| true).into_iter().map(|(_, alert)| alert).filter(|alert| alert["status"] == status).collect()
    }

    /// Each alert of the chosen notifications, with when it came.
    pub fn alerts_of(&self, is_chosen: impl Fn(&Value) -> bool) -> Vec<(Instant, Value)> {
        let notifications = self.notifications.lock().unwrap();
        let chosen = notifications.iter().filter(|(_, notification)| is_chosen(notification));
        chosen
            .flat_map(|(time, it)| it["alerts"].as_array().unwrap().iter().map(|alert| (*time, alert.clone())))
            .collect()
    }
}

impl Drop for Receiver {
    fn drop(&mut self) {
        self.server.unblock();
    }
}
