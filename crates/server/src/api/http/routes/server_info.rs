//! Health checks, the catalog and the API's own documents.

use std::sync::LazyLock;

use serde_json::{Value, json};
use twister_protocol::ServerCatalog;

use super::{AppState, Json, JsonResult, Routes, callers_language};
use crate::{content, language::Translate};

pub(super) fn health_routes() -> Routes {
    Routes::default().get("/healthz", health, "health", "Answers while the server runs").get(
        "/readyz",
        readiness,
        "readiness",
        "Answers while games can be played",
    )
}

pub(super) fn routes() -> Routes {
    Routes::default()
        .get("/catalog", catalog, "catalog", "Lists pieces, scenarios and bots")
        .get("/schema.json", schema, "schema", "Gives the JSON Schema")
        .get("/openapi.json", openapi, "openapi", "Gives this document")
}

async fn health() -> Json<Value> {
    Json(json!({ "status": "ok" }))
}

async fn readiness(app: AppState) -> JsonResult<Value> {
    app.node.check_ready()?;
    app.node.check_jobs()?;
    Ok(Json(json!({ "status": "ready" })))
}

async fn catalog(app: AppState) -> Json<ServerCatalog> {
    let mut catalog = content::catalog(&app.library).translated(callers_language());
    catalog.mail = app.mailer.is_some();
    Json(catalog)
}

async fn schema() -> Json<&'static Value> {
    static SCHEMA: LazyLock<Value> = LazyLock::new(twister_protocol::json_schema);
    Json(&SCHEMA)
}

async fn openapi() -> Json<&'static Value> {
    static OPENAPI: LazyLock<Value> = LazyLock::new(crate::openapi);
    Json(&OPENAPI)
}
