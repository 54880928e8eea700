//! The JSON Schema of every wire type.

use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};
use twister_rules::Setup;

use crate::{
    account,
    catalog::ServerCatalog,
    challenge,
    error::ApiError,
    lobby, queue, rating,
    replay::{Replay, ReplayQuery},
    socket::{ClientMessage, ServerMessage},
    table::{Join, Joined, NewTable, TableInfo, TableList, TableQuery},
    tournament,
};

/// A JSON Schema that matches any socket message, with every wire type under `$defs`.
pub fn json_schema() -> Value {
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "TwisterProtocol",
        "anyOf": [{ "$ref": "#/$defs/ClientMessage" }, { "$ref": "#/$defs/ServerMessage" }],
        "$defs": definitions("/$defs"),
    })
}

/// Every wire type by name, for a document that keeps them at `path`.
pub(crate) fn definitions(path: &'static str) -> Map<String, Value> {
    let settings =
        SchemaSettings::draft2020_12().with(|settings| settings.definitions_path = path.into());

    let mut written = settings.clone().for_serialize().into_generator();
    written.subschema_for::<ServerMessage>();
    written.subschema_for::<ApiError>();
    account::describe_answers(&mut written);
    rating::describe_answers(&mut written);
    written.subschema_for::<Joined>();
    written.subschema_for::<Replay>();
    written.subschema_for::<ServerCatalog>();
    written.subschema_for::<Setup>();
    written.subschema_for::<TableInfo>();
    written.subschema_for::<TableList>();

    let mut read = settings.for_deserialize().into_generator();
    read.subschema_for::<ClientMessage>();
    read.subschema_for::<Join>();
    account::describe_requests(&mut read);
    rating::describe_requests(&mut read);
    read.subschema_for::<NewTable>();
    read.subschema_for::<ReplayQuery>();
    read.subschema_for::<TableQuery>();

    tournament::describe(&mut written, &mut read);
    lobby::describe(&mut written, &mut read);
    challenge::describe(&mut written, &mut read);
    queue::describe(&mut written, &mut read);

    // A type that travels both ways is described as it is read, where fewer fields are required.
    let mut definitions = written.take_definitions(true);
    definitions.extend(read.take_definitions(true));
    definitions
}
