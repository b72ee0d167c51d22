import { Observable } from "./observable";

export const HASHES = {
  sequence: "#sequence",
  review: "#review",
  retry: "#retry",
  ticTacToe: "#tic-tac-toe",
};

/** Which screen is shown. It is kept in the address, so that the browser's Back works. */
class Route extends Observable<{ hash: string }> {
  constructor() {
    super({ hash: location.hash });
    addEventListener("hashchange", () => this.update({ hash: location.hash }));
  }

  enter(hash: string): void {
    history.pushState({ entered: true }, "", hash);
    this.update({ hash });
  }

  /** Goes back, or to `parent` if this screen was opened by its address. */
  leave(parent: string): void {
    if (history.state?.entered) history.back();
    else this.replace(parent);
  }

  replace(hash: string): void {
    history.replaceState(null, "", hash);
    this.update({ hash });
  }
}

export const route = new Route();
