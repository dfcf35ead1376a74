//! A pod's IP addresses.

use std::net::{IpAddr, Ipv4Addr};

/// Most pods have one IPv4 address, which needs no allocation.
#[derive(Debug, PartialEq)]
pub enum Addresses {
    OneV4(Ipv4Addr),
    Other(Box<[IpAddr]>),
}

impl Addresses {
    pub fn iter(&self) -> impl Iterator<Item = IpAddr> {
        let (one, others) = match self {
            Self::OneV4(one) => (Some(IpAddr::V4(*one)), &[][..]),
            Self::Other(all) => (None, &all[..]),
        };
        one.into_iter().chain(others.iter().copied())
    }

    pub fn first(&self) -> Option<IpAddr> {
        self.iter().next()
    }
}

impl FromIterator<IpAddr> for Addresses {
    fn from_iter<I: IntoIterator<Item = IpAddr>>(addresses: I) -> Self {
        let mut addresses = addresses.into_iter().peekable();
        match (addresses.next(), addresses.peek()) {
            (Some(IpAddr::V4(one)), None) => Self::OneV4(one),
            (first, _) => Self::Other(first.into_iter().chain(addresses).collect()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_are_kept_in_their_order() {
        for texts in [&[][..], &["10.0.0.1"], &["fd00::1"], &["10.0.0.1", "fd00::1"]] {
            let all = Vec::from_iter(texts.iter().map(|text| text.parse::<IpAddr>().unwrap()));
            assert_eq!(Vec::from_iter(Addresses::from_iter(all.clone()).iter()), all);
        }
        assert_eq!(size_of::<Addresses>(), size_of::<Box<[IpAddr]>>());
    }
}
