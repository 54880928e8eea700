//! What is served outside the API: the browser client, in a server built with it.

use axum::{
    http::{Method, Uri},
    response::{IntoResponse, Response},
};

pub(super) async fn serve(method: Method, uri: Uri) -> Response {
    let reads = method == Method::GET || method == Method::HEAD;
    match reads.then(|| page(uri.path())).flatten() {
        Some(page) => page,
        None => super::error::no_such_route().await.into_response(),
    }
}

#[cfg(not(feature = "web"))]
fn page(path: &str) -> Option<Response> {
    let notice = "This Twister server was built without its browser client. The API is at /api/v1.";
    (path == "/").then(|| notice.into_response())
}

#[cfg(feature = "web")]
fn page(path: &str) -> Option<Response> {
    use axum::http::header;

    const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
        img-src 'self' blob:; font-src 'self'; connect-src 'self'; manifest-src 'self'; \
        base-uri 'none'; form-action 'none'";

    // The client routes every path that does not name a file. The display is a page of its own,
    // with no account and no controls, so it alone is safe in another site's frame.
    let (name, framed_by) = match path.split('/').nth(1) {
        _ if path.contains('.') => (path.trim_start_matches('/'), "'none'"),
        Some("embed") => ("display.html", "*"),
        Some("projector") => ("display.html", "'none'"),
        _ => ("index.html", "'none'"),
    };
    let policy = format!("{POLICY}; frame-ancestors {framed_by}");
    let body = twister_web::file(name)?;
    let hashed = name.starts_with("assets/");
    let headers = [
        (header::CONTENT_TYPE, mime_guess::from_path(name).first_raw()?),
        (header::CACHE_CONTROL, if hashed { "max-age=31536000, immutable" } else { "no-cache" }),
        (header::CONTENT_SECURITY_POLICY, &policy),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // The address of a private table is its key.
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    Some((headers, body).into_response())
}
