/** Rejects as soon as `signal` aborts. */
export function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = () => {
      clearTimeout(timer);
      reject(signal.reason);
    };
    const timer = setTimeout(() => {
      signal.removeEventListener("abort", abort);
      resolve();
    }, ms);
    signal.addEventListener("abort", abort, { once: true });
  });
}

/** Runs one task at a time. A new one cancels the last, so a late reply never lands after an undo. */
export class LatestTask {
  #controller = new AbortController();

  constructor(private readonly onFailure: (error: unknown) => void) {}

  start(task: (signal: AbortSignal) => Promise<void>): void {
    this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    task(signal).catch((error: unknown) => {
      if (!signal.aborted) this.onFailure(error);
    });
  }

  cancel(): void {
    this.#controller.abort();
  }
}
