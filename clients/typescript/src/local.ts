import type { Interceptor, Transport } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { Engine } from "./engine.js";
import { checkOptions } from "./options.js";

export interface LocalOptions {
  interceptors?: Interceptor[];
}

/** All transports share it, as it keeps nothing between calls. */
let loading: Promise<Engine> | undefined;

/**
 * A transport to the engine itself, as WebAssembly: no server and no network. The engine loads at
 * the first call, and then answers on the calling thread.
 */
export function localTransport(options: LocalOptions = {}): Transport {
  checkOptions(options, ["interceptors"]);
  return createConnectTransport({
    baseUrl: "local:",
    interceptors: options.interceptors ?? [],
    fetch: answer,
  });
}

/** Stands in for `fetch`, so that Connect reads replies and errors just as it reads the server's. */
async function answer(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  try {
    loading ??= Engine.load();
    const engine = await loading;
    init?.signal?.throwIfAborted();
    const method = String(url).replace("local:/", "");
    const { code, reply } = engine.call(method, init?.body as Uint8Array);
    const headers = { "Content-Type": "application/json" };
    return new Response(reply, { status: code === 0 ? 200 : 400, headers });
  } catch (error) {
    // A failed load is tried again, and an engine that has trapped is not trusted.
    if (!init?.signal?.aborted) loading = undefined;
    throw error;
  }
}
