// ESLint rules that hold our CSS and JavaScript to the floor in package.json, by MDN's compatibility data.
// The published plug-ins pass CSS functions such as light-dark(), missing prefixes, and methods of untyped values.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
/** @type {import("@mdn/browser-compat-data").CompatData} */
const { api, css, javascript } = require("@mdn/browser-compat-data");
const { floor } = require("../../package.json");

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */
/** @typedef {import("@mdn/browser-compat-data").SimpleSupportStatement} Way */
/** @typedef {any} Node of either language's tree, whose kind a rule's selector settles */
/** @typedef {{ options: { harmless?: string[] }[], sourceCode: any, report: (problem: any) => void }} Context */
/** @typedef {Record<string, (node: Node) => unknown>} Visitor */

/** @type {(feature: Feature | undefined, prefixes?: string[]) => string[]} the browsers whose floor lacks it */
function lacking(feature, prefixes = []) {
  if (!feature?.__compat) return [];
  const support = /** @type {Record<string, Way | Way[]>} */ (feature.__compat.support);
  const counts = (/** @type {Way} */ way) => !way.flags && !way.alternative_name && (!way.prefix || prefixes.includes(way.prefix));
  const since = (/** @type {Way} */ way) => parseFloat(String(way.version_added).replace("≤", ""));
  return Object.entries(floor)
    .filter(([browser, version]) => ![support[browser]].flat().some((way) => counts(way) && since(way) <= version))
    .map(([browser, version]) => `${browser} ${version}`);
}

/** @type {(tree: Feature, depth: number) => [string, Feature][]} */
function below(tree, depth) {
  const features = /** @type {[string, Feature][]} */ (Object.entries(tree)).filter(([name]) => name !== "__compat");
  return depth > 1 ? features.concat(features.flatMap(([, feature]) => below(feature, depth - 1))) : features;
}

/**
 * Where only the name is known, it passes if anything of that name does.
 * @type {(features: [string, Feature][], name: string) => string[]}
 */
function lackingByName(features, name) {
  const lacks = features.filter(([each, feature]) => each === name && feature.__compat).map(([, feature]) => lacking(feature));
  return lacks.sort((one, other) => one.length - other.length)[0] ?? [];
}

/** @type {(context: Context) => (node: Node, name: string, browsers: string[]) => void} */
function reporter(context) {
  const harmless = context.options[0]?.harmless ?? [];
  return (node, name, browsers) => {
    if (browsers.length && !harmless.includes(name.split(": ")[0]))
      context.report({ loc: node.loc, message: `${name} is missing in ${browsers.join(", ")}` });
  };
}

const TYPES = below(css.types, 3);
const isPrefixed = (/** @type {string} */ name) => name.startsWith("-"); // meant for one engine, or a custom property

/** @type {(context: Context) => Visitor} */
function checkCss(context) {
  const report = reporter(context);
  /** @type {(node: Node, type: string) => Node} */
  const around = (node, type) => context.sourceCode.getAncestors(node).findLast((/** @type {Node} */ each) => each.type === type);
  const prefixesBeside = (/** @type {Node} */ declaration) =>
    ["-webkit-", "-moz-"].filter((prefix) => around(declaration, "Block")?.children.some((/** @type {Node} */ each) => each.property === prefix + declaration.property));
  return {
    Declaration: (node) => isPrefixed(node.property) || report(node, node.property, lacking(css.properties[node.property], prefixesBeside(node))),
    "Declaration Identifier"(node) {
      const { property } = around(node, "Declaration");
      if (isPrefixed(property) || lacking(css.properties[property]).length) return; // the property's own check covers it
      report(node, `${property}: ${node.name}`, lacking(css.properties[property]?.[node.name]));
    },
    Function: (node) => report(node, `${node.name}()`, lackingByName(TYPES, node.name)),
    Raw(node) {
      // The parser leaves the value of a custom property as text.
      for (const [, name] of node.value.matchAll(/([\w-]+)\(/g)) report(node, `${name}()`, lackingByName(TYPES, name));
    },
    "Function > Identifier[name=from]": (node) => report(node, "a relative colour", lacking(css.types.color.rgb.relative_syntax)),
    Dimension: (node) => report(node, node.unit, lacking(css.types.length[node.unit])),
    "PseudoClassSelector, PseudoElementSelector": (node) => isPrefixed(node.name) || report(node, `:${node.name}`, lacking(css.selectors[node.name])),
    "Rule Rule, Rule Atrule": (node) => report(node, "nesting", lacking(css.selectors.nesting)),
    Atrule: (node) => report(node, `@${node.name}`, lacking(css["at-rules"][node.name])),
    Feature: (node) => report(node, `(${node.name})`, lacking(css["at-rules"].media[node.name])),
  };
}

/** @type {Record<string, Feature>} */
const GLOBALS = { ...api.Window, ...api, ...javascript.builtins };
const MEMBERS = [api, javascript.builtins].flatMap(Object.values).flatMap((owner) => below(owner, 1));
const ITERATING = ["keys", "values", "entries"];

/**
 * The feature that `Owner.name`, `navigator.name` or `list.keys().name` must be.
 * @type {(node: Node) => Feature | undefined}
 */
function knownMember({ object, property: { name } }) {
  if (object.type === "CallExpression" && !object.arguments.length && ITERATING.includes(object.callee.property?.name))
    return javascript.builtins.Iterator[name];
  if (object.name === "window") return GLOBALS[name];
  if (object.name === "navigator") return api.Navigator[name];
  if (object.name === "document") return api.Document[name];
  return api[object.name]?.[`${name}_static`] ?? javascript.builtins[object.name]?.[name];
}

/** @type {(context: Context) => Visitor} */
function checkJavaScript(context) {
  const report = reporter(context);
  return {
    "MemberExpression[computed=false][property.type=Identifier]"(node) {
      if (node.parent.optional && [node.parent.object, node.parent.callee].includes(node)) return; // `?.` allows for its absence
      const { name } = node.property, known = knownMember(node);
      // A value of unknown type may be our own, with any field; only its methods are taken for the browser's.
      if (known || node.parent.callee === node) report(node.property, name, known ? lacking(known) : lackingByName(MEMBERS, name));
    },
    Program(node) {
      for (const { identifier } of context.sourceCode.getScope(node).through) report(identifier, identifier.name, lacking(GLOBALS[identifier.name]));
    },
  };
}

export default {
  rules: {
    css: { meta: { schema: false }, create: checkCss },
    javascript: { meta: { schema: false }, create: checkJavaScript },
  },
};
