import { notices } from "./notices";

/** One value in local storage. A checksum finds damage, so what loads is what was saved. */
export class Store<Value> {
  constructor(
    private readonly key: string,
    /** Raise it whenever the shape of the value changes. */
    private readonly version: number,
    /** Shown when a value is there but cannot be used. */
    private readonly noticeIfLost: string,
  ) {}

  load(): Value | undefined {
    const text = ifAllowed(() => localStorage.getItem(this.key));
    if (text === null || text === undefined) return undefined;
    try {
      const { version, checksum, value } = JSON.parse(text);
      if (version === this.version && checksum === checksumOf(value)) return value;
    } catch {
      // Unreadable text is damage like any other.
    }
    ifAllowed(() => localStorage.removeItem(this.key));
    notices.show(this.noticeIfLost);
    return undefined;
  }

  save(value: Value): void {
    const text = JSON.stringify({ version: this.version, checksum: checksumOf(value), value });
    ifAllowed(() => localStorage.setItem(this.key, text));
  }
}

let warned = false;

/** Storage may be full or forbidden; the game goes on without it. */
function ifAllowed<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    if (!warned) notices.show("This browser will not save the game, so a reload starts a new one.");
    warned = true;
    return undefined;
  }
}

/** FNV-1a of the value's JSON. */
function checksumOf(value: unknown): number {
  const text = JSON.stringify(value);
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}
