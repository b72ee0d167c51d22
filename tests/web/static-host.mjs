// Serves a folder as a static host does.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { text } from "node:stream/consumers";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/**
 * Serves `folder` under `path` until `stop()` or the end of `t`. `posted` is the first POST's body.
 * Hosts differ in `index`: the folder's address "serves" index.html, or is "missing" as in a storage
 * bucket, or index.html "redirects" to it.
 */
export async function staticHost(t, folder, { path = "", index = "serves" } = {}) {
  let report;
  const posted = new Promise((resolve) => {
    report = resolve;
  });
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    if (request.method === "POST") report(await text(request));
    let file = pathname.slice(path.length);
    if (file === "/index.html" && index === "redirects") {
      return response.writeHead(308, { Location: `${path}/` }).end();
    }
    if (file === "/" && index !== "missing") file = "/index.html";
    const body = pathname.startsWith(path) && (await readFile(join(folder, file)).catch(() => {}));
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(file)] ?? "text/plain" });
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  t.after(stop);
  return { http: `http://127.0.0.1:${server.address().port}${path}`, posted, stop };
}
