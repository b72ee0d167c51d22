import { type JsonValue, toJson } from "@bufbuild/protobuf";
import type { HttpOptions } from "sequence-opponent";
import { Observable } from "../common/observable";

const CALLS_KEPT = 12;

export interface Call {
  id: number;
  method: string;
  url: string;
  withKey: boolean;
  request: JsonValue;
  reply: JsonValue;
}

/** The last few calls, newest first, for the developers' panel. */
class CallLog extends Observable<{ calls: Call[] }> {
  #count = 0;

  readonly interceptor: NonNullable<HttpOptions["interceptors"]>[number] =
    (next) => async (call) => {
      if (call.stream) return next(call);
      const record = (reply: JsonValue) => {
        const entry = {
          id: ++this.#count,
          method: call.method.name,
          url: call.url,
          withKey: call.header.has("authorization"),
          request: toJson(call.method.input, call.message),
          reply,
        };
        this.update({ calls: [entry, ...this.state.calls].slice(0, CALLS_KEPT) });
      };
      try {
        const reply = await next(call);
        if (!reply.stream) {
          record(toJson(reply.method.output, reply.message, { alwaysEmitImplicit: true }));
        }
        return reply;
      } catch (error) {
        if (!call.signal.aborted) record({ error: String(error) });
        throw error;
      }
    };
}

export const callLog = new CallLog({ calls: [] });

/** The key stays out of it, as a command gets pasted in many places. */
export function asCurl(call: Call): string {
  const quote = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;
  const url = call.url.replace(/^local:/, "http://127.0.0.1:8080");
  const note =
    url === call.url
      ? ""
      : "# This page has the engine inside. The command needs a server: see scripts/run.\n";
  return [
    `${note}curl ${quote(url)}`,
    "-H 'Content-Type: application/json'",
    ...(call.withKey ? ['-H "Authorization: Bearer $SEQUENCE_API_KEY"'] : []),
    `-d ${quote(JSON.stringify(call.request))}`,
  ].join(" \\\n  ");
}
