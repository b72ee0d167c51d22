import { Code, ConnectError } from "@connectrpc/connect";
import { BadRequestSchema, RetryInfoSchema } from "./gen/standard/google/rpc/error_details_pb.js";

/** One thing wrong with a request. */
export interface FieldViolation {
  /** A path such as `position.hand[2]`. */
  readonly field: string;
  readonly description: string;
}

/** What every call throws when it fails. */
export class ServiceError extends Error {
  override readonly name = "ServiceError";
  readonly code: Code;
  /** What was wrong with the request; empty unless `code` is `InvalidArgument`. */
  readonly violations: readonly FieldViolation[];
  /** The path of the first bad field. */
  readonly field: string | undefined;
  /** How long a busy server asked its callers to wait. */
  readonly retryAfterMs: number | undefined;

  constructor(cause: ConnectError) {
    super(cause.rawMessage, { cause });
    this.code = cause.code;
    this.violations = violationsOf(cause);
    this.field = this.violations[0]?.field;
    this.retryAfterMs = pushbackOf(cause);
  }
}

/** The error that the server would send, for a request that cannot even be encoded. */
export function badField(field: string, description: string): ServiceError {
  const detail = { desc: BadRequestSchema, value: { fieldViolations: [{ field, description }] } };
  const message = `${field}: ${description}`;
  return new ServiceError(new ConnectError(message, Code.InvalidArgument, undefined, [detail]));
}

/** A caller's value, for an error message. */
export function quote(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "a list" : "an object";
}

function violationsOf(error: ConnectError): FieldViolation[] {
  return error
    .findDetails(BadRequestSchema)
    .flatMap((badRequest) => badRequest.fieldViolations)
    .map(({ field, description }) => ({ field, description }));
}

/** The server's own delay, from the most exact source: `Retry-After` counts whole seconds. */
function pushbackOf(error: ConnectError): number | undefined {
  const delay = error.findDetails(RetryInfoSchema)[0]?.retryDelay;
  if (delay) return Math.ceil(Number(delay.seconds) * 1000 + delay.nanos / 1e6);
  const header = (name: string, unitMs: number) => {
    const value = error.metadata.get(name) ?? "";
    return /^\d+$/.test(value) ? Number(value) * unitMs : undefined;
  };
  return header("grpc-retry-pushback-ms", 1) ?? header("retry-after", 1000);
}
