use std::{
    env,
    path::{Path, PathBuf},
};

use crate::error::ServeError;

/// The folder of the page's files, which may not be built yet.
#[derive(Clone, Debug)]
pub struct Page(PathBuf);

impl Page {
    /// A folder that holds other things than a page is refused, since all in it would be served.
    pub fn at(folder: &Path) -> Result<Self, ServeError> {
        let unreadable = |cause| ServeError::NoFolder { folder: folder.into(), cause };
        let is_empty = folder.read_dir().map_err(unreadable)?.next().is_none();
        let page = Self(folder.into());
        if is_empty || page.is_built() { Ok(page) } else { Err(ServeError::NotAPage(page.0)) }
    }

    /// The page that was installed with this program, or built in the same `target` folder.
    pub fn find() -> Option<Self> {
        let program = env::current_exe().and_then(|path| path.canonicalize()).ok()?;
        let target = program.ancestors().find(|folder| folder.ends_with("target"));
        let prefix = program.parent()?.parent();
        let places = [
            Some(program.with_file_name("web")),
            prefix.map(|prefix| prefix.join("share/grid-arcade/web")),
            target.map(|target| target.join("web")),
        ];
        places.into_iter().flatten().map(Self).find(Self::is_built)
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    pub fn is_built(&self) -> bool {
        self.0.join("index.html").is_file()
    }
}
