import { createRequire } from "node:module";
import { defineConfig, type Plugin } from "vite";
import { languages } from "./locales.ts";
import manifest from "./package.json" with { type: "json" };
import { ART } from "./src/art/table.ts";

interface IconSet {
  icons: Record<string, { body: string } | undefined>;
}

/** Serves `virtual:icons`: the outline of each icon that the art table names, and of no other. */
function icons(): Plugin {
  const id = "virtual:icons";
  return {
    name: "icons",
    resolveId: (source) => (source === id ? `\0${id}` : undefined),
    load(source) {
      if (source !== `\0${id}`) return;
      const set = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as IconSet;
      const names = Object.values(ART).flatMap((art) => art?.icon ?? []);
      const outlines = names.map((name) => {
        const body = set.icons[name]?.body ?? this.error(`game-icons has no icon "${name}"`);
        return [name, [...body.matchAll(/ d="([^"]+)"/g)].map((path) => path[1])];
      });
      return `export default ${JSON.stringify(Object.fromEntries(outlines))}`;
    },
  };
}

/** Runs `prefetch.ts` as soon as it arrives. Vite would merge a second script tag into the first. */
function prefetch(): Plugin {
  return {
    name: "prefetch",
    transformIndexHtml(_, { path, bundle = {} }) {
      const chunk = Object.values(bundle).find(({ name }) => name === "prefetch");
      if (path !== "/index.html" || !chunk) return;
      const attrs = { type: "module", async: true, crossorigin: true, src: `/${chunk.fileName}` };
      return [{ tag: "script", attrs, injectTo: "head" }];
    },
  };
}

const proxy = { "/api": { target: process.env.TWISTER_URL ?? "http://127.0.0.1:8080", ws: true } };

const target = manifest.browserslist.map((oldest) => oldest.replace(" >= ", ""));

export default defineConfig({
  plugins: [icons(), languages(), prefetch()],
  // The content security policy admits no `data:` address.
  build: {
    target,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
    rolldownOptions: { input: ["index.html", "display.html", "src/prefetch.ts"] },
  },
  server: { proxy },
});
