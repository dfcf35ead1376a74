//! What a server's first bytes say that it speaks.

const SETTINGS: u8 = 4;
const GOAWAY: u8 = 7;
const FRAME_HEADER_BYTES: usize = 9;
/// Enough to tell all replies apart: `HTTP/1.1 400`.
pub const PREFIX_BYTES: usize = 12;

/// How Kestrel, Go and nginx word a 400 that means "wrong protocol" and not "bad request".
const WRONG_PROTOCOL: [&[u8]; 3] =
    [b"HTTP/2 only endpoint", b"HTTP request to an HTTPS server", b"plain HTTP request was sent to HTTPS port"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    Http2,
    TlsHandshake,
    Http1,
    /// A 400 that gives no reason that is known here.
    BadRequest,
    /// A TLS alert, GOAWAY, or an HTTP/1 response that refuses the protocol itself.
    Refusal,
    Other,
}

impl Reply {
    /// `None` if the bytes end before they tell.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        Some(match bytes {
            [0x16, 3, ..] => Self::TlsHandshake,
            [0x15, 3, ..] | [0, _, _, GOAWAY, ..] => Self::Refusal,
            [0, _, _, SETTINGS, ..] => Self::Http2,
            _ if bytes.len() < PREFIX_BYTES => return None,
            [b'H', b'T', b'T', b'P', b'/', b'1', b'.', _, b' ', status @ ..] => match status.first_chunk()? {
                b"426" | b"505" => Self::Refusal,
                b"400" if WRONG_PROTOCOL.iter().any(|words| contains(bytes, words)) => Self::Refusal,
                b"400" => Self::BadRequest,
                _ => Self::Http1,
            },
            _ => Self::Other,
        })
    }
}

/// Whether these HTTP/2 frames hold a GOAWAY with an error.
pub fn has_protocol_complaint(mut frames: &[u8]) -> bool {
    while let Some((&[0, high, low, kind, ..], rest)) = frames.split_first_chunk::<FRAME_HEADER_BYTES>() {
        if kind == GOAWAY {
            return rest.get(4..8).is_some_and(|error_code| error_code != [0; 4]);
        }
        frames = rest.get(usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    false
}

fn contains(bytes: &[u8], words: &[u8]) -> bool {
    bytes.windows(words.len()).any(|window| window == words)
}
