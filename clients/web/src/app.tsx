import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { SequenceTab } from "./sequence/ui/tab";
import { Banners } from "./service/banners";
import { DeveloperPanel } from "./service/developer-panel";
import { TicTacToeTab } from "./tictactoe/tab";

const SEQUENCE = { hash: "#sequence", name: "Sequence", Game: SequenceTab };
const TABS = [SEQUENCE, { hash: "#tic-tac-toe", name: "Tic-tac-toe", Game: TicTacToeTab }];

export function App(): JSX.Element {
  const [hash, setHash] = useState(location.hash);
  const current = TABS.find((tab) => tab.hash === hash) ?? SEQUENCE;
  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useEffect(() => {
    document.title = current.name;
  }, [current]);

  return (
    <>
      <header class="masthead">
        <h1>
          <img src="icon.svg" alt="" width="26" height="26" />
          {current.name}
        </h1>
        <nav aria-label="Games">
          {TABS.map((tab) => (
            <a key={tab.hash} href={tab.hash} aria-current={tab === current ? "page" : undefined}>
              {tab.name}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <Banners />
        <current.Game />
      </main>
      <footer>
        <DeveloperPanel />
      </footer>
    </>
  );
}
