// The gRPC transport, which needs Node. Import it from "sequence-opponent/node".

import { lookup } from "node:dns/promises";
import type { SecureClientSessionOptions } from "node:http2";
import { Code, ConnectError, type Interceptor, type Transport } from "@connectrpc/connect";
import { createGrpcTransport } from "@connectrpc/connect-node";
import { type Addresses, urlsOf } from "./address.js";
import { roundRobin } from "./balancer.js";
import { checkOptions } from "./options.js";

/** How long a name's addresses are trusted, and so how soon a new replica gets calls. */
const LOOKUP_MS = 5000;

export interface GrpcOptions {
  /** For an `https://` address: a private authority, or a client certificate. */
  tls?: Pick<SecureClientSessionOptions, "ca" | "cert" | "key" | "servername">;
  interceptors?: Interceptor[];
}

/**
 * The transport to the server's gRPC port. Calls go in turn to every IP address of every name,
 * which is what a headless Kubernetes Service needs.
 */
export function grpcTransport(addresses: Addresses, options: GrpcOptions = {}): Transport {
  checkOptions(options, ["tls", "interceptors"]);
  const names = urlsOf(addresses).map((url) => replicasBehind(url, options));
  return roundRobin(async () => (await Promise.all(names.map((replicas) => replicas()))).flat());
}

function replicasBehind(url: URL, options: GrpcOptions): () => Promise<Transport[]> {
  let replicas = new Map<string, Transport>();
  let latest: Promise<void> | undefined;
  let expires = 0;

  const connect = (host: string) =>
    createGrpcTransport({
      baseUrl: url.href,
      // The name in the URL still serves for TLS and the authority header.
      nodeOptions: { ...options.tls, host },
      interceptors: [...(options.interceptors ?? []), lostConnectionIsUnavailable],
      // Finds a dead connection within the default deadline. The server allows a ping every 5 s.
      pingIntervalMs: 6000,
      pingTimeoutMs: 2000,
      // Closes the connection to a replica that has left the name.
      idleConnectionTimeoutMs: 60_000,
    });

  async function refresh(): Promise<void> {
    expires = performance.now() + LOOKUP_MS;
    try {
      const found = await lookup(url.hostname.replace(/^\[|\]$/g, ""), { all: true });
      replicas = new Map(found.map(({ address: ip }) => [ip, replicas.get(ip) ?? connect(ip)]));
    } catch {
      // The known replicas outlive a failed look-up. With none, the next call looks again.
      if (replicas.size === 0) expires = 0;
    }
  }

  return async () => {
    if (performance.now() >= expires) latest = refresh();
    if (replicas.size === 0) await latest;
    return [...replicas.values()];
  };
}

/** Connect gives a broken connection one of several codes, by where the call had got to. */
const lostConnectionIsUnavailable: Interceptor = (next) => async (request) => {
  try {
    return await next(request);
  } catch (cause) {
    const error = ConnectError.from(cause);
    const broken =
      [Code.Aborted, Code.Internal, Code.Unknown].includes(error.code) &&
      !error.metadata.has("grpc-status") &&
      !isLasting(error);
    // A server cancels a call that arrives in the instant of its shutdown.
    if (request.signal.aborted || !(broken || error.code === Code.Canceled)) throw cause;
    throw new ConnectError(error.rawMessage, Code.Unavailable, undefined, undefined, cause);
  }
};

/** A message that cannot be encoded, or a certificate that is refused: no retry will mend it. */
function isLasting({ rawMessage }: ConnectError): boolean {
  return /^(serialize|parse) |certificate/.test(rawMessage);
}
