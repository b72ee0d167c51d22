// Programs depend on every name in released.txt, so that list may only grow.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { typeChecked } from "./compiler.mjs";
import { ROOT } from "./server.mjs";

const PACKAGE = join(ROOT, "clients/typescript");
const { Alias, Class, Enum, Interface, Module, Type, Value } = ts.SymbolFlags;

/** Lines such as `. value SequenceClient` and `. member SequenceClient.playTurn`. */
async function namesOf(program, entry, files) {
  const declarations = join(PACKAGE, files.types);
  const checker = program.getTypeChecker();
  const names = [];
  const add = (kind, name) => names.push(`${entry} ${kind} ${name}`);
  const visit = (module, loaded, prefix) => {
    for (const exported of checker.getExportsOfModule(module)) {
      const name = prefix + exported.name;
      const symbol = exported.flags & Alias ? checker.getAliasedSymbol(exported) : exported;
      if (symbol.flags & Value && exported.name in loaded) add("value", name);
      if (symbol.flags & Type) add("type", name);
      if (symbol.flags & Module) visit(symbol, loaded[exported.name], `${name}.`);
      // The fields of messages are held by the check of the protos.
      if (!(symbol.flags & (Class | Interface | Enum))) continue;
      for (const member of (symbol.flags & Enum ? symbol.exports : symbol.members).keys()) {
        const isTypeParameter = symbol.members?.get(member).flags & ts.SymbolFlags.TypeParameter;
        if (!member.startsWith("__") && !isTypeParameter) add("member", `${name}.${member}`);
      }
    }
  };
  const module = checker.getSymbolAtLocation(program.getSourceFile(declarations));
  visit(module, await import(join(PACKAGE, files.default)), "");
  return names;
}

test("every released export is still there, and a program of that time compiles", async () => {
  const { exports } = JSON.parse(readFileSync(join(PACKAGE, "package.json"), "utf8"));
  const caller = join(ROOT, "tests/typescript/released-caller.ts");
  const program = typeChecked(
    caller,
    ...Object.values(exports).map(({ types }) => join(PACKAGE, types)),
  );
  const entries = Object.entries(exports).map(([entry, files]) => namesOf(program, entry, files));
  const present = new Set((await Promise.all(entries)).flat());
  const released = readFileSync(new URL("released.txt", import.meta.url), "utf8")
    .trim()
    .split("\n");
  assert.ok(released.includes(". member SequenceClient.playTurn"));
  assert.deepEqual(
    released.filter((name) => !present.has(name)),
    [],
  );
});
