// What the WebAssembly module costs beside the native library. scripts/bench-wasm runs it.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const CHOOSE_MOVE = "sequence.v1.OpponentService/ChooseMove";
const DIST = new URL("../../clients/typescript/dist/", import.meta.url);
const ROUNDS = 7;
const CALLS = 10_000;
const [load, replay] = process.argv.slice(2);

/**
 * @param {string} what
 * @param {number} figure
 * @param {number} bound
 */
function report(what, figure, bound) {
  const within = figure < bound;
  console.log(`${what}: ${figure.toFixed(2)} (${within ? "under" : "NOT UNDER"} ${bound})`);
  if (!within) process.exitCode = 1;
}

const imported = performance.now();
const { SequenceClient } = await import(new URL("index.js", DIST));
const { localTransport } = await import(new URL("local.js", DIST));
await new SequenceClient(localTransport()).chooseMove({ position: { hand: ["7H", "QS"] } });
report("from the import to the first move, ms", performance.now() - imported, 300);
report(
  "the engine gzipped, KB",
  gzipSync(readFileSync(new URL("engine/module-text.js", DIST))).length / 1000,
  463,
);

const { Engine } = await import(new URL("engine/instance.js", DIST));
const { loadModule } = await import(new URL("engine/module-text.js", DIST));
const engine = await Engine.start(await loadModule());

/**
 * @param {string} level
 * @returns {string[]} Requests from the middle of games.
 */
function requestsAt(level) {
  return execFileSync(load, ["--print_requests", `--level=${level}`], { encoding: "utf8" })
    .trim()
    .split("\n");
}

/**
 * @param {string[]} requests
 * @param {number} calls
 * @returns {number} Milliseconds.
 */
function timeModule(requests, calls) {
  const bodies = requests.map((request) => Buffer.from(request));
  const start = performance.now();
  for (let call = 0; call < calls; call++) {
    const { code, reply } = engine.call(CHOOSE_MOVE, bodies[call % bodies.length]);
    if (code !== 0) throw new Error(reply);
  }
  return performance.now() - start;
}

/**
 * @param {string[]} requests
 * @param {number} calls
 * @returns {number} Milliseconds, the start of the program included.
 */
function timeNative(requests, calls) {
  const lines = Array.from({ length: calls }, (_, call) => requests[call % requests.length]);
  const input = lines.map((request) => `${CHOOSE_MOVE}\n${request}\n`).join("");
  const start = performance.now();
  execFileSync(replay, { input, stdio: ["pipe", "ignore", "inherit"] });
  return performance.now() - start;
}

for (const level of ["medium", "hard"]) {
  const requests = requestsAt(level);
  const rounds = Array.from({ length: ROUNDS }, () => [
    timeModule(requests, CALLS),
    timeNative(requests, CALLS) - timeNative(requests, 1),
  ]);
  const [module, native] = [0, 1].map((side) => Math.min(...rounds.map((round) => round[side])));
  report(`a ${level} move, times the native library's`, module / native, 3);
}

const before = engine.memoryBytes;
timeModule(requestsAt("hard"), 1_000_000);
report(`growth of ${before} bytes of memory in a million calls`, engine.memoryBytes - before, 1);
