import assert from "node:assert/strict";
import ts from "typescript";

const OPTIONS = {
  strict: true,
  skipLibCheck: true,
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2022,
  types: [],
};

/** The program of these files, which must have no type error. */
export function typeChecked(...files) {
  const program = ts.createProgram(files, OPTIONS);
  const errors = ts.getPreEmitDiagnostics(program);
  assert.equal(ts.formatDiagnostics(errors, ts.createCompilerHost(OPTIONS)), "");
  return program;
}
