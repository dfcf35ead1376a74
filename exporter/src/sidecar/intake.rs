//! Answers a sender as soon as its post has arrived, before looking at it.

use std::sync::Arc;
use std::time::Duration;

use http::header::WWW_AUTHENTICATE;
use http::{HeaderValue, Method, StatusCode};
use http_body_util::{BodyExt, Limited};
use hyper::body::{Body, Bytes, Incoming};
use jiff::Timestamp;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, watch};
use tokio::time::timeout;

use crate::access::secret_file::SecretFile;
use crate::outputs::sidecar_metrics::{Post, Tally};
use crate::server::Request;
use crate::server::answer::{Answer, plain};

const PATH: &str = "/api/v2/alerts";
const MOST_BYTES_IN_A_POST: u32 = 4 << 20;
const MOST_QUEUED_BYTES: usize = 12 << 20;
const MOST_QUEUED_POSTS: usize = 1024;
const BODY_DEADLINE: Duration = Duration::from_secs(5);

pub struct Queued {
    pub body: Bytes,
    _room: OwnedSemaphorePermit,
}

pub struct Intake {
    token: SecretFile,
    room: Arc<Semaphore>,
    queue: mpsc::Sender<Queued>,
    tally: watch::Sender<Tally>,
}

impl Intake {
    pub fn new(token: SecretFile, tally: watch::Sender<Tally>) -> (Arc<Self>, mpsc::Receiver<Queued>) {
        let (queue, posts) = mpsc::channel(MOST_QUEUED_POSTS);
        (Arc::new(Self { token, room: Semaphore::new(MOST_QUEUED_BYTES).into(), queue, tally }), posts)
    }

    pub async fn answer(self: Arc<Self>, Request { head, body, .. }: Request) -> Answer {
        if head.method != Method::POST || head.uri.path() != PATH {
            return plain(StatusCode::NOT_FOUND, "this is kubecause's sidecar, which only takes POST /api/v2/alerts");
        }
        let queued = match self.token.is_shown_in(&head.headers) {
            true => self.enqueue(body).await,
            false => Err((Post::Unauthorized, StatusCode::UNAUTHORIZED, "send the token of --sidecar.token-file")),
        };
        // One that is taken is counted once it has been read.
        let Err((result, status, why)) = queued else { return plain(StatusCode::OK, "ok") };
        self.tally.send_modify(|tally| tally.note_post(result, Timestamp::now()));
        let mut answer = plain(status, why);
        if result == Post::Unauthorized {
            answer.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer realm=\"kubecause\""));
        }
        answer
    }

    async fn enqueue(&self, body: Incoming) -> Result<(), (Post, StatusCode, &'static str)> {
        let busy = (Post::Dropped, StatusCode::SERVICE_UNAVAILABLE, "too many alerts at once");
        let size = body.size_hint().exact().map_or(Some(MOST_BYTES_IN_A_POST), |size| size.try_into().ok());
        let size = size.filter(|size| *size <= MOST_BYTES_IN_A_POST);
        let size = size.ok_or((Post::Dropped, StatusCode::PAYLOAD_TOO_LARGE, "a post may have 4 MiB"))?;
        let room = self.room.clone().try_acquire_many_owned(size).map_err(|_| busy)?;
        let body = timeout(BODY_DEADLINE, Limited::new(body, size as usize).collect()).await;
        let body = body.ok().and_then(Result::ok);
        let body = body.ok_or((Post::Malformed, StatusCode::BAD_REQUEST, "the post did not arrive whole"))?;
        self.queue.try_send(Queued { body: body.to_bytes(), _room: room }).map_err(|_| busy)
    }
}
