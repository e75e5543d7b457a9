// Writes the server's message types and analyses to src/api/wire.ts, or to the file that is given.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const python = process.platform === "win32" ? "../.venv/Scripts/python" : "../.venv/bin/python";
// With its title, each property would become a type of its own.
const untitled = (key, value) => (key === "title" && typeof value === "string" ? undefined : value);
const { schema, analyses } = JSON.parse(
  execFileSync(python, ["-m", "jounce.studio.wire"], { encoding: "utf8" }),
  untitled,
);

// The generator reads tuples in their older spelling.
const respelled = (_key, value) => (value?.prefixItems ? { ...value, items: value.prefixItems } : value);
const types = await compile(JSON.parse(JSON.stringify(schema, respelled)), "Api", {
  bannerComment: "// Generated from src/jounce/studio/wire by `npm run types`. Do not edit.",
  maxItems: 2,
  style: { printWidth: 110 },
});
const registry = `export const ANALYSES = ${JSON.stringify(analyses, null, 2)} as const;\n`;
writeFileSync(process.argv[2] ?? "src/api/wire.ts", `${types}\n${registry}`);
