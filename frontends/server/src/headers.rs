use axum::{
    extract::Request,
    http::{HeaderValue, StatusCode, header},
    middleware::Next,
    response::Response,
};

/// The page loads nothing from elsewhere, runs no inline script, and is shown in no frame.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'";
const FOR_EVER: &str = "public, max-age=31536000, immutable";
const REVALIDATE: &str = "no-cache";

/// Adds the headers that every response has.
pub(crate) async fn add(request: Request, next: Next) -> Response {
    let never_changes = has_content_hash(request.uri().path());
    let mut response = next.run(request).await;
    // A file that is missing now may be there after the next build.
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    for (name, value) in [
        (header::CACHE_CONTROL, if never_changes && is_found { FOR_EVER } else { REVALIDATE }),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// Whether the file's name has a dash and 16 hex digits before its extension.
fn has_content_hash(path: &str) -> bool {
    let stem = path.rsplit('/').next().and_then(|name| name.rsplit_once('.'));
    let hash = stem.and_then(|(stem, _)| stem.rsplit_once('-')).map(|(_, hash)| hash);
    hash.is_some_and(|hash| hash.len() == 16 && hash.bytes().all(|byte| byte.is_ascii_hexdigit()))
}
