//! The JSON Schema of every wire type, and the OpenAPI description of the routes that use them.

mod accounts;
mod lobbies;
mod route;
mod tables;
mod tournaments;

use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};
use strum::VariantArray;
use twister_rules::Refusal;

use self::route::Route;
use crate::{
    error::ErrorCode,
    socket::{ClientMessage, ServerMessage},
};

/// A JSON Schema that matches any socket message, with every wire type under `$defs`.
pub fn json_schema() -> Value {
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "TwisterProtocol",
        "anyOf": [{ "$ref": "#/$defs/ClientMessage" }, { "$ref": "#/$defs/ServerMessage" }],
        "$defs": definitions("/$defs", &routes()),
    })
}

/// An OpenAPI 3.1 document of every HTTP route. `x-error-statuses` lists every error code.
pub fn openapi() -> Value {
    let routes = routes();
    let schemas = definitions("/components/schemas", &routes);
    let mut paths = json!({});
    for route in routes {
        let (path, method) = (route.path, route.method);
        paths[path][method] = route.into_operation(&schemas);
    }
    let refusals = Refusal::VARIANTS.iter().map(|refusal| (refusal.code().into(), json!(409)));
    let errors =
        ErrorCode::VARIANTS.iter().map(|code| (code.to_string(), json!(code.http_status())));
    json!({
        "openapi": "3.1.0",
        "info": { "title": "Twister", "version": "1" },
        "paths": paths,
        "components": {
            "schemas": schemas,
            "securitySchemes": { "token": { "type": "http", "scheme": "bearer" } },
        },
        "x-error-statuses": Map::from_iter(refusals.chain(errors)),
    })
}

fn routes() -> Vec<Route> {
    let topics = [tables::routes(), accounts::routes(), lobbies::routes(), tournaments::routes()];
    topics.into_iter().flatten().collect()
}

/// The types of the socket and of `routes` by name, for a document that keeps them at `path`.
fn definitions(path: &'static str, routes: &[Route]) -> Map<String, Value> {
    let settings =
        SchemaSettings::draft2020_12().with(|settings| settings.definitions_path = path.into());
    let mut written = settings.clone().for_serialize().into_generator();
    let mut read = settings.for_deserialize().into_generator();
    written.subschema_for::<ServerMessage>();
    read.subschema_for::<ClientMessage>();
    for route in routes {
        route.describe(&mut written, &mut read);
    }
    // A type that travels both ways is described as it is read, where fewer fields are required.
    let mut definitions = written.take_definitions(true);
    definitions.extend(read.take_definitions(true));
    definitions
}
