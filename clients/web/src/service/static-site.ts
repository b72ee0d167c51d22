// "#host" for the static site, which carries the engine and keeps itself for use offline.

import type { Target } from "sequence-opponent";
import { type LocalOptions, workerTransport } from "sequence-opponent/worker";

export const FAULT = "The computer player could not run. This browser may be too old for it.";

export function connect(options: LocalOptions): Target {
  // Without HTTPS, or in a private window, there may be no service worker: the game then needs the network.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
  return workerTransport(options);
}
