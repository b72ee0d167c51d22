import { useLayoutEffect, useState } from "preact/hooks";

/** State that lives outside the components and redraws those that watch it. */
export class Observable<State> {
  #state: State;
  readonly #watchers = new Set<(state: State) => void>();

  constructor(state: State) {
    this.#state = state;
  }

  get state(): State {
    return this.#state;
  }

  /** Returns the function that stops the watching. */
  watch(watcher: (state: State) => void): () => void {
    this.#watchers.add(watcher);
    watcher(this.#state);
    return () => this.#watchers.delete(watcher);
  }

  protected update(change: Partial<State>): void {
    this.#state = { ...this.#state, ...change };
    for (const watcher of this.#watchers) watcher(this.#state);
  }
}

export function useObservable<State>(observable: Observable<State>): State {
  const [state, setState] = useState(observable.state);
  useLayoutEffect(() => observable.watch(setState), [observable]);
  return state;
}
