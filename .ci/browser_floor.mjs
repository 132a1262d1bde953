// Checks scripts and styles against the oldest browsers that we support, by MDN's data.
//
//   node .ci/browser_floor.mjs FOLDER [BUNDLES...]   lists what is too new, and then exits 1
//   node .ci/browser_floor.mjs --newer               prints the newer features, for tests to remove
//
// FOLDER's scripts are read with their types, so `list.toSorted()` is known to be an array's.
// BUNDLES are other people's minified scripts, of which only the syntax can be checked.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const require = createRequire(import.meta.url);
const data = require("@mdn/browser-compat-data");
const acorn = require("acorn");
const css = require("css-tree");

const FLOOR = { safari: "16.4", safari_ios: "16.4", chrome: "111", firefox: "121" };
// Those browsers have all of this edition's syntax.
const EDITION = 2022;
// What an older browser does without, and why that is no harm.
const HARMLESS = [
  /^(cursor|resize)\b/, // An iPad has no mouse.
  /^(content-visibility|contain-intrinsic-height)$/, // Only for speed.
  /^(text-wrap|break-after: avoid|@page)$/, // Only for neater lines and pages.
  /-webkit-inner-spin-button/, // Firefox hides its arrows for `appearance: textfield`.
  /^float: inline-end$/, // The picture then stands above its words.
  /wakeLock/i, // Called with `?.`: the projector may then sleep.
];

/** The browsers of the floor that lack a feature, or have it only under another name. */
function lacking(feature, prefix) {
  const has = ([browser, floor]) =>
    [feature.__compat.support[browser] ?? []].flat().some((each) => {
      const upTo = (version) => typeof version === "string" && !isLater(version, floor);
      const plain = !each.flags && !each.alternative_name && each.prefix === prefix;
      return plain && upTo(each.version_added) && !upTo(each.version_removed);
    });
  return feature?.__compat ? Object.entries(FLOOR).filter((each) => !has(each)) : [];
}

function isLater(version, floor) {
  return version.replace("≤", "").localeCompare(floor, "en", { numeric: true }) > 0;
}

function filesIn(path, ending) {
  const names = statSync(path).isDirectory() ? readdirSync(path, { recursive: true }) : [""];
  return names.map((name) => join(path, name)).filter((file) => file.endsWith(ending));
}

const problems = new Set();

function need(place, name, missing) {
  if (!missing.length || HARMLESS.some((pattern) => pattern.test(name))) return;
  problems.add(`${place}: ${name} is not in ${missing.map((each) => each.join(" ")).join(", ")}`);
}

function checkSyntax(file, source, options) {
  try {
    acorn.parse(source, { ecmaVersion: EDITION, sourceType: "module", ...options });
  } catch (error) {
    problems.add(`${file}: not ES${EDITION}: ${error.message}`);
  }
}

function checkScripts(files) {
  const ts = require("typescript");
  const lib = ["lib.esnext.d.ts", "lib.dom.d.ts", "lib.dom.iterable.d.ts"];
  const options = { allowJs: true, target: ts.ScriptTarget.ESNext, lib, types: [] };
  const program = ts.createProgram(files, options);
  const types = program.getTypeChecker();
  const known = { ...data.api, ...data.javascript.builtins };

  function featureAt(node) {
    const declared = types.getSymbolAtLocation(node)?.declarations?.[0];
    if (!declared || !program.isSourceFileDefaultLibrary(declared.getSourceFile())) return null;
    const reached = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
    if (!reached) return [node.text, known[node.text] ?? known.Window[node.text]];
    const holder = node.parent.expression;
    const type = types.getApparentType(types.getNonNullableType(types.getTypeAtLocation(holder)));
    // MDN files a member under the class that has it; TypeScript, often under a mixin.
    const owners = [holder.getText(), declared.parent.name?.text, type.symbol?.name];
    for (const each of owners) {
      const owner = each?.replace(/^Readonly|Constructor$|Object(?<=.{7})$/, "");
      const isStatic = holder.getText() === owner;
      const feature = (isStatic && known[owner]?.[`${node.text}_static`]) || known[owner]?.[node.text];
      if (feature?.__compat) return [`${owner}.${node.text}`, feature];
    }
    return null;
  }

  for (const source of files.map((file) => program.getSourceFile(file))) {
    if (source.isDeclarationFile) continue;
    checkSyntax(source.fileName, source.text);
    const visit = (node) => {
      const [name, feature] = (ts.isIdentifier(node) && featureAt(node)) || [];
      const { line } = source.getLineAndCharacterOfPosition(node.getStart());
      need(`${source.fileName}:${line + 1}`, name, lacking(feature));
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
}

function checkStyles(file) {
  const { properties, selectors, types, "at-rules": atRules } = data.css;
  const functions = { ...types.color, ...types.gradient, ...types["basic-shape"], ...types };
  const tree = css.parse(readFileSync(file, "utf8"), { positions: true, parseCustomProperty: true });
  css.walk(tree, function (node) {
    const check = (name, missing) => need(`${file}:${node.loc.start.line}`, name, missing);
    if (node.type === "Declaration" && this.block) {
      const name = node.property.replace(/^-webkit-/, "");
      const twin = this.block.children.some((each) => each.property === `-webkit-${name}`);
      const prefixed = lacking(properties[name], "-webkit-").map(([browser]) => browser);
      const missing = lacking(properties[name]);
      check(name, twin ? missing.filter(([browser]) => prefixed.includes(browser)) : missing);
    } else if (node.type === "Identifier" && this.declaration) {
      const { property } = this.declaration;
      const whole = lacking(properties[property]).length;
      if (!whole) check(`${property}: ${node.name}`, lacking(properties[property]?.[node.name]));
    } else if (node.type === "Function") check(`${node.name}()`, lacking(functions[node.name]));
    else if (node.type === "Dimension") check(node.unit, lacking(types.length[node.unit]));
    else if (node.type === "Atrule") check(`@${node.name}`, lacking(atRules[node.name]));
    else if (node.type.startsWith("Pseudo")) check(`:${node.name}`, lacking(selectors[node.name]));
    // A nested rule that does not start with & is left unparsed.
    else if (this.rule && ["Rule", "Raw"].includes(node.type) && !this.declaration) {
      check("nesting", lacking(selectors.nesting));
    }
  });
}

/** Each class and member that Safari gained after the floor, as `[class, MDN's key?]`. */
function newerFeatures() {
  const isNewer = (feature) => lacking(feature).some(([browser]) => browser === "safari");
  return Object.entries({ ...data.api, ...data.javascript.builtins }).flatMap(([name, feature]) => {
    if (isNewer(feature)) return [[name]];
    return Object.keys(feature).flatMap((key) => (isNewer(feature[key]) ? [[name, key]] : []));
  });
}

const [folder, ...bundles] = process.argv.slice(2);
if (folder === "--newer") console.log(JSON.stringify(newerFeatures()));
else {
  checkScripts([...filesIn(folder, ".js"), ...filesIn(folder, ".d.ts")]);
  filesIn(folder, ".css").forEach(checkStyles);
  for (const file of bundles.flatMap((each) => [...filesIn(each, ".js"), ...filesIn(each, ".mjs")])) {
    checkSyntax(file, readFileSync(file, "utf8"), { sourceType: "script", allowImportExportEverywhere: true });
  }
  for (const problem of problems) console.log(problem);
  process.exitCode = problems.size ? 1 : 0;
}
