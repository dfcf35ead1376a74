//! Reads what a client accepts.

use http::HeaderMap;
use http::header::{ACCEPT, ACCEPT_ENCODING, HeaderName};

use crate::outputs::metrics::Format;

pub fn metrics_format(headers: &HeaderMap) -> Format {
    let open_metrics = quality(headers, ACCEPT, "application/openmetrics-text");
    if open_metrics > 0.0 && open_metrics >= quality(headers, ACCEPT, "text/plain") {
        Format::OpenMetrics
    } else {
        Format::Text
    }
}

/// Only a browser asks for it by name.
pub fn wants_a_page(headers: &HeaderMap) -> bool {
    quality(headers, ACCEPT, "text/html") > 0.0
}

pub fn accepts_gzip(headers: &HeaderMap) -> bool {
    quality(headers, ACCEPT_ENCODING, "gzip") > 0.0
}

/// The highest `q` that the header gives `wanted` by name, or 0.
fn quality(headers: &HeaderMap, header: HeaderName, wanted: &str) -> f32 {
    let offers =
        headers.get_all(header).into_iter().filter_map(|value| value.to_str().ok()).flat_map(|value| value.split(','));
    let quality = |offer: &str| {
        let mut parts = offer.split(';').map(str::trim);
        parts
            .next()?
            .eq_ignore_ascii_case(wanted)
            .then(|| parts.find_map(|part| part.strip_prefix("q=")?.parse().ok()).unwrap_or(1.0))
    };
    offers.filter_map(quality).fold(0.0, f32::max)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn headers(name: HeaderName, value: &str) -> HeaderMap {
        HeaderMap::from_iter([(name, value.parse().unwrap())])
    }

    #[test]
    fn the_scraper_gets_the_format_that_it_prefers() {
        let format = |accept| metrics_format(&headers(ACCEPT, accept));
        let prometheus = "application/openmetrics-text;version=1.0.0;q=0.5,text/plain;version=0.0.4;q=0.3,*/*;q=0.2";
        assert_eq!(format(prometheus), Format::OpenMetrics);
        assert_eq!(format("text/plain;version=0.0.4;q=0.5,application/openmetrics-text;q=0.4"), Format::Text);
        assert_eq!(format("application/openmetrics-text;q=0"), Format::Text);
        assert_eq!(format("*/*"), Format::Text);
    }

    #[test]
    fn gzip_can_be_declined() {
        assert!(accepts_gzip(&headers(ACCEPT_ENCODING, "br, GZIP")));
        assert!(!accepts_gzip(&headers(ACCEPT_ENCODING, "gzip;q=0")));
        assert!(!accepts_gzip(&HeaderMap::new()));
    }
}
