//! The classic BPF program that keeps the data of a connection in the kernel.
//!
//! It has no memory, so it cannot know which segment is a connection's first. On the watched ports it
//! passes SYN, FIN and RST, and the segments that could be (part of) an opening or of the reply to one.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Context, Result};
use libc::{
    BPF_ABS, BPF_ADD, BPF_ALU, BPF_AND, BPF_B, BPF_H, BPF_IMM, BPF_IND, BPF_JA, BPF_JEQ, BPF_JGT, BPF_JMP, BPF_JSET,
    BPF_LD, BPF_LDX, BPF_MEM, BPF_MISC, BPF_MSH, BPF_RET, BPF_RSH, BPF_ST, BPF_SUB, BPF_TAX, BPF_W, BPF_X,
};
use socket2::SockFilter;

use super::opening::{MOST_OPENING_BYTES, prefixes};
use Label::*;

/// An opening, and room for the IP and TCP headers.
pub const MOST_PACKET_BYTES: usize = MOST_OPENING_BYTES + 120;
pub const NOTHING: [SockFilter; 1] = [SockFilter::new(BPF_RET as u16, 0, 0, 0)];

/// A jump spans at most 255 instructions. With more ports than this, user space alone checks them.
const MOST_PORTS: usize = 100;
/// Shorter than any HTTP/2 frame or encrypted record: in practice, a piece of a split opening.
const MOST_FRAGMENT_BYTES: u32 = 8;
const FIN_SYN_RST: u32 = 0b111;
/// The scratch word that holds the length of the IP packet, which a link may have padded.
const END: u32 = 0;

pub fn program(ports: &BTreeSet<u16>) -> Result<Vec<SockFilter>> {
    let mut code = Assembler::default();
    find_tcp_header(&mut code);
    check_ports(&mut code, ports);
    find_payload(&mut code);
    check_payload(&mut code);
    code.mark(Pass).op(BPF_RET, MOST_PACKET_BYTES as u32);
    code.mark(Skip).op(BPF_RET, 0);
    code.finish().context("the packet filter has a jump that is too long")
}

/// Leaves the TCP header's offset in X.
fn find_tcp_header(code: &mut Assembler) {
    let ask_kernel = |what: i32| (libc::SKF_AD_OFF + what) as u32;
    // Loopback shows each packet going out, and again coming in.
    code.op(BPF_LD | BPF_ABS, ask_kernel(libc::SKF_AD_PKTTYPE));
    code.jump(BPF_JEQ, libc::PACKET_OUTGOING.into(), Next, Network);
    code.op(BPF_LD | BPF_ABS, ask_kernel(libc::SKF_AD_HATYPE));
    code.jump(BPF_JEQ, libc::ARPHRD_LOOPBACK.into(), NotTcp, Next);

    code.mark(Network).op(BPF_LD | BPF_ABS, ask_kernel(libc::SKF_AD_PROTOCOL));
    code.jump(BPF_JEQ, libc::ETH_P_IP as u32, Next, Ipv6);
    code.op(BPF_LD | BPF_B | BPF_ABS, 9).jump(BPF_JEQ, libc::IPPROTO_TCP as u32, Next, NotTcp);
    // Only the first fragment has a TCP header.
    code.op(BPF_LD | BPF_H | BPF_ABS, 6).jump(BPF_JSET, 0x1fff, NotTcp, Next);
    code.op(BPF_LDX | BPF_B | BPF_MSH, 0).op(BPF_LD | BPF_H | BPF_ABS, 2).jump(BPF_JA, 0, Tcp, Next);

    code.mark(Ipv6).jump(BPF_JEQ, libc::ETH_P_IPV6 as u32, Next, NotTcp);
    code.op(BPF_LD | BPF_B | BPF_ABS, 6).jump(BPF_JEQ, libc::IPPROTO_TCP as u32, Next, NotTcp);
    code.op(BPF_LDX | BPF_IMM, 40).op(BPF_LD | BPF_H | BPF_ABS, 4).op(BPF_ALU | BPF_ADD, 40).jump(BPF_JA, 0, Tcp, Next);

    code.mark(NotTcp).op(BPF_RET, 0);
    code.mark(Tcp).op(BPF_ST, END);
}

fn check_ports(code: &mut Assembler, ports: &BTreeSet<u16>) {
    if ports.len() <= MOST_PORTS {
        for source_or_destination in [0, 2] {
            code.op(BPF_LD | BPF_H | BPF_IND, source_or_destination);
            for &port in ports {
                code.jump(BPF_JEQ, port.into(), Watched, Next);
            }
        }
        code.op(BPF_RET, 0);
    }
    code.mark(Watched);
}

