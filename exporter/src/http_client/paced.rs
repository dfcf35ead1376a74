//! A socket that can be read in rounds, so that a busy watch does not wake the process for each packet.
//!
//! To pause between reads would not do: as long as the runtime knows of a socket, each packet wakes it.

use std::io::{self, Read};
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use http::Response;
use hyper_util::client::legacy::connect::{Connected, Connection};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Instant, Sleep, sleep_until};

const ROUND: Duration = Duration::from_millis(100);
/// What comes after a silence of this length is read at once.
const QUIET: Duration = Duration::from_secs(1);
/// With more than this in a round, pauses could make the server's buffers overflow.
const FLOOD_BYTES: usize = 256 << 10;
/// The buffer must be zeroed before each read.
const MOST_BYTES_AT_ONCE: usize = 32 << 10;

/// The rest of this answer may wait for the next round, when it comes in many pieces.
pub fn read_in_rounds<B>(response: &Response<B>) {
    if let Some(MayPause(may_pause)) = response.extensions().get() {
        may_pause.store(true, Ordering::Relaxed);
    }
}

/// Each answer carries that of its connection.
#[derive(Clone, Default)]
struct MayPause(Arc<AtomicBool>);

pub struct Paced {
    socket: Socket,
    may_pause: MayPause,
    last_heard: Instant,
    round_end: Pin<Box<Sleep>>,
    bytes_in_round: usize,
    flooded_until: Instant,
}

enum Socket {
    Awaited(TcpStream),
    /// The runtime does not know of it.
    Visited(std::net::TcpStream),
    /// It could not be made the one from the other.
    Lost,
}

impl Socket {
    fn awaited(&mut self) -> io::Result<Pin<&mut TcpStream>> {
        *self = match std::mem::replace(self, Self::Lost) {
            Self::Visited(stream) => Self::Awaited(TcpStream::from_std(stream)?),
            other => other,
        };
        let Self::Awaited(stream) = self else { return Err(io::ErrorKind::NotConnected.into()) };
        Ok(Pin::new(stream))
    }

    fn visit_only(&mut self) -> io::Result<()> {
        *self = match std::mem::replace(self, Self::Lost) {
            Self::Awaited(stream) => Self::Visited(stream.into_std()?),
            other => other,
        };
        Ok(())
    }
}

/// All sockets have the same rounds, and so share a wake-up.
fn end_of_round(now: Instant) -> Instant {
    static FIRST_ROUND: LazyLock<Instant> = LazyLock::new(Instant::now);
    let into_round = now.saturating_duration_since(*FIRST_ROUND).as_nanos() % ROUND.as_nanos();
    now + ROUND - Duration::from_nanos(into_round as u64)
}

impl Paced {
    pub fn new(stream: TcpStream) -> Self {
        let now = Instant::now();
        Self {
            socket: Socket::Awaited(stream),
            may_pause: MayPause::default(),
            last_heard: now,
            round_end: Box::pin(sleep_until(now)),
            bytes_in_round: 0,
            flooded_until: now,
        }
    }

    fn should_pause(&self, now: Instant) -> bool {
        self.may_pause.0.load(Ordering::Relaxed) && now < self.last_heard + QUIET && now >= self.flooded_until
    }

    fn catch_up_with(&mut self, now: Instant) {
        if now >= self.round_end.deadline() {
            self.round_end.set(sleep_until(end_of_round(now)));
            self.bytes_in_round = 0;
        }
    }

    fn note_arrival(&mut self, bytes: usize) -> io::Result<()> {
        let now = Instant::now();
        self.catch_up_with(now);
        self.bytes_in_round += bytes;
        if self.bytes_in_round > FLOOD_BYTES {
            self.flooded_until = now + QUIET;
        }
        if self.should_pause(now) {
            self.socket.visit_only()?;
        }
        self.last_heard = now;
        Ok(())
    }
}

impl AsyncRead for Paced {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        while let Socket::Visited(stream) = &mut self.socket {
            match stream.read(buffer.initialize_unfilled_to(buffer.remaining().min(MOST_BYTES_AT_ONCE))) {
                Ok(bytes) => {
                    buffer.advance(bytes);
                    return Poll::Ready(self.note_arrival(bytes));
                }
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                Err(error) => return Poll::Ready(Err(error)),
            }
            let now = Instant::now();
            if !self.should_pause(now) {
                break;
            }
            self.catch_up_with(now);
            ready!(self.round_end.as_mut().poll(context));
        }
        let before = buffer.filled().len();
        ready!(self.socket.awaited()?.poll_read(context, buffer))?;
        Poll::Ready(self.note_arrival(buffer.filled().len() - before))
    }
}

impl AsyncWrite for Paced {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        // This is the next request, whose answer may be awaited.
        self.may_pause.0.store(false, Ordering::Relaxed);
        self.socket.awaited()?.poll_write(context, bytes)
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        self.socket.awaited()?.poll_shutdown(context)
    }
}

impl Connection for Paced {
    fn connected(&self) -> Connected {
        Connected::new().extra(self.may_pause.clone())
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::sync::mpsc;

    use http_body_util::BodyExt;
    use kube::client::Body;

    use super::*;
    use crate::http_client::Route;
    use crate::http_client::tls::Trust;

    /// How long `pieces` take if the server sends each only when the one before it has been read.
    async fn time_for(pieces: usize, bytes_each: usize, is_paced: bool) -> Duration {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/", listener.local_addr().unwrap());
        let (ask, asked) = mpsc::channel();
        let server = std::thread::spawn(move || {
            let (mut stream, _) = listener.accept().unwrap();
            stream.set_nodelay(true).unwrap();
            assert!(stream.read(&mut [0; 1000]).unwrap() > 0);
            stream.write_all(b"HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n").unwrap();
            asked.iter().for_each(|()| stream.write_all(&vec![b'x'; bytes_each]).unwrap());
        });
        let client = Route::direct(Arc::new(Trust::system())).client(None);
        let mut response = client.request(http::Request::get(url).body(Body::empty()).unwrap()).await.unwrap();
        if is_paced {
            read_in_rounds(&response);
        }
        let (started, mut received) = (Instant::now(), 0);
        for piece in 1..=pieces {
            // By then the socket has been found empty.
            tokio::time::sleep(Duration::from_millis(1)).await;
            ask.send(()).unwrap();
            while received < piece * bytes_each {
                received += response.frame().await.unwrap().unwrap().into_data().unwrap().len();
            }
        }
        let took = started.elapsed();
        drop(ask);
        assert!(response.frame().await.is_none());
        server.join().unwrap();
        took
    }

    #[tokio::test]
    async fn only_a_trickle_that_may_wait_is_read_in_rounds() {
        let (paced, plain, flood) =
            tokio::join!(time_for(20, 10, true), time_for(100, 10, false), time_for(100, 2 * FLOOD_BYTES, true));
        assert!(paced >= 10 * ROUND, "{paced:?}");
        assert!(plain.max(flood) < 80 * ROUND, "{plain:?}, {flood:?}");
    }
}
