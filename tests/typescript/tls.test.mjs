import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { SequenceClient } from "sequence-opponent";
import { grpcTransport } from "sequence-opponent/node";
import { emptyFolder } from "./folder.mjs";
import { Server } from "./server.mjs";

test("gRPC checks the certificate against the name, though it dials an IP address", async (t) => {
  const folder = await emptyFolder(t);
  const [cert, key] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  await promisify(execFile)("openssl", [
    ..."req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1".split(" "),
    ...["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"],
    ...["-out", cert, "-keyout", key],
  ]);
  const server = await Server.during(t, `--tls_cert_file=${cert}`, `--tls_key_file=${key}`);
  const tls = { ca: await readFile(cert) };
  const getInfo = (host) =>
    new SequenceClient(grpcTransport(`https://${host}:${server.grpcPort}`, { tls }), {
      timeoutMs: 60_000,
    }).getInfo();

  assert.equal((await getInfo("localhost")).layout.length, 100);
  await assert.rejects(getInfo("127.0.0.1"), /does not match certificate/);
});
