//! The OpenAPI document: what each extractor and response type adds to it, and putting it together.

use std::marker::PhantomData;

use aide::{
    OperationInput, OperationOutput,
    generate::{GenContext, in_context},
    openapi::{MediaType, Operation, RequestBody, Response, SchemaObject, StatusCode},
    operation::{ParamLocation, add_parameters, parameters_from_schema, set_body},
};
use schemars::{JsonSchema, Schema, json_schema};
use serde_json::{Map, Value, json};
use strum::VariantArray;
use twister_protocol::{ApiError, ErrorCode};
use twister_rules::Refusal;

use super::{
    API_ROOT,
    error::HttpError,
    extract::{
        Address, Body, Caller, CallerEvenIfBanned, MaybeCaller, Path, Query, Viewer, VisibleTable,
    },
    gzip::AcceptsGzip,
    json::Json,
    route_list::Route,
    routes,
};
use crate::accounts::Bearer;

const SCHEMAS: &str = "#/components/schemas/";

/// The OpenAPI 3.1 document of every HTTP route. `x-error-statuses` lists every error code.
pub fn openapi() -> Value {
    let mut paths = json!({});
    for (root, routes) in [("", routes::health()), (API_ROOT, routes::api())] {
        for route in routes.list {
            let (path, parameters) = documented_path(&route.path);
            paths[root.to_owned() + &path][route.method] = operation(&route, parameters);
        }
    }
    let schemas = twister_protocol::json_schema()["$defs"].to_string().replace("#/$defs/", SCHEMAS);
    let refusals = Refusal::VARIANTS.iter().map(|refusal| (refusal.code().into(), json!(409)));
    let errors =
        ErrorCode::VARIANTS.iter().map(|code| (code.to_string(), json!(code.http_status())));
    json!({
        "openapi": "3.1.0",
        "info": { "title": "Twister", "version": "1" },
        "paths": paths,
        "components": {
            "schemas": schemas.parse::<Value>().expect("only references have changed"),
            "securitySchemes": { "token": { "type": "http", "scheme": "bearer" } },
        },
        "x-error-statuses": Map::from_iter(refusals.chain(errors)),
    })
}

/// The router names a path's first parameter after its kind, and the document calls it `id`.
fn documented_path(path: &str) -> (String, Vec<Value>) {
    let names = path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'));
    let mut names = Vec::from_iter(names);
    let first = names.first_mut().map_or("id", |name| std::mem::replace(name, "id"));
    let text = json!({ "type": "string" });
    let parameter = |name| json!({ "name": name, "in": "path", "required": true, "schema": text });
    (path.replace(&format!("{{{first}}}"), "{id}"), names.into_iter().map(parameter).collect())
}

fn operation(route: &Route, mut parameters: Vec<Value>) -> Value {
    let mut operation = Operation {
        operation_id: Some(route.id.into()),
        summary: Some(route.summary.into()),
        tags: Vec::from_iter(route.tag.map(Into::into)),
        ..Operation::default()
    };
    let mut responses = in_context(|context| {
        route.inputs.iter().for_each(|describe| describe(context, &mut operation));
        (route.output)(context, &mut operation)
    });
    responses.push((None, response("An error.", "application/json", reference::<ApiError>())));
    parameters.extend(operation.parameters.iter().map(|parameter| json!(parameter)));
    let mut operation = json!(operation);
    operation["parameters"] = parameters.into();
    for (status, response) in responses {
        operation["responses"][status.map_or("default".into(), |it| it.to_string())] =
            json!(response);
    }
    operation
}

/// The types themselves are those of the protocol crate's JSON Schema.
fn reference<T: JsonSchema>() -> Schema {
    named((!T::inline_schema()).then(T::schema_name).as_deref())
}

fn named(name: Option<&str>) -> Schema {
    match name {
        Some(name) => json_schema!({ "$ref": format!("{SCHEMAS}{name}") }),
        None => json_schema!({ "type": "object" }),
    }
}

fn media(media_type: &str, json_schema: Schema) -> (String, MediaType) {
    let schema = Some(SchemaObject { json_schema, example: None, external_docs: None });
    (media_type.into(), MediaType { schema, ..MediaType::default() })
}

