//! A packet socket on all interfaces. It gets copies, so nothing here can delay or break a connection.

use std::io::{self, ErrorKind, Read};
use std::os::fd::AsRawFd;
use std::time::Duration;

use socket2::{Domain, Protocol, SockFilter, Socket, Type};

use super::filter;

/// The kernel lowers this to `net.core.rmem_max`.
const QUEUE_BYTES: usize = 4 << 20;

pub struct PacketSocket(Socket);

impl PacketSocket {
    /// It passes nothing until `pass_only`.
    pub fn open(read_timeout: Duration) -> io::Result<Self> {
        // Only ETH_P_ALL sees outgoing packets, and DGRAM strips whatever link header there is.
        let all = Protocol::from(i32::from((libc::ETH_P_ALL as u16).to_be()));
        let socket = Self(Socket::new(Domain::PACKET, Type::DGRAM, Some(all))?);
        socket.pass_only(&filter::NOTHING)?;
        socket.0.set_nonblocking(true)?;
        // What came before the filter is of no interest, and neither is its loss.
        while socket.receive(&mut [0])?.is_some() {}
        socket.take_drops()?;
        socket.0.set_nonblocking(false)?;
        socket.0.set_read_timeout(Some(read_timeout))?;
        socket.0.set_recv_buffer_size(QUEUE_BYTES)?;
        Ok(socket)
    }

    /// Needs no capability.
    pub fn pass_only(&self, program: &[SockFilter]) -> io::Result<()> {
        self.0.attach_filter(program)
    }

    /// The next packet from its IP header on, or `None` if none came in time.
    pub fn receive<'a>(&self, buffer: &'a mut [u8]) -> io::Result<Option<&'a [u8]>> {
        match (&self.0).read(buffer) {
            Ok(length) => Ok(buffer.get(..length)),
            Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// How many packets found the queue full since the last call.
    #[allow(unsafe_code, reason = "neither socket2 nor rustix has PACKET_STATISTICS")]
    pub fn take_drops(&self) -> io::Result<u64> {
        let mut statistics = libc::tpacket_stats { tp_packets: 0, tp_drops: 0 };
        let mut length = size_of_val(&statistics) as libc::socklen_t;
        let (socket, value) = (self.0.as_raw_fd(), (&raw mut statistics).cast());
        // SAFETY: the descriptor is open, and the kernel writes at most `length` bytes of plain
        // integers to `statistics`, which has that size and outlives the call.
        match unsafe { libc::getsockopt(socket, libc::SOL_PACKET, libc::PACKET_STATISTICS, value, &raw mut length) } {
            0 => Ok(statistics.tp_drops.into()),
            _ => Err(io::Error::last_os_error()),
        }
    }
}
