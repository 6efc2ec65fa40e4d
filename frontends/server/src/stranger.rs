//! Who is asking: from which address, and from which site's page.

use std::net::{IpAddr, Ipv6Addr};

use axum::http::{HeaderMap, header, uri::Authority};

/// What the limits for one address are counted by. A home has a whole /64 of IPv6.
pub(crate) fn network_of(ip: IpAddr) -> IpAddr {
    match ip.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}

/// The address that the nearest proxy added. Those before it are whatever the client claimed.
pub(crate) fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    list.rsplit(',').next()?.trim().parse().ok()
}

/// Whether a browser asks for a page that this server did not serve. Desktops send no `Origin`.
///
/// Any site can point its own name at loopback. So a server that only this machine can reach
/// answers to no name but `localhost`.
pub(crate) fn is_other_site(headers: &HeaderMap, is_private: bool) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return false };
    let site = origin.to_str().ok().and_then(|origin| origin.split_once("://"));
    let site = site.and_then(|(_, site)| site.parse::<Authority>().ok());
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    let Some((site, host)) = site.zip(host) else { return true };
    let name = site.host().trim_matches(['[', ']']);
    site != *host || is_private && name != "localhost" && name.parse::<IpAddr>().is_err()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_addresses_of_one_home_are_one_network() {
        let network = |ip: &str| network_of(ip.parse().unwrap()).to_string();
        assert_eq!(network("2001:db8:1:2:3:4:5:6"), "2001:db8:1:2::");
        assert_eq!(network("::ffff:192.0.2.7"), "192.0.2.7");
    }
}
