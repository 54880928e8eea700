//! The description of one route.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

use crate::error::ApiError;

/// Adds a type to a generator.
type Describe = fn(&mut SchemaGenerator) -> Schema;

pub(super) struct Route {
    pub(super) method: &'static str,
    pub(super) path: &'static str,
    pub(super) operation: Value,
    query: Option<Cow<'static, str>>,
    written: Vec<Describe>,
    read: Vec<Describe>,
}

impl Route {
    pub(super) fn new(method: &'static str, path: &'static str, id: &str, summary: &str) -> Self {
        let names = path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'));
        let parameter = |name: &str| json!({ "name": name, "in": "path", "required": true, "schema": { "type": "string" } });
        let operation = json!({
            "operationId": id,
            "summary": summary,
            "parameters": Vec::from_iter(names.map(parameter)),
            "responses": { "default": body("An error.", named::<ApiError>()) },
        });
        let written: Vec<Describe> = vec![SchemaGenerator::subschema_for::<ApiError>];
        Self { method, path, operation, query: None, written, read: Vec::new() }
    }

    pub(super) fn needs_token(mut self) -> Self {
        self.operation["security"] = json!([{ "token": [] }]);
        self
    }

    pub(super) fn reads<Query: JsonSchema>(mut self) -> Self {
        self.query = Some(Query::schema_name());
        self.read.push(SchemaGenerator::subschema_for::<Query>);
        self
    }

    pub(super) fn takes<Body: JsonSchema>(mut self) -> Self {
        self.operation["requestBody"] = body("A missing body counts as `{}`.", named::<Body>());
        self.read.push(SchemaGenerator::subschema_for::<Body>);
        self
    }

    pub(super) fn gives<Answer: JsonSchema>(mut self) -> Self {
        self.operation["responses"]["200"] = body("Done.", named::<Answer>());
        self.written.push(SchemaGenerator::subschema_for::<Answer>);
        self
    }

    pub(super) fn gives_object(mut self) -> Self {
        self.operation["responses"]["200"] = body("Done.", json!({ "type": "object" }));
        self
    }

    /// Adds the types that a server writes on this route, and those that it reads.
    pub(super) fn describe(&self, written: &mut SchemaGenerator, read: &mut SchemaGenerator) {
        for describe in &self.written {
            describe(written);
        }
        for describe in &self.read {
            describe(read);
        }
    }

    /// The operation, with a parameter for each field of its query.
    pub(super) fn into_operation(mut self, schemas: &Map<String, Value>) -> Value {
        let fields = self.query.and_then(|name| schemas.get(&*name)?["properties"].as_object());
        if let Some(parameters) = self.operation["parameters"].as_array_mut() {
            let parameter =
                |(name, schema)| json!({ "name": name, "in": "query", "schema": schema });
            parameters.extend(fields.into_iter().flatten().map(parameter));
        }
        self.operation
    }
}

fn named<T: JsonSchema>() -> Value {
    json!({ "$ref": format!("#/components/schemas/{}", T::schema_name()) })
}

fn body(description: &str, schema: Value) -> Value {
    json!({ "description": description, "content": { "application/json": { "schema": schema } } })
}
