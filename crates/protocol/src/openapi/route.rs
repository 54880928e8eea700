//! The description of one route.

use schemars::JsonSchema;
use serde_json::{Value, json};

use crate::error::ApiError;

pub(super) struct Route {
    pub(super) method: &'static str,
    pub(super) path: &'static str,
    pub(super) operation: Value,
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
        Self { method, path, operation }
    }

    pub(super) fn needs_token(mut self) -> Self {
        self.operation["security"] = json!([{ "token": [] }]);
        self
    }

    pub(super) fn reads<Query: JsonSchema>(mut self, schemas: &Value) -> Self {
        let fields =
            schemas[&*Query::schema_name()]["properties"].as_object().into_iter().flatten();
        if let Some(parameters) = self.operation["parameters"].as_array_mut() {
            let parameter =
                |(name, schema)| json!({ "name": name, "in": "query", "schema": schema });
            parameters.extend(fields.map(parameter));
        }
        self
    }

    pub(super) fn takes<Body: JsonSchema>(mut self) -> Self {
        self.operation["requestBody"] = body("No body is the same as `{}`.", named::<Body>());
        self
    }

    pub(super) fn gives<Answer: JsonSchema>(mut self) -> Self {
        self.operation["responses"]["200"] = body("Done.", named::<Answer>());
        self
    }

    pub(super) fn gives_object(mut self) -> Self {
        self.operation["responses"]["200"] = body("Done.", json!({ "type": "object" }));
        self
    }
}

fn named<T: JsonSchema>() -> Value {
    json!({ "$ref": format!("#/components/schemas/{}", T::schema_name()) })
}

fn body(description: &str, schema: Value) -> Value {
    json!({ "description": description, "content": { "application/json": { "schema": schema } } })
}
