//! This machine's addresses, from the system's list of interfaces. No packet is sent.

use std::net::IpAddr;

/// How containers, virtual machines and VPNs begin the names of their interfaces.
const VIRTUAL: [&str; 10] =
    ["docker", "br-", "bridge", "virbr", "veth", "vmnet", "vmware", "vbox", "virtualbox", "zt"];

#[derive(Debug)]
struct Interface {
    name: String,
    ip: IpAddr,
    is_tunnel: bool,
}

/// Where other devices may reach a server that listens on `bound`, the likeliest first.
pub(crate) fn addresses(bound: IpAddr) -> Vec<IpAddr> {
    let all = if_addrs::get_if_addrs().unwrap_or_default();
    let running = all.into_iter().filter(|it| it.is_oper_up());
    ranked(
        bound,
        running.map(|it| Interface { ip: it.ip(), is_tunnel: it.is_p2p(), name: it.name }),
    )
}

fn ranked(bound: IpAddr, interfaces: impl Iterator<Item = Interface>) -> Vec<IpAddr> {
    let is_served =
        |ip: IpAddr| ip == bound || bound.is_unspecified() && ip.is_ipv4() == bound.is_ipv4();
    let mut usable: Vec<_> =
        interfaces.filter(|it| is_served(it.ip) && !it.ip.is_loopback()).collect();
    usable.sort_by_key(|it| (it.is_virtual(), it.unlikeliness()));
    usable.into_iter().map(|it| it.ip).collect()
}

impl Interface {
    fn is_virtual(&self) -> bool {
        self.is_tunnel || VIRTUAL.iter().any(|start| self.name.to_lowercase().starts_with(start))
    }

    /// Home routers hand out 192.168.x.x, and larger networks the other private ranges.
    fn unlikeliness(&self) -> u8 {
        match self.ip {
            IpAddr::V4(ip) if ip.octets().starts_with(&[192, 168]) => 0,
            IpAddr::V4(ip) if ip.is_private() => 1,
            IpAddr::V4(ip) if ip.is_link_local() => 3,
            _ => 2,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on_a_laptop(bound: &str) -> Vec<String> {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("tun0", "10.8.0.2"),
            ("virbr0", "192.168.122.1"),
            ("eth1", "169.254.3.4"),
            ("eth0", "10.1.2.3"),
            ("wlan0", "fd00::5"),
            ("wlan0", "192.168.1.5"),
        ];
        let interfaces = interfaces.into_iter().map(|(name, ip)| Interface {
            name: name.into(),
            ip: ip.parse().unwrap(),
            is_tunnel: name == "tun0",
        });
        ranked(bound.parse().unwrap(), interfaces).iter().map(IpAddr::to_string).collect()
    }

    #[test]
    fn the_home_network_comes_first_and_virtual_ones_last() {
        let expected = ["192.168.1.5", "10.1.2.3", "169.254.3.4", "192.168.122.1", "10.8.0.2"];
        assert_eq!(on_a_laptop("0.0.0.0"), expected);
    }

    #[test]
    fn only_addresses_that_are_listened_on_are_offered() {
        assert_eq!(on_a_laptop("10.1.2.3"), ["10.1.2.3"]);
        assert_eq!(on_a_laptop("::"), ["fd00::5"]);
        assert_eq!(on_a_laptop("127.0.0.1"), [""; 0]);
    }
}
