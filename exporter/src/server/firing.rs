//! What a finding's page says of Alertmanager's alerts. However many pages are open, it is seldom asked, and none waits long.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, watch};
use tokio::time::{Instant, timeout};

use crate::alertmanager::{self, Endpoint};
use crate::outputs::page::Firing;
use crate::report::Report;
use crate::report::explain::ThisCluster;

const ASK_AGAIN_AFTER: Duration = Duration::from_secs(15);
const TOO_OLD_AFTER: Duration = Duration::from_secs(45);
const LONGEST_WAIT: Duration = Duration::from_secs(1);

type Answer = Option<(Instant, Arc<Firing>)>;

#[derive(Default)]
pub struct RecentFiring(watch::Sender<Answer>);

impl RecentFiring {
    pub async fn get(
        &self,
        alertmanagers: &Arc<Mutex<Vec<Endpoint>>>,
        cluster: &ThisCluster,
        report: Arc<Report>,
    ) -> Arc<Firing> {
        let is_within = |age: Duration, answer: &Answer| answer.as_ref().is_some_and(|(at, _)| at.elapsed() < age);
        if !is_within(ASK_AGAIN_AFTER, &self.0.borrow())
            && let Ok(turn) = alertmanagers.clone().try_lock_owned()
        {
            let (answers, cluster) = (self.0.clone(), cluster.clone());
            tokio::spawn(async move {
                let firing = match alertmanager::firing(&turn).await {
                    Ok(alerts) => {
                        tokio::task::spawn_blocking(move || Firing::explained(&report, &cluster, &alerts)).await
                    }
                    Err(error) => Ok(Firing::Unanswered(error.to_string())),
                };
                answers.send_replace(firing.ok().map(|firing| (Instant::now(), firing.into())));
            });
        }
        let mut answers = self.0.subscribe();
        let recent = timeout(LONGEST_WAIT, answers.wait_for(|answer| is_within(TOO_OLD_AFTER, answer))).await;
        let recent = recent.ok().and_then(|answer| Some(answer.ok()?.as_ref()?.1.clone()));
        recent.unwrap_or_else(|| Firing::Unanswered("Alertmanager has not answered yet".into()).into())
    }
}
