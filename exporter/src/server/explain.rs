//! Finds the alerts that `/explain` is asked about, and those that a finding explains.

use std::sync::Arc;

use http::StatusCode;
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::answer::Refusal;
use super::firing::RecentFiring;
use crate::alertmanager::{self, Endpoint};
use crate::outputs::explanation::Explanation;
use crate::outputs::page::Firing;
use crate::report::Report;
use crate::report::explain::{AlertLabels, ThisCluster};

pub struct Explaining {
    cluster: ThisCluster,
    kubecause_url: String,
    alertmanagers: Arc<Mutex<Vec<Endpoint>>>,
    /// None without an Alertmanager.
    firing: Option<RecentFiring>,
}

pub struct Question {
    explaining: Arc<Explaining>,
    alerts: Vec<AlertLabels>,
    /// One reader at a time costs Alertmanager its time, and us the memory for its alerts.
    _turn: Option<OwnedMutexGuard<Vec<Endpoint>>>,
}

impl Explaining {
    pub fn new(cluster: ThisCluster, kubecause_url: String, alertmanagers: Vec<Endpoint>) -> Self {
        let firing = (!alertmanagers.is_empty()).then(RecentFiring::default);
        Self { cluster, kubecause_url, alertmanagers: Arc::new(alertmanagers.into()), firing }
    }

    pub async fn firing(&self, report: Arc<Report>) -> Arc<Firing> {
        match &self.firing {
            Some(firing) => firing.get(&self.alertmanagers, &self.cluster, report).await,
            None => Arc::default(),
        }
    }

    /// About the labels in `query`. Without any, about all that fires.
    pub async fn question(self: Arc<Self>, query: &str) -> Result<Question, Refusal> {
        let labels = AlertLabels::from_iter(form_urlencoded::parse(query.as_bytes()).into_owned());
        if !labels.is_empty() {
            return Ok(Question { alerts: vec![self.cluster.assumed_for(labels)], explaining: self, _turn: None });
        }
        let alertmanagers = self.alertmanagers.clone().lock_owned().await;
        if alertmanagers.is_empty() {
            let hint = "Give an alert's labels, as in ?namespace=shop&pod=api-1. To explain all that fires, kubecause \
                        needs --alertmanager.url: alertmanager.urls in the chart.";
            return Err(Refusal { status: StatusCode::BAD_REQUEST, title: "Which alert?", text: hint.into() });
        }
        match alertmanager::firing(&alertmanagers).await {
            Ok(alerts) => Ok(Question { alerts, explaining: self, _turn: Some(alertmanagers) }),
            Err(error) => Err(Refusal {
                status: StatusCode::BAD_GATEWAY,
                title: "Alertmanager does not answer",
                text: error.to_string(),
            }),
        }
    }
}

impl Question {
    pub fn answer(self, report: &Report) -> Explanation<'_> {
        Explanation::new(report, &self.explaining.cluster, self.alerts, &self.explaining.kubecause_url)
    }
}
