import { Observable } from "./observable";

/** Messages that stay at the top of the page until they are dismissed. */
class Notices extends Observable<{ texts: string[] }> {
  show(text: string): void {
    this.update({ texts: [...new Set([...this.state.texts, text])] });
  }

  dismiss(text: string): void {
    this.update({ texts: this.state.texts.filter((other) => other !== text) });
  }
}

export const notices = new Notices({ texts: [] });
