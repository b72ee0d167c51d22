import {
  type CallOptions,
  Code,
  SequenceClient,
  ServiceError,
  TicTacToeClient,
} from "sequence-opponent";
import { connect } from "#host";
import { Observable } from "../common/observable";
import { sleep } from "../common/tasks";
import { callLog } from "./call-log";

const PAUSE_BETWEEN_TRIES_MS = 1000;

export type Status = "ok" | "away" | "busy" | "needsKey";

interface Clients {
  sequence: SequenceClient;
  ticTacToe: TicTacToeClient;
}

/** The page's own server or engine, and how it is doing. */
class Connection extends Observable<{ status: Status; apiKey: string }> {
  readonly #transport = connect({ interceptors: [callLog.interceptor] });

  /** Why each call that is held up waits. A canceled one drops out, so the status is never stale. */
  readonly #waiting = new Map<symbol, Status>();

  /** The key is kept in memory only. */
  useKey(apiKey: string): void {
    this.#waiting.clear();
    this.update({ apiKey, status: "ok" });
  }

  /** Makes a call, waiting for as long as the server is away or busy, or lacks a key. */
  async call<Reply>(
    signal: AbortSignal,
    make: (clients: Clients, options: CallOptions) => Promise<Reply>,
  ): Promise<Reply> {
    const id = Symbol();
    try {
      for (;;) {
        try {
          const reply = await make(this.#clients(id), { signal });
          signal.throwIfAborted();
          return reply;
        } catch (error) {
          const status = error instanceof ServiceError ? statusAfter(error) : undefined;
          if (!status || signal.aborted) throw error;
          this.#report(id, status);
          do await sleep(PAUSE_BETWEEN_TRIES_MS, signal);
          while (this.#waiting.get(id) === "needsKey");
        }
      }
    } finally {
      this.#report(id, "ok");
    }
  }

  #clients(id: symbol): Clients {
    const options = {
      apiKey: this.state.apiKey,
      onRetry: (error: ServiceError) => this.#report(id, statusAfter(error) ?? "away"),
    };
    return {
      sequence: new SequenceClient(this.#transport, options),
      ticTacToe: new TicTacToeClient(this.#transport, options),
    };
  }

  #report(id: symbol, ofCall: Status): void {
    if (ofCall === "ok") this.#waiting.delete(id);
    else this.#waiting.set(id, ofCall);
    const [status = "ok"] = this.#waiting.values();
    if (status !== this.state.status) this.update({ status });
  }
}

/** Nothing, for an error that waiting will not cure. */
function statusAfter(error: ServiceError): Status | undefined {
  switch (error.code) {
    case Code.Unavailable:
      return error.retryAfterMs === undefined ? "away" : "busy";
    case Code.DeadlineExceeded:
      return "busy";
    case Code.Unauthenticated:
      return "needsKey";
    default:
      return undefined;
  }
}

export const connection = new Connection({ status: "ok", apiKey: "" });
