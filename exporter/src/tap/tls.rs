//! Finds the ALPN offer in a ClientHello, even in one that is cut short, which TLS libraries refuse.

const HANDSHAKE: usize = 0x16;
const CLIENT_HELLO: usize = 1;
const ALPN: usize = 16;

/// `None` if the bytes end before they tell.
pub fn offers_h2(records: &[u8]) -> Option<bool> {
    let handshake = join_records(records);
    let mut hello = Reader(&handshake);
    if hello.number(1)? != CLIENT_HELLO {
        return Some(false);
    }
    let length = hello.number(3)?;
    match hello.take(length) {
        Some(whole) => Some(find_h2(whole).unwrap_or(false)),
        None => find_h2(hello),
    }
}

fn join_records(records: &[u8]) -> Vec<u8> {
    let (mut records, mut handshake) = (Reader(records), Vec::new());
    while records.number(1) == Some(HANDSHAKE)
        && let Some(length) = records.take(2).and_then(|_version| records.number(2))
    {
        let Some(fragment) = records.take(length) else { return [&handshake, records.0].concat() };
        handshake.extend(fragment.0);
    }
    handshake
}

fn find_h2(mut hello: Reader) -> Option<bool> {
    let _version_and_random = hello.take(34)?;
    let _session_ciphers_and_compression = (hello.vector(1)?, hello.vector(2)?, hello.vector(1)?);
    let _extensions_length = hello.number(2)?;
    loop {
        let (kind, mut extension) = (hello.number(2)?, hello.vector(2)?);
        if kind == ALPN {
            let mut names = extension.vector(2)?;
            return Some(std::iter::from_fn(|| names.vector(1)).any(|name| name.0 == b"h2"));
        }
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn take(&mut self, length: usize) -> Option<Self> {
        self.0.split_off(..length).map(Self)
    }

    fn number(&mut self, width: usize) -> Option<usize> {
        Some(self.take(width)?.0.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    /// Bytes that follow their own length.
    fn vector(&mut self, width: usize) -> Option<Self> {
        let length = self.number(width)?;
        self.take(length)
    }
}