/// Settles what needs no look at the payload, and leaves the payload's offset in X.
fn find_payload(code: &mut Assembler) {
    code.op(BPF_LD | BPF_B | BPF_IND, 13).jump(BPF_JSET, FIN_SYN_RST, Pass, Next);
    code.op(BPF_LD | BPF_B | BPF_IND, 12).op(BPF_ALU | BPF_AND, 0xf0).op(BPF_ALU | BPF_RSH, 2);
    code.op(BPF_ALU | BPF_ADD | BPF_X, 0).op(BPF_MISC | BPF_TAX, 0);
    code.op(BPF_LD | BPF_MEM, END).op(BPF_ALU | BPF_SUB | BPF_X, 0);
    code.jump(BPF_JEQ, 0, Skip, Next).jump(BPF_JGT, MOST_FRAGMENT_BYTES, Next, Pass);
}

fn check_payload(code: &mut Assembler) {
    // Nearly all of gRPC begins with an HTTP/2 frame's zero, and only SETTINGS and GOAWAY matter.
    code.op(BPF_LD | BPF_W | BPF_IND, 0).jump(BPF_JSET, 0xff00_0000, NotFrame, Next);
    code.op(BPF_ALU | BPF_AND, 0xff).jump(BPF_JEQ, 4, ConnectionFrame, Next);
    code.jump(BPF_JEQ, 7, Next, Skip);
    // No flags, and stream 0.
    code.mark(ConnectionFrame).op(BPF_LD | BPF_B | BPF_IND, 4).jump(BPF_JEQ, 0, Next, Skip);
    code.op(BPF_LD | BPF_W | BPF_IND, 5).jump(BPF_JEQ, 0, Pass, Skip);

    // TLS: data, a handshake, an alert.
    code.mark(NotFrame).op(BPF_ALU | BPF_RSH, 16).jump(BPF_JEQ, 0x1703, Skip, Next);
    code.jump(BPF_JEQ, 0x1603, Pass, Next).jump(BPF_JEQ, 0x1503, Pass, Next);
    // A ClientHello that was cut after its record header, or after its first byte.
    code.jump(BPF_JEQ, 0x0100, Next, RecordVersion);
    code.op(BPF_LD | BPF_H | BPF_IND, 4).jump(BPF_JEQ, 0x0303, Pass, Skip);
    code.mark(RecordVersion).op(BPF_ALU | BPF_RSH, 8).jump(BPF_JEQ, 3, Next, Text);
    code.op(BPF_LD | BPF_H | BPF_IND, 4).jump(BPF_JEQ, 0x0100, Pass, Skip);

    code.mark(Text).op(BPF_LD | BPF_W | BPF_IND, 0);
    for word in first_words() {
        code.jump(BPF_JEQ, word, Pass, Next);
    }

    // The rest of an HTTP/1 head ends with a line's end.
    code.op(BPF_LD | BPF_MEM, END).jump(BPF_JGT, MOST_PACKET_BYTES as u32, Skip, Next);
    code.op(BPF_ALU | BPF_SUB, 2).op(BPF_MISC | BPF_TAX, 0);
    code.op(BPF_LD | BPF_H | BPF_IND, 0).jump(BPF_JEQ, 0x0d0a, Pass, Skip);
}

/// The first four bytes of an HTTP/1 reply, of each opening, and of what follows a cut that comes
/// too early to tell the openings apart.
fn first_words() -> BTreeSet<u32> {
    let words = prefixes().flat_map(|(text, _)| text.array_windows().take(3));
    words.chain([b"HTTP"]).map(|word| u32::from_be_bytes(*word)).collect()
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Label {
    Next,
    Network,
    Ipv6,
    NotTcp,
    Tcp,
    Watched,
    ConnectionFrame,
    NotFrame,
    RecordVersion,
    Text,
    Pass,
    Skip,
}

#[derive(Default)]
struct Assembler {
    instructions: Vec<(u32, u32, Label, Label)>,
    labels: HashMap<Label, usize>,
}

impl Assembler {
    fn op(&mut self, opcode: u32, operand: u32) -> &mut Self {
        self.instructions.push((opcode, operand, Next, Next));
        self
    }

    fn jump(&mut self, test: u32, operand: u32, then: Label, otherwise: Label) -> &mut Self {
        self.instructions.push((BPF_JMP | test, operand, then, otherwise));
        self
    }

    fn mark(&mut self, label: Label) -> &mut Self {
        self.labels.insert(label, self.instructions.len());
        self
    }

    fn finish(&self) -> Option<Vec<SockFilter>> {
        let resolve = |(at, &(opcode, operand, then, otherwise)): (usize, &(u32, u32, Label, Label))| {
            let distance = |label| match label {
                Next => Some(0),
                label => u8::try_from(self.labels.get(&label)?.checked_sub(at + 1)?).ok(),
            };
            Some(if opcode == BPF_JMP | BPF_JA {
                SockFilter::new(opcode as u16, 0, 0, distance(then)?.into())
            } else {
                SockFilter::new(opcode as u16, distance(then)?, distance(otherwise)?, operand)
            })
        };
        self.instructions.iter().enumerate().map(resolve).collect()
    }
}
