// Starts the real server for a test.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const BINARY = process.env.SEQUENCE_SERVER ?? `${ROOT}build/dev/sequence-server`;

export class Server {
  httpPort = 0;
  grpcPort = 0;
  #flags;
  #process;

  constructor(...flags) {
    this.#flags = flags;
  }

  /** A server that stops when the test `t` ends. */
  static async during(t, ...flags) {
    const server = new Server(...flags);
    t.after(() => server.stop());
    await server.start();
    return server;
  }

  get http() {
    return `http://127.0.0.1:${this.httpPort}`;
  }

  get grpc() {
    return `127.0.0.1:${this.grpcPort}`;
  }

  /** On free ports the first time, and on the same ones after that. */
  async start() {
    const ports = [`--http_port=${this.httpPort}`, `--grpc_port=${this.grpcPort}`];
    this.#process = spawn(BINARY, [...ports, "--log_level=error", ...this.#flags], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    await once(this.#process, "spawn");
    for await (const line of createInterface({ input: this.#process.stdout })) {
      const match = /grpc_port=(\d+) http_port=(\d+)/.exec(line);
      if (!match) continue;
      [this.grpcPort, this.httpPort] = match.slice(1).map(Number);
      this.#process.stdout.resume();
      return;
    }
    throw new Error(`${BINARY} ended before it listened`);
  }

  /** Without warning, as in a crash. */
  async stop() {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }

  /** Runs `body` while the server accepts connections and answers nothing. */
  async whileFrozen(body) {
    this.#process.kill("SIGSTOP");
    try {
      await body();
    } finally {
      this.#process.kill("SIGCONT");
    }
  }

  /** How many calls of a method the server has answered. */
  async answered(method) {
    const metrics = await (await fetch(`${this.http}/metrics`)).text();
    return metrics
      .split("\n")
      .filter(
        (line) => line.startsWith("grpc_server_handled_total") && line.includes(`"${method}"`),
      )
      .reduce((sum, line) => sum + Number(line.split(" ").at(-1)), 0);
  }
}
