import { readdirSync } from "node:fs";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import hooks from "eslint-plugin-react-hooks";
import typescript from "typescript-eslint";

/** The folders of `src`. Each may import only from those before it. */
const LAYERS = `styles language wire ui art board story play help terms slow account mail moderation
  saved ratings match tournament season display lobby study table learn`.split(/\s+/);

for (const entry of readdirSync(new URL("src", import.meta.url), { withFileTypes: true }))
  if (entry.isDirectory() && !LAYERS.includes(entry.name))
    throw new Error(`Give src/${entry.name} a place in LAYERS.`);

const layered = LAYERS.map((layer, index) => {
  const later = LAYERS.slice(index + 1).map((folder) => `../${folder}/*`);
  return {
    files: [`src/${layer}/**/*.{ts,tsx}`],
    rules: { "no-restricted-imports": ["error", { patterns: [...later, "../main", "../routes"] }] },
  };
});

const SPOKEN = "JSXAttribute[name.name=/^(aria-label|alt|title|placeholder|label|empty|action)$/]";
const WORD = "/[A-Za-z]{2}/";
const CAPITALISED = "/(^|[^\\w-])[A-Z][a-z]+\\b/";

/** The text under `parent` that would be shown as it is, also after `?` or `&&`. */
const shownIn = (parent) =>
  ["", " > ConditionalExpression", " > LogicalExpression"].flatMap((between) => [
    `${parent}${between} > Literal[value=${WORD}]`,
    `${parent}${between} > TemplateLiteral > TemplateElement[value.raw=${WORD}]`,
  ]);

const literalText = [
  `JSXText[value=/[A-Za-z]/]`,
  ...shownIn(":matches(JSXElement, JSXFragment) > JSXExpressionContainer"),
  ...shownIn(`${SPOKEN} > JSXExpressionContainer`),
  `${SPOKEN} > Literal[value=${WORD}]`,
  // Anywhere else a capital gives a text away, unless it is the name of a key.
  `Literal[value=${CAPITALISED}]:not([value=/^(Enter|Escape|Backspace)$/])`,
  `TemplateElement[value.raw=${CAPITALISED}]:not([value.raw="Bearer "])`,
].map((selector) => ({ selector, message: "Put this text in locales/, and ask for it with t()." }));

const earlyMessage = {
  selector: "CallExpression[callee.name=/^(t|rich|noun|optional)$/]:not(:function *)",
  message: "The language can change, so ask for a message inside a function.",
};

export default typescript.config(
  { ignores: ["dist", "test-results", "src/wire/schema.d.ts", "*.js"] },
  js.configs.recommended,
  typescript.configs.recommendedTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { "react-hooks": hooks },
    rules: {
      "react-hooks/rules-of-hooks": "error",
      "react-hooks/exhaustive-deps": "error",
      "@typescript-eslint/explicit-module-boundary-types": "error",
    },
  },
  {
    // The oldest browsers are in package.json. `lib` in tsconfig.json holds the language to them.
    ...compat.configs["flat/recommended"],
    files: ["src/**"],
    settings: { lintAllEsApis: true },
  },
  {
    files: ["src/**"],
    rules: { "no-restricted-syntax": ["error", ...literalText, earlyMessage] },
  },
  layered,
);
