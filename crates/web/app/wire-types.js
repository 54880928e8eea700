// Writes the TypeScript types of the protocol's JSON Schema.
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

/** The generator ignores or copies a `$ref` that has other keywords beside it. */
function isolateReference(_key, node) {
  if (!node?.$ref) return node;
  const { $ref, properties, required } = node;
  return properties ? { allOf: [{ $ref }, { type: "object", properties, required }] } : { $ref };
}

const text = readFileSync("../../../docs/protocol.schema.json", "utf8");
const { $defs } = JSON.parse(text, isolateReference);
const everything = {
  anyOf: Object.keys($defs).map((name) => ({ $ref: `#/$defs/${name}` })),
  $defs,
};
writeFileSync(
  "src/wire/schema.d.ts",
  await compile(everything, "Wire", { additionalProperties: false }),
);