fn response(description: &str, media_type: &str, schema: Schema) -> Response {
    let content = [media(media_type, schema)].into();
    Response { description: description.into(), content, ..Response::default() }
}

fn body(description: &str, content: &[(String, MediaType)]) -> RequestBody {
    let (description, content) = (Some(description.into()), content.iter().cloned().collect());
    RequestBody { description, content, ..RequestBody::default() }
}

type Responses = Vec<(Option<StatusCode>, Response)>;

fn success(media_type: &str, schema: Schema) -> Responses {
    vec![(Some(StatusCode::Code(200)), response("Done.", media_type, schema))]
}

impl OperationInput for AcceptsGzip {}
impl OperationInput for Address {}
impl OperationInput for MaybeCaller {}
impl OperationInput for Viewer {}
impl OperationInput for VisibleTable {}
impl<T> OperationInput for Path<T> {}

impl OperationInput for Bearer {
    fn operation_input(_: &mut GenContext, operation: &mut Operation) {
        operation.security = vec![[("token".into(), Vec::new())].into()];
    }
}

impl OperationInput for Caller {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        Bearer::operation_input(context, operation);
    }
}

impl OperationInput for CallerEvenIfBanned {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        Bearer::operation_input(context, operation);
    }
}

impl<T: JsonSchema> OperationInput for Query<T> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        let schema = T::json_schema(&mut context.schema);
        let parameters = parameters_from_schema(context, schema, ParamLocation::Query);
        add_parameters(context, operation, parameters);
    }
}

impl<T: JsonSchema> OperationInput for Body<T> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        let content = [media("application/json", reference::<T>())];
        set_body(context, operation, body("A missing body counts as `{}`.", &content));
    }
}

/// A request's body that is a file of entrants.
pub(super) struct Spreadsheet;

impl OperationInput for Spreadsheet {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        let binary = json_schema!({ "type": "string", "format": "binary" });
        let content = [
            media("text/csv", json_schema!({ "type": "string" })),
            media("application/octet-stream", binary),
        ];
        set_body(context, operation, body("A CSV, .xlsx or .ods file of up to 1 MiB.", &content));
    }
}

/// Every operation has the same error response, so it adds nothing.
impl OperationOutput for HttpError {
    type Inner = ();
}

impl<T: JsonSchema> OperationOutput for Json<T> {
    type Inner = T;

    fn inferred_responses(_: &mut GenContext, _: &mut Operation) -> Responses {
        success("application/json", reference::<T>())
    }
}

/// JSON that takes a while to make.
pub(super) struct Eventually<T>(PhantomData<T>);

impl<T: JsonSchema> OperationOutput for Eventually<T> {
    type Inner = T;

    fn inferred_responses(_: &mut GenContext, _: &mut Operation) -> Responses {
        let mut responses = success("application/json", reference::<T>());
        let underway = response("Under way. Ask again.", "application/json", reference::<T>());
        responses.push((Some(StatusCode::Code(202)), underway));
        responses
    }
}

pub(super) struct Csv;

impl OperationOutput for Csv {
    type Inner = ();

    fn inferred_responses(_: &mut GenContext, _: &mut Operation) -> Responses {
        success("text/csv", json_schema!({ "type": "string" }))
    }
}

pub(super) struct PlainText;

impl OperationOutput for PlainText {
    type Inner = ();

    fn inferred_responses(_: &mut GenContext, _: &mut Operation) -> Responses {
        success("text/plain", json_schema!({ "type": "string" }))
    }
}

pub(super) struct SeeOther;

impl OperationOutput for SeeOther {
    type Inner = ();

    fn inferred_responses(_: &mut GenContext, _: &mut Operation) -> Responses {
        let description = "`Location` names a page of the browser client.".into();
        vec![(Some(StatusCode::Code(303)), Response { description, ..Response::default() })]
    }
}

pub(super) struct WebSocket;

impl OperationOutput for WebSocket {
    type Inner = ();

    fn inferred_responses(_: &mut GenContext, _: &mut Operation) -> Responses {
        let description = "ClientMessage and ServerMessage follow, one a text frame.".into();
        vec![(Some(StatusCode::Code(101)), Response { description, ..Response::default() })]
    }
}
