import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, it } from "vitest";

const FILE = fileURLToPath(new URL("../../../web/app/language/trial.ts", import.meta.url)).replaceAll("\\", "/");
const HEAD = `import type { Catalogue } from "./catalogue.ts";
import { catalogue as en } from "./en.ts";
const { failure: { unknown: { game, ...unknown }, ...failure } } = en;`;

const SOUND = [
  `const a: Catalogue = { ...en, name: "오로", failure: { ...failure, unknown: { ...unknown, game: (name) => name } } };`,
  `const b: Catalogue = { ...en, campaign: { ...en.campaign, groups: ["一", "二", "三", "四", "五", "六", "七"] } };`,
];
const FAULTY = [
  "const c: Catalogue = { ...en, failure: { ...failure, unknown } };",
  `const d: Catalogue = { ...en, failure: { ...failure, unknown: { ...unknown, game: "not a function" } } };`,
  `const e: Catalogue = { ...en, campaign: { ...en.campaign, groups: ["一", "二", "三"] } };`,
  "const f: Catalogue = { ...en, campaign: { ...en.campaign, levels: {} } };",
];

it("compiles a translation with other words, and none that lacks a string at any depth", () => {
  const source = [HEAD, ...SOUND, ...FAULTY].join("\n");
  const options = { strict: true, noEmit: true, allowImportingTsExtensions: true, types: [], lib: ["lib.es2023.d.ts"] };
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name === FILE ? source : ts.sys.readFile(name));
  const program = ts.createProgram([FILE], options, host);
  const file = program.getSourceFile(FILE);
  const lineOf = ({ start }) => source.split("\n")[file.getLineAndCharacterOfPosition(start).line];
  expect(program.getSemanticDiagnostics(file).map(lineOf)).toEqual(FAULTY);
});
