//! The links and addresses that a player types or pastes.

use arcade_net::{LinkError, RoomCode, RoomLink};

/// Whether the text is a room's link or code.
pub fn names_a_room(text: &str) -> bool {
    read_link(text, None) != Err(LinkError::NotACode)
}

/// A link may come with the message that it stood in.
pub(crate) fn read_link(text: &str, server: Option<&str>) -> Result<RoomLink, LinkError> {
    let mut links = text.split_whitespace().filter_map(|word| RoomLink::read(word, None).ok());
    links.next().map_or_else(|| RoomLink::read(text, server), Ok)
}

/// A server's address, as its links spell it.
pub(crate) fn page_of(address: &str) -> Option<String> {
    Some(RoomLink::new(address, RoomCode::from_random(0)).ok()?.page_url().into())
}

/// Whether it would lead a friend to their own device.
pub(crate) fn is_for_this_machine(link: &RoomLink) -> bool {
    let host = link.page_url().split_once("://").map_or("", |(_, host)| host);
    ["localhost:", "localhost/", "127.0.0.1", "[::1]"].iter().any(|own| host.starts_with(own))
}
