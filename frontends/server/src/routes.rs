use std::sync::Arc;

use arcade::text::{Language, Phrase};
use arcade_net::SOCKET_PATH;
use axum::{
    Router,
    extract::State,
    http::{StatusCode, header},
    middleware,
    response::IntoResponse,
    routing::get,
};
use grid_core::Named;
use serde_json::json;
use tower_http::{compression::CompressionLayer, services::ServeDir};

use crate::{
    headers,
    page::Page,
    rooms::{self, Directory},
};

pub(crate) fn router(page: Option<&Page>, directory: Arc<Directory>) -> Router {
    let no_page = Router::new().route("/", get(how_to_get_a_page));
    let files = match page {
        Some(page) => {
            let files = ServeDir::new(page.folder()).precompressed_br().precompressed_gzip();
            Router::new().fallback_service(files.fallback(no_page))
        }
        None => no_page.with_state(()),
    };
    // The layer compresses only files that have no compressed twin.
    files
        .route("/health", get(health))
        .layer(CompressionLayer::new())
        .route(&format!("/{SOCKET_PATH}/{{code}}"), get(rooms::enter))
        .layer(middleware::from_fn(headers::add))
        .with_state(directory)
}

async fn health(State(directory): State<Arc<Directory>>) -> impl IntoResponse {
    let (rooms, players) = (directory.rooms(), directory.players());
    let health =
        json!({ "version": env!("CARGO_PKG_VERSION"), "rooms": rooms, "players": players });
    ([(header::CONTENT_TYPE, "application/json")], health.to_string())
}

async fn how_to_get_a_page() -> impl IntoResponse {
    let lines = Language::ALL.iter().map(|language| language.say(Phrase::ServingNoPage));
    (StatusCode::NOT_FOUND, lines.collect::<Vec<_>>().join("\n\n") + "\n")
}
