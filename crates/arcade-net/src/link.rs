//! Where a room is.

use std::fmt;

use grid_core::text;

use crate::code::{NotACode, RoomCode};

/// The folder, beside the page, in which each room has a socket named by its code.
pub const SOCKET_PATH: &str = "rooms";

/// The URL of a server's page, and the code of a room on it.
///
/// ```
/// # use arcade_net::RoomLink;
/// let link = RoomLink::read("https://example.org/arcade/?lang=vi#bcdfghjkl", None)?;
/// assert_eq!(link.to_string(), "https://example.org/arcade/#BCD-FGH-JKL");
/// assert_eq!(link.socket_url(), "wss://example.org/arcade/rooms/BCD-FGH-JKL");
/// # Ok::<(), arcade_net::LinkError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomLink {
    /// It starts with `http` and ends with `/`.
    page_url: String,
    code: RoomCode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("{}", NotACode)]
    NotACode,
    #[error("a code alone does not say where its room is; give the server's URL too")]
    NoServer,
    #[error("that is not a server's URL, such as http://192.168.1.5:8417/")]
    NotAnAddress,
}

impl RoomLink {
    /// A URL with no scheme means `http`. Its query is left out, since each player has a language.
    pub fn new(page_url: &str, code: RoomCode) -> Result<Self, LinkError> {
        let url = page_url.trim().split(['#', '?']).next().unwrap_or_default();
        let (scheme, rest) = url.split_once("://").unwrap_or(("http", url));
        let scheme = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => "http",
            "https" | "wss" => "https",
            _ => return Err(LinkError::NotAnAddress),
        };
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let is_plain = !rest.contains(char::is_whitespace) && text::printable(rest) == rest;
        if !is_name_and_port(host) || host.contains(['@', '\\']) || !is_plain {
            return Err(LinkError::NotAnAddress);
        }
        let folder = path.strip_suffix("index.html").unwrap_or(path).trim_end_matches('/');
        let slash = if folder.is_empty() { "" } else { "/" };
        Ok(Self { page_url: format!("{scheme}://{host}/{folder}{slash}"), code })
    }

    /// Reads a link, or a bare code of a room on `server`.
    pub fn read(text: &str, server: Option<&str>) -> Result<Self, LinkError> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || "\u{feff}<>\"'().".contains(c));
        let (page_url, code) = text.split_once('#').unwrap_or(("", text));
        let code = code.parse().map_err(|NotACode| LinkError::NotACode)?;
        let page_url = Some(page_url).filter(|url| !url.is_empty()).or(server);
        Self::new(page_url.ok_or(LinkError::NoServer)?, code)
    }

    pub fn code(&self) -> RoomCode {
        self.code
    }

    pub fn page_url(&self) -> &str {
        &self.page_url
    }

    /// A room has one such URL, from before it is made, so a proxy can route by it.
    pub fn socket_url(&self) -> String {
        format!("ws{}{SOCKET_PATH}/{}", &self.page_url["http".len()..], self.code)
    }
}

/// The port may be left out. A socket would take a bad one for none, and connect to 80 or 443.
fn is_name_and_port(host: &str) -> bool {
    let end_of_name = match host.starts_with('[') {
        true => host.find(']').map_or(0, |bracket| bracket + 1),
        false => host.find(':').unwrap_or(host.len()),
    };
    let (name, rest) = host.split_at(end_of_name);
    let is_port = |port: &str| !port.starts_with('+') && port.parse::<u16>().is_ok();
    !name.is_empty() && (rest.is_empty() || rest.strip_prefix(':').is_some_and(is_port))
}

impl fmt::Display for RoomLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}#{}", self.page_url, self.code)
    }
}
