//! Something to share, with all the forms that it can take.

use super::{code::link, qr::QrCode, shared::Shared};

#[derive(Debug)]
pub(crate) struct Offer {
    pub shared: Shared,
    /// `None` if it is too long for one.
    pub code: Option<String>,
    /// `None` also where there is no page to link to.
    pub link: Option<String>,
    /// Of the link, or else of the code.
    pub qr: Option<QrCode>,
}

impl Offer {
    pub(crate) fn new(shared: Shared, page_url: Option<&str>) -> Self {
        let code = shared.code().ok();
        let link = page_url.zip(code.as_deref()).map(|(url, code)| link(url, code));
        let qr = link.as_deref().or(code.as_deref()).and_then(QrCode::new);
        Self { shared, code, link, qr }
    }
}
