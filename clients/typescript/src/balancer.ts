import { Code, ConnectError, type Transport } from "@connectrpc/connect";

/** How long a replica that was unavailable is passed over, while any other is up. */
const REST_MS = 3000;

/**
 * A transport that gives each call to the next replica in turn. `replicas` is asked before every
 * call, so the set may change.
 */
export function roundRobin(replicas: () => Promise<readonly Transport[]>): Transport {
  const failedAt = new WeakMap<Transport, number>();
  let calls = 0;

  async function next(): Promise<Transport> {
    const all = await replicas();
    const now = performance.now();
    const up = all.filter((replica) => now - (failedAt.get(replica) ?? -REST_MS) >= REST_MS);
    const choices = up.length > 0 ? up : all;
    const replica = choices[calls++ % choices.length];
    if (!replica) throw new ConnectError("the server has no address", Code.Unavailable);
    return replica;
  }

  return {
    async unary(...call) {
      const replica = await next();
      try {
        return await replica.unary(...call);
      } catch (error) {
        if (ConnectError.from(error).code === Code.Unavailable) {
          failedAt.set(replica, performance.now());
        }
        throw error;
      }
    },
    stream: async (...call) => (await next()).stream(...call),
  };
}
