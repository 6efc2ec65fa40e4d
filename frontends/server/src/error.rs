use std::{
    io::{self, ErrorKind},
    net::SocketAddr,
    path::PathBuf,
};

#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    #[error("cannot listen on {address}: {}", explained(cause))]
    Listen { address: SocketAddr, cause: io::Error },
    #[error("{}: cannot read this folder ({cause}); {WANTED}", folder.display())]
    NoFolder { folder: PathBuf, cause: io::Error },
    #[error("{}: there is no index.html in it; {WANTED}", .0.display())]
    NotAPage(PathBuf),
    #[error("cannot start the server: {0}")]
    System(#[from] io::Error),
}

const WANTED: &str = "give --web the folder that `scripts/web --build` makes, target/web";

fn explained(cause: &io::Error) -> String {
    match cause.kind() {
        ErrorKind::AddrInUse => {
            "the port is in use; stop what has it, or give --bind another (0 takes a free one)"
                .into()
        }
        ErrorKind::AddrNotAvailable => "this machine has no such address".into(),
        ErrorKind::PermissionDenied => "that is not permitted; try a port above 1023".into(),
        _ => cause.to_string(),
    }
}
