//! What a client's first bytes say that it speaks.

use serde::Serialize;

use super::tls;

pub const MOST_OPENING_BYTES: usize = 4096;
const MOST_METHOD_BYTES: usize = 16;
const MOST_TEXT_BYTES: usize = 128;
const MOST_HEADERS: usize = 64;
/// The fewest bytes that tell the prefixes apart. A server may hang up after the first wrong one.
const PREFIX_BYTES: usize = 3;

const PREAMBLES: [(&[u8], Protocol); 3] =
    [(b"PRI * HTTP/2.0", Protocol::Http2), (b"PROXY ", Protocol::Proxy), (b"\r\n\r\n\0\r\nQUIT\n", Protocol::Proxy)];
const METHODS: [&[u8]; 9] =
    [b"GET /", b"HEAD /", b"POST /", b"PUT /", b"DELETE ", b"OPTIONS ", b"PATCH /", b"CONNECT ", b"TRACE /"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::IntoStaticStr, strum::EnumIter)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Protocol {
    Http2,
    TlsH2,
    Tls,
    Http1,
    Proxy,
    Other,
    Empty,
}

/// All that is kept of any payload.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Request {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub method: Option<Box<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<Box<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub user_agent: Option<Box<str>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub protocol: Protocol,
    pub request: Request,
    /// Whether more bytes could add nothing.
    pub is_whole: bool,
}

/// How the plaintext openings begin.
pub fn prefixes() -> impl Iterator<Item = (&'static [u8], Protocol)> {
    PREAMBLES.into_iter().chain(METHODS.map(|method| (method, Protocol::Http1)))
}

impl Opening {
    /// The best reading of the bytes so far.
    pub fn read(bytes: &[u8]) -> Self {
        let plain = |protocol, is_whole| Self { protocol, request: Request::default(), is_whole };
        match bytes {
            [] => return plain(Protocol::Empty, false),
            [0x16] => return plain(Protocol::Other, false),
            [0x16, 3, ..] => {
                let offers_h2 = tls::offers_h2(bytes);
                return plain(
                    if offers_h2 == Some(true) { Protocol::TlsH2 } else { Protocol::Tls },
                    offers_h2.is_some(),
                );
            }
            _ => {}
        }
        if let Some((_, protocol)) = PREAMBLES.into_iter().find(|(text, _)| bytes.starts_with(text)) {
            return plain(protocol, true);
        }
        match prefixes().find(|(text, _)| text.starts_with(bytes)) {
            // Blank lines begin a PROXY v2 header, but scanners send them too.
            Some(_) if bytes.trim_ascii_start().len() < PREFIX_BYTES => plain(Protocol::Other, false),
            Some((_, protocol)) if protocol != Protocol::Http1 || !bytes.contains(&b' ') => plain(protocol, false),
            _ => read_http1(bytes).unwrap_or_else(|is_whole| plain(Protocol::Other, is_whole)),
        }
    }
}

/// The error says whether it is certainly something else.
fn read_http1(bytes: &[u8]) -> Result<Opening, bool> {
    let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
    let mut head = httparse::Request::new(&mut headers);
    let is_whole = !matches!(head.parse(bytes), Ok(httparse::Status::Partial));
    let begins_like_one = !is_whole && METHODS.iter().any(|text| bytes.starts_with(text) || text.starts_with(bytes));
    if head.version.is_none() && !begins_like_one {
        return Err(is_whole);
    }
    let (method, target) = (head.method, head.path);
    let user_agent = headers.iter().find(|header| header.name.eq_ignore_ascii_case("user-agent"));
    let request = Request {
        method: method.map(|method| printable(method.as_bytes(), MOST_METHOD_BYTES)),
        path: target.and_then(path_of).map(|path| printable(path.as_bytes(), MOST_TEXT_BYTES)),
        user_agent: user_agent.map(|header| printable(header.value, MOST_TEXT_BYTES)),
    };
    Ok(Opening { protocol: Protocol::Http1, is_whole: is_whole || user_agent.is_some(), request })
}

/// Leaves out the query, and the authority of a request to a proxy: both can hold secrets.
fn path_of(target: &str) -> Option<&str> {
    let target = target.split(['?', '#']).next()?;
    if target.starts_with('/') || target == "*" {
        return Some(target);
    }
    let (_, authority_and_path) = target.split_once("://")?;
    authority_and_path.get(authority_and_path.find('/')?..)
}

fn printable(bytes: &[u8], most: usize) -> Box<str> {
    bytes.iter().take(most).map(|&byte| if matches!(byte, b' '..=b'~') { char::from(byte) } else { '_' }).collect()
}
