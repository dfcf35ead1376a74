//! Renders off the async workers, one scrape and one page at a time, so that neither holds up the other.

use std::io::Write;
use std::sync::{Arc, Weak};

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use hyper::body::Bytes;
use tokio::sync::{Mutex, OwnedSemaphorePermit, Semaphore};

use crate::outputs::metrics::{self, Format};
use crate::outputs::sidecar_metrics::Tally;
use crate::report::Report;

/// Bounds the memory that clients can hold by not reading.
const MOST_UNSENT_PAGES: usize = 16;

pub struct Renderer {
    scrapes: Arc<Mutex<Scrapes>>,
    page_renderer: Arc<Mutex<()>>,
    unsent_pages: Arc<Semaphore>,
}

/// Each form of a report's metrics is rendered once, however many ask for it.
#[derive(Default)]
struct Scrapes {
    report: Weak<Report>,
    sidecar: Option<Tally>,
    bodies: Vec<((Format, bool), Bytes)>,
}

struct Page {
    body: Vec<u8>,
    _unsent: OwnedSemaphorePermit,
}

impl AsRef<[u8]> for Page {
    fn as_ref(&self) -> &[u8] {
        &self.body
    }
}

impl Default for Renderer {
    fn default() -> Self {
        let unsent_pages = Semaphore::new(MOST_UNSENT_PAGES).into();
        Self { scrapes: Arc::default(), page_renderer: Arc::default(), unsent_pages }
    }
}

// The locks move into the work, which goes on even if its client hangs up.
impl Renderer {
    pub async fn metrics(
        &self,
        newest: impl Fn() -> (Arc<Report>, Option<Tally>),
        format: Format,
        gzip: bool,
    ) -> Result<Bytes> {
        let mut scrapes = self.scrapes.clone().lock_owned().await;
        let (report, sidecar) = newest();
        if !scrapes.report.ptr_eq(&Arc::downgrade(&report)) || scrapes.sidecar != sidecar {
            *scrapes = Scrapes { report: Arc::downgrade(&report), sidecar: sidecar.clone(), bodies: Vec::new() };
        }
        if let Some((_, body)) = scrapes.bodies.iter().find(|(form, _)| *form == (format, gzip)) {
            return Ok(body.clone());
        }
        let work = move || {
            let body = Bytes::from(encode(metrics::render_with(report, sidecar, format)?, gzip)?);
            scrapes.bodies.push(((format, gzip), body.clone()));
            Ok(body)
        };
        tokio::task::spawn_blocking(work).await?
    }

    pub async fn page(&self, gzip: bool, render: impl FnOnce() -> Result<String> + Send + 'static) -> Result<Bytes> {
        let unsent = self.unsent_pages.clone().acquire_owned().await?;
        let renderer = self.page_renderer.clone().lock_owned().await;
        let work = move || {
            let _renderer = renderer;
            Ok(Bytes::from_owner(Page { body: encode(render()?, gzip)?, _unsent: unsent }))
        };
        tokio::task::spawn_blocking(work).await?
    }
}

fn encode(text: String, gzip: bool) -> Result<Vec<u8>> {
    if !gzip {
        return Ok(text.into_bytes());
    }
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes())?;
    Ok(encoder.finish()?)
}
