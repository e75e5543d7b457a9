// Builds the page into the Python package, or into the folder that is given.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const outdir = process.argv[2] ?? "../src/jounce/static";

// Every browser that runs the page reads WOFF2.
const onlyWoff2 = {
  name: "only-woff2",
  setup(bundler) {
    bundler.onLoad({ filter: /katex\.css$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replaceAll(/,\s*url\([^)]+\.(woff|ttf)\) format\("\w+"\)/g, ""),
      loader: "css",
    }));
  },
};

function notice(name) {
  const { version, license } = JSON.parse(readFileSync(`node_modules/${name}/package.json`, "utf8"));
  // The Mozilla license asks that users be told where the source is.
  const source = license === "MPL-2.0" ? `, unchanged. Source: https://www.npmjs.com/package/${name}` : "";
  return `${name} ${version}${source}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8").trim()}\n`;
}

rmSync(outdir, { recursive: true, force: true });
cpSync("public", outdir, { recursive: true });
const common = { outdir, bundle: true, minify: true, target: "es2023", legalComments: "none" };
// A notebook's player can fetch nothing, so it is one script, and one style sheet with its font inside.
await build({
  ...common,
  entryPoints: ["src/motion/player.tsx", "src/styles/player.css"],
  entryNames: "[name]",
  loader: { ".woff2": "dataurl" },
});
const { metafile } = await build({
  ...common,
  entryPoints: { studio: "src/main.tsx", video: "src/motion/headless.ts", style: "src/styles/index.css" },
  splitting: true,
  format: "esm",
  loader: { ".woff2": "file" },
  assetNames: "fonts/[name]",
  metafile: true,
  plugins: [onlyWoff2],
});

const packages = Object.keys(metafile.inputs).map(
  (path) => path.match(/node_modules\/((@[^/]+\/)?[^/]+)/)?.[1],
);
const notices = [...new Set(packages.filter(Boolean))].sort().map(notice);
const heading = "The Studio's page includes these libraries and fonts.\n";
writeFileSync(
  `${outdir}/NOTICES.txt`,
  [heading, ...notices].join(`\n${"-".repeat(79)}\n\n`).replaceAll("\r", ""),
);
