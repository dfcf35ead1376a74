//! Reads one page of a list as it arrives, so that neither is it held whole, nor is any object read twice.

use std::error::Error;

use http_body_util::BodyExt;
use hyper::body::{Body, Bytes};
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::http_client::Failure;
use crate::sources::wire::first_value;

const LEAST_BUFFERED_BYTES: usize = 64 << 10;
/// etcd takes 1.5 MB, and JSON can be several times that.
pub const MAX_OBJECT_BYTES: usize = 16 << 20;

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ListMetadata {
    pub resource_version: String,
    pub r#continue: String,
}

/// `decode` gives the item that its bytes begin with, and that item's length.
pub async fn read<T>(
    body: impl Body<Data = Bytes, Error: Error + 'static> + Unpin,
    decode: impl Fn(&[u8]) -> serde_json::Result<(T, usize)>,
) -> Result<(ListMetadata, Vec<T>), Failure> {
    let mut input = Input { body, buffer: Vec::new(), read: 0, longest_value: 0, has_ended: false };
    let (mut metadata, mut items) = (None, None);
    input.expect(b'{').await?;
    loop {
        let field: String = input.value(first_value).await?;
        input.expect(b':').await?;
        match field.as_str() {
            "metadata" => metadata = Some(input.value(first_value).await?),
            "items" if input.skip(b'[').await? => {
                let items = items.insert(Vec::new());
                while !input.skip(b']').await? {
                    // An object that the buffer ends in would be read again.
                    if input.buffer.len() - input.read < input.longest_value {
                        input.fill().await?;
                    }
                    items.push(input.value(&decode).await?);
                    input.skip(b',').await?;
                }
            }
            "items" => items = Some(input.value(first_value::<()>).await.map(|()| Vec::new())?),
            _ => _ = input.value(first_value::<IgnoredAny>).await?,
        }
        if !input.skip(b',').await? {
            input.expect(b'}').await?;
            // A connection is only used again if its last answer was read to the end.
            input.fill().await?;
            return metadata.zip(items).ok_or_else(not_a_list);
        }
    }
}

fn not_a_list() -> Failure {
    Failure::malformed("list")
}

struct Input<B> {
    body: B,
    buffer: Vec<u8>,
    read: usize,
    longest_value: usize,
    has_ended: bool,
}

impl<B: Body<Data = Bytes, Error: Error + 'static> + Unpin> Input<B> {
    /// Passes over `byte` if it comes next.
    async fn skip(&mut self, byte: u8) -> Result<bool, Failure> {
        loop {
            let rest = self.buffer[self.read..].trim_ascii_start();
            self.read = self.buffer.len() - rest.len();
            match rest.first() {
                Some(next) => {
                    self.read += usize::from(*next == byte);
                    return Ok(*next == byte);
                }
                None if self.has_ended => return Err(not_a_list()),
                None => self.fill().await?,
            }
        }
    }

    async fn expect(&mut self, byte: u8) -> Result<(), Failure> {
        self.skip(byte).await?.then_some(()).ok_or_else(not_a_list)
    }

    async fn value<T>(&mut self, decode: impl Fn(&[u8]) -> serde_json::Result<(T, usize)>) -> Result<T, Failure> {
        loop {
            let rest = &self.buffer[self.read..];
            let may_go_on = !self.has_ended && rest.len() < MAX_OBJECT_BYTES;
            // A number that the buffer ends in may be a part of one.
            let ends_in_number = rest.last().is_some_and(|last| b"-+.eE".contains(last));
            match decode(rest) {
                Ok((value, length)) if length < rest.len() => {
                    self.read += length;
                    self.longest_value = self.longest_value.max(length);
                    return Ok(value);
                }
                Err(error) if !error.is_eof() && !ends_in_number => return Err(not_a_list()),
                _ if may_go_on => {}
                _ => return Err(not_a_list()),
            }
            self.fill().await?;
        }
    }

    /// At least doubles what is unread, unless the body ends first.
    async fn fill(&mut self) -> Result<(), Failure> {
        if self.has_ended {
            return Ok(());
        }
        self.buffer.drain(..std::mem::take(&mut self.read));
        let wanted = LEAST_BUFFERED_BYTES.max(2 * self.buffer.len().max(self.longest_value));
        while self.buffer.len() < wanted && !self.has_ended {
            let frame = self.body.frame().await.transpose().map_err(|error| Failure::transport(&error))?;
            self.has_ended = frame.is_none();
            self.buffer.extend_from_slice(frame.as_ref().and_then(|frame| frame.data_ref()).map_or(&[], |data| data));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use futures::{FutureExt, stream};
    use http_body_util::StreamBody;
    use hyper::body::Frame;
    use serde_json::{Value, json};

    use super::*;

    const PAGE: &str = r#"{"kind":"PodList", "size": -1.5e+3, "items": [{"a":"\u00e9 é ]}"}, {"b":[-12.5e-1,true]}],
                          "metadata":{"resourceVersion":"7","continue":"next"}}"#;

    fn page_of(frames: &[&[u8]]) -> Result<(ListMetadata, Vec<Value>), String> {
        let frames = frames.iter().map(|data| Ok::<_, Infallible>(Frame::data(Bytes::copy_from_slice(data))));
        let page = read(StreamBody::new(stream::iter(frames)), first_value).now_or_never().unwrap();
        page.map_err(|failure| failure.blindness.detail)
    }

    #[test]
    fn the_buffer_may_end_at_any_byte() {
        let padding = " ".repeat(LEAST_BUFFERED_BYTES);
        for end in 0..PAGE.len() {
            let (head, tail) = PAGE.as_bytes().split_at(end);
            let (metadata, items) = page_of(&[&[padding.as_bytes(), head].concat(), tail]).unwrap();
            assert_eq!(metadata, ListMetadata { resource_version: "7".into(), r#continue: "next".into() });
            assert_eq!(items, [json!({"a": "é é ]}"}), json!({"b": [-1.25, true]})], "{end}");
        }
    }

    #[test]
    fn a_page_that_is_cut_short_is_no_page() {
        for end in 0..PAGE.len() {
            assert!(page_of(&[&PAGE.as_bytes()[..end]]).is_err(), "{end}");
        }
    }

    #[test]
    fn only_a_list_is_taken_for_one() {
        assert_eq!(page_of(&[br#"{"metadata":{},"items":null}"#]), Ok(Default::default()));
        let status = r#"{"kind":"Status","metadata":{},"status":"Failure"}"#;
        for other in ["<html>", "{}", "[]", status, r#"{"items":[]}"#, r#"{"metadata":{},"items":{}}"#] {
            assert_eq!(page_of(&[other.as_bytes()]), Err("the answer is not a Kubernetes list".into()), "{other}");
        }
    }

    #[test]
    fn an_object_may_be_larger_than_the_buffer_but_not_endless() {
        let page = |bytes| format!(r#"{{"metadata":{{}},"items":["{}"]}}"#, "x".repeat(bytes));
        let items =
            |page: String| page_of(&Vec::from_iter(page.as_bytes().chunks(1 << 16))).map(|(_, items)| items.len());
        assert_eq!(items(page(3 * LEAST_BUFFERED_BYTES)), Ok(1));
        assert!(items(page(3 * MAX_OBJECT_BYTES)).is_err());
    }
}
