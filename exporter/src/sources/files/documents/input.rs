//! A file's text, read a little at a time whatever its compression and encoding.

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::MultiGzDecoder;

const MAX_FILE_BYTES: u64 = 8 << 30;
const MAX_WHOLE_BYTES: u64 = 2 << 30;
const BLOCK_BYTES: u64 = 64 << 10;

pub struct Input {
    reader: Box<dyn Read>,
    buffer: Vec<u8>,
    /// How much of the buffer is consumed.
    start: usize,
    total: u64,
    /// The line that the next byte is on.
    pub line: usize,
}

impl Input {
    /// `-` is standard input.
    pub fn open(path: &Path) -> io::Result<Self> {
        if path == Path::new("-") {
            return Self::new(io::stdin());
        }
        check_size(path.metadata()?.len(), MAX_FILE_BYTES)?;
        Self::new(std::fs::File::open(path)?)
    }

    pub fn new(file: impl Read + 'static) -> io::Result<Self> {
        let mut file = BufReader::new(file);
        let is_gzipped = file.fill_buf()?.starts_with(&[0x1f, 0x8b]);
        let bytes: Box<dyn Read> = if is_gzipped { Box::new(MultiGzDecoder::new(file)) } else { Box::new(file) };
        // PowerShell redirects output as UTF-16.
        let reader = Box::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes));
        Ok(Self { reader, buffer: Vec::new(), start: 0, total: 0, line: 1 })
    }

    /// The next bytes, which are fewer than `length` only at the end.
    pub fn peek(&mut self, length: usize) -> io::Result<&[u8]> {
        while self.buffer.len() - self.start < length && self.fill()? {}
        Ok(&self.buffer[self.start..self.buffer.len().min(self.start + length)])
    }

    /// Passes over bytes that were peeked at.
    pub fn skip(&mut self, length: usize) {
        self.line += self.buffer[self.start..][..length].iter().filter(|byte| **byte == b'\n').count();
        self.start += length;
    }

    /// The rest of the line with its ending, or the next `most` bytes of it.
    pub fn take_line(&mut self, most: usize) -> io::Result<Vec<u8>> {
        let mut line = Vec::new();
        while !line.ends_with(b"\n") && line.len() < most && !self.peek(1)?.is_empty() {
            self.start += (&self.buffer[self.start..]).take((most - line.len()) as u64).read_until(b'\n', &mut line)?;
        }
        self.line += usize::from(line.ends_with(b"\n"));
        Ok(line)
    }

    pub fn into_text(mut self) -> io::Result<String> {
        while self.fill()? {
            check_size(self.total, MAX_WHOLE_BYTES)?;
        }
        Ok(String::from_utf8_lossy(&self.buffer[self.start..]).into_owned())
    }

    fn fill(&mut self) -> io::Result<bool> {
        self.buffer.drain(..std::mem::take(&mut self.start));
        let length = self.reader.by_ref().take(BLOCK_BYTES).read_to_end(&mut self.buffer).map_err(|error| {
            if error.kind() == io::ErrorKind::UnexpectedEof { io::Error::other(super::cut_short()) } else { error }
        })?;
        self.total += length as u64;
        check_size(self.total, MAX_FILE_BYTES)?;
        Ok(length > 0)
    }
}

fn check_size(bytes: u64, limit: u64) -> io::Result<()> {
    if bytes > limit {
        return Err(io::Error::other(format!("it is larger than the limit of {} GiB", limit >> 30)));
    }
    Ok(())
}

/// One byte at a time, which is how serde_json asks.
impl Read for Input {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if out.is_empty() || (self.start == self.buffer.len() && !self.fill()?) {
            return Ok(0);
        }
        out[0] = self.buffer[self.start];
        self.start += 1;
        self.line += usize::from(out[0] == b'\n');
        Ok(1)
    }
}
