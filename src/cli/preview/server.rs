//! Takes requests from this computer, and turns all others away.

use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;

use axum::Router;
use axum::http::header::{CONTENT_TYPE, HOST};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::net::TcpListener;

use super::answers;
use super::state::SharedState;
use crate::preview::Answer;

const USUAL_PORT: u16 = 4747;

const HEADERS: [(&str, &str); 5] = [
    (
        "Content-Security-Policy",
        "default-src 'self'; img-src blob: data:; frame-ancestors 'none'",
    ),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Referrer-Policy", "no-referrer"),
    ("X-Content-Type-Options", "nosniff"),
    ("Cache-Control", "no-store"),
];

/// Returns the port that it listens on.
pub(super) fn start(port: Option<u16>, state: Arc<SharedState>) -> io::Result<u16> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let listen = |port| runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, port)));
    let listener = port.map_or_else(|| listen(USUAL_PORT).or_else(|_| listen(0)), listen)?;
    let port = listener.local_addr()?.port();
    let only_reading = get(move |address, headers| respond(address, headers, port, state));
    let serving =
        async { axum::serve(listener, Router::new().fallback_service(only_reading)).await };
    std::thread::Builder::new().spawn(move || runtime.block_on(serving))?;
    Ok(port)
}

/// Another site's name that resolves to this computer must not be able to read the kit.
fn is_for_us(headers: &HeaderMap, port: u16) -> bool {
    let host = headers
        .get(HOST)
        .and_then(|host| host.to_str().ok())
        .unwrap_or_default();
    let is_host = |name: &&str| {
        host.eq_ignore_ascii_case(&format!("{name}:{port}")) || (port == 80 && host == *name)
    };
    ["127.0.0.1", "localhost"].iter().any(is_host)
}

async fn respond(address: Uri, headers: HeaderMap, port: u16, state: Arc<SharedState>) -> Response {
    if !is_for_us(&headers, port) {
        return (
            StatusCode::FORBIDDEN,
            HEADERS,
            "This preview answers only at its own address.",
        )
            .into_response();
    }
    // Waiting for a change, or drawing a page, must not hold up other requests.
    let answer = move || answers::answer(address.path_and_query()?.as_str(), &state);
    match tokio::task::spawn_blocking(answer).await {
        Ok(Some(Answer { kind, body })) => (HEADERS, [(CONTENT_TYPE, kind)], body).into_response(),
        _ => (
            StatusCode::NOT_FOUND,
            HEADERS,
            "That is not part of the kit.",
        )
            .into_response(),
    }
}
