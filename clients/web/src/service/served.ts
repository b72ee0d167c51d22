// "#host" for the page that the server serves.

import { type HttpOptions, httpTransport, type Target } from "sequence-opponent";

export function connect(options: Pick<HttpOptions, "interceptors">): Target {
  return httpTransport(new URL(".", location.href).href, options);
}
