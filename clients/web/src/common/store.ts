import { notices } from "./notices";
import { Observable, useObservable } from "./observable";

interface Options<Value> {
  /** What notices call it, such as "Your tally". */
  name: string;
  /** The value while nothing is saved. */
  initial: Value;
  /** The first turns version 1 into version 2, and so on. Add one whenever the shape changes. */
  migrations?: ((older: never) => unknown)[];
  /** `sessionStorage` keeps the value for this tab alone. */
  area?: "localStorage" | "sessionStorage";
}

interface State<Value> {
  value: Value;
  /** It was read, and not saved by this tab. */
  fromStorage: boolean;
}

/** One value in the browser's storage, which follows what other tabs save. */
export class Store<Value> extends Observable<State<Value>> {
  readonly #options: Required<Options<Value>>;
  /** What the storage held when this tab last used it. */
  #text: string | null = null;
  #holdsNewerVersion = false;

  constructor(
    readonly key: string,
    options: Options<Value>,
  ) {
    super({ value: options.initial, fromStorage: true });
    this.#options = { migrations: [], area: "localStorage", ...options };
    this.load();
    addEventListener("storage", () => this.load());
  }

  /** The same object for as long as nobody saves another. */
  load(): Value {
    this.#ifAllowed((storage) => {
      const text = storage.getItem(this.key);
      if (text === this.#text) return;
      this.#text = text;
      this.#holdsNewerVersion = false;
      const value = text === null ? this.#options.initial : this.#read(text, storage);
      if (!this.#holdsNewerVersion) this.update({ value, fromStorage: true });
    });
    return this.state.value;
  }

  save(value: Value): void {
    this.load();
    this.#ifAllowed((storage) => {
      if (this.#holdsNewerVersion) return;
      const text = JSON.stringify({ version: this.#version, checksum: checksumOf(value), value });
      storage.setItem(this.key, text);
      this.#text = text;
    });
    this.update({ value, fromStorage: false });
  }

  get #version(): number {
    return this.#options.migrations.length + 1;
  }

  #read(text: string, storage: Storage): Value {
    const { name, initial, migrations } = this.#options;
    const { version, checksum, value } = parsed(text);
    if (version > this.#version) {
      this.#holdsNewerVersion = true;
      notices.show(
        `${name} is from a newer version of this page. It is left as it is, so changes here are not saved.`,
      );
      return initial;
    }
    if (version >= 1 && value !== undefined && checksum === checksumOf(value)) {
      const steps = migrations.slice(version - 1);
      return steps.reduce<unknown>((older, migrate) => migrate(older as never), value) as Value;
    }
    storage.removeItem(this.key);
    notices.show(`${name} could not be read, so it starts afresh.`);
    return initial;
  }

  /** Storage may be full or forbidden; the game goes on without it. */
  #ifAllowed(use: (storage: Storage) => void): void {
    try {
      use(window[this.#options.area]);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      if (!warned)
        notices.show("This browser will not save the game, so a reload starts a new one.");
      warned = true;
    }
  }
}

let warned = false;

export const useStored = <Value>(store: Store<Value>): Value => useObservable(store).value;

/** Version 0 for text that is no save at all. */
function parsed(text: string): { version: number; checksum?: number; value?: unknown } {
  try {
    const save = JSON.parse(text);
    if (Number.isInteger(save.version)) return save;
  } catch {
    // Unreadable text is damage like any other.
  }
  return { version: 0 };
}

/** FNV-1a of the value's JSON. It finds damage, so that what loads is what was saved. */
function checksumOf(value: unknown): number {
  const text = JSON.stringify(value);
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}
