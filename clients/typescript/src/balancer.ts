import { Code, ConnectError, type Transport } from "@connectrpc/connect";
import { OpponentService } from "./gen/sequence/v1/opponent_pb.js";

/** How long a replica that was unavailable is passed over, while any other is up. */
const REST_MS = 3000;
/** While a call waits, its replica is asked this often whether it is still there. */
const PROBE_INTERVAL_MS = 1000;
const PROBE_TIMEOUT_MS = 2000;

type Unary = Transport["unary"];

/**
 * A transport that gives each call to the next replica in turn. `transports` is asked before every
 * call, so the set may change.
 */
export function roundRobin(transports: () => Promise<readonly Transport[]>): Transport {
  const replicas = new WeakMap<Transport, Replica>();
  let calls = 0;

  function replicaOf(transport: Transport): Replica {
    const replica = replicas.get(transport) ?? new Replica(transport);
    replicas.set(transport, replica);
    return replica;
  }

  async function next(): Promise<{ replica: Replica; alone: boolean }> {
    const all = (await transports()).map(replicaOf);
    const up = all.filter((replica) => replica.isUp());
    const choices = up.length > 0 ? up : all;
    const replica = choices[calls++ % choices.length];
    if (!replica) throw new ConnectError("the server has no address", Code.Unavailable);
    return { replica, alone: all.length === 1 };
  }

  return {
    async unary(...call) {
      const { replica, alone } = await next();
      return alone ? replica.transport.unary(...call) : replica.unary(...call);
    },
    stream: async (...call) => (await next()).replica.transport.stream(...call),
  };
}

/**
 * One of several servers. A frozen one still accepts connections, and `fetch` has no keepalive, so
 * it is told from a slow one by a probe: a cheap call, which even a busy server answers at once.
 */
class Replica {
  readonly #waiting = new Set<AbortController>();
  #restsUntil = 0;
  #silent = false;
  #probing = false;
  /** The latest call's, for the key. */
  #headers: HeadersInit | undefined;

  constructor(readonly transport: Transport) {}

  isUp(): boolean {
    if (this.#silent) void this.#probe();
    return !this.#silent && performance.now() >= this.#restsUntil;
  }

  readonly unary: Unary = async (method, signal, timeoutMs, headers, ...rest) => {
    this.#headers = headers;
    const call = new AbortController();
    const cancel = () => call.abort(signal?.reason);
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    this.#waiting.add(call);
    const probes = setInterval(() => this.#probe(), PROBE_INTERVAL_MS);
    try {
      return await this.transport.unary(method, call.signal, timeoutMs, headers, ...rest);
    } catch (error) {
      if (call.signal.aborted && !signal?.aborted) {
        throw new ConnectError("the server has stopped answering", Code.Unavailable);
      }
      const { code } = ConnectError.from(error);
      if (code === Code.Unavailable) this.#restsUntil = performance.now() + REST_MS;
      if (code === Code.DeadlineExceeded) void this.#probe();
      throw error;
    } finally {
      clearInterval(probes);
      this.#waiting.delete(call);
      signal?.removeEventListener("abort", cancel);
    }
  };

  /** Any answer will do, even an error. Without one, the calls that wait go elsewhere. */
  async #probe(): Promise<void> {
    if (this.#probing) return;
    this.#probing = true;
    const { getInfo } = OpponentService.method;
    const outcome = await this.transport
      .unary(getInfo, undefined, PROBE_TIMEOUT_MS, this.#headers, {})
      .then(() => undefined, ConnectError.from);
    this.#probing = false;
    this.#silent = outcome?.code === Code.DeadlineExceeded;
    if (this.#silent) for (const call of this.#waiting) call.abort();
  }
}
