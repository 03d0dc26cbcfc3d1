/** What the npm package has besides the site: its command, its types and the element's manifest. */

import { readFileSync } from "node:fs";
import ts from "typescript";
import { script } from "./bundle";
import type { Site } from "./site";

/** It holds only types, so it is its own declaration file. */
const API = "www/element/api.ts";

function membersOf(source: ts.SourceFile, name: string): ts.TypeElement[] {
  const found = source.statements
    .filter(ts.isInterfaceDeclaration)
    .find((it) => it.name.text === name);
  if (!found) throw new Error(`${API} has no interface ${name}`);
  return [...found.members];
}

function describe(member: ts.TypeElement): object {
  const name = (member.name as ts.Identifier).text;
  const comment = ts.getJSDocCommentsAndTags(member)[0]?.comment;
  const typeOf = (node: { type?: ts.TypeNode }): object => ({
    type: { text: node.type?.getText() },
  });
  const common = { name, description: ts.getTextOfJSDocComment(comment) };
  if (!ts.isMethodSignature(member))
    return { ...common, ...typeOf(member as ts.PropertySignature) };
  const parameters = member.parameters.map((it) => ({
    name: it.name.getText(),
    optional: Boolean(it.questionToken),
    ...typeOf(it),
  }));
  return { ...common, kind: "method", parameters, return: typeOf(member) };
}

function elementManifest(api: string): object {
  const source = ts.createSourceFile(API, api, ts.ScriptTarget.Latest, true);
  const styling = JSON.parse(readFileSync("www/package/styling.json", "utf8")) as Record<
    string,
    object
  >;
  const listed = Object.entries(styling).map(([kind, entries]): [string, object[]] => [
    kind,
    Object.entries(entries).map(([name, description]: [string, unknown]) => ({
      name,
      description,
    })),
  ]);
  const path = "dist/peg-solitaire.js";
  const declaration = {
    kind: "class",
    name: "PegSolitaireElement",
    customElement: true,
    tagName: "peg-solitaire",
    attributes: membersOf(source, "PegSolitaireAttributes").map(describe),
    events: membersOf(source, "PegSolitaireEventMap").map(describe),
    members: membersOf(source, "PegSolitaireElement").map((it) => ({
      kind: "field",
      ...describe(it),
    })),
    ...Object.fromEntries(listed),
  };
  const exports = [
    {
      kind: "custom-element-definition",
      name: declaration.tagName,
      declaration: { name: declaration.name, module: path },
    },
  ];
  return {
    schemaVersion: "2.1.0",
    modules: [{ kind: "javascript-module", path, declarations: [declaration], exports }],
  };
}

export async function addPackageFiles(site: Site): Promise<void> {
  const api = readFileSync(API, "utf8");
  const command = await script("www/bin/serve.ts", {
    platform: "node",
    format: "esm",
    target: "node20",
  });
  const files = {
    "serve.mjs": `#!/usr/bin/env node\n${command}\n`,
    "peg-solitaire.d.ts": api,
    "react.d.ts": readFileSync("www/package/react.d.ts"),
    "custom-elements.json": JSON.stringify(elementManifest(api), null, 2),
  };
  for (const [path, contents] of Object.entries(files))
    site.add(path, contents, { offline: false });
}
