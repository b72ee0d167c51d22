// "#host" for the page that the server serves.

import { type HttpOptions, httpTransport, type Target } from "sequence-opponent";

export const FAULT = "The server sent an answer that the page cannot use.";

export function connect(options: Pick<HttpOptions, "interceptors">): Target {
  return httpTransport(new URL(".", location.href).href, options);
}
