import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { useObservable } from "./common/observable";
import { HASHES, route } from "./common/route";
import { SequenceTab } from "./sequence/ui/tab";
import { Banners, Outage } from "./service/banners";
import { DeveloperPanel } from "./service/developer-panel";
import { TicTacToeTab } from "./tictactoe/tab";

const SEQUENCE = { hash: HASHES.sequence, name: "Sequence", Game: SequenceTab };
const TABS = [SEQUENCE, { hash: HASHES.ticTacToe, name: "Tic-tac-toe", Game: TicTacToeTab }];

export function App(): JSX.Element {
  const { hash } = useObservable(route);
  const current = TABS.find((tab) => tab.hash === hash) ?? SEQUENCE;
  useEffect(() => {
    document.title = current.name;
  }, [current]);
  useLayoutEffect(() => scrollTo(0, 0), [hash]);

  return (
    <>
      <header class="masthead">
        <h1>
          <img src="icon.svg" alt="" width="26" height="26" />
          {current.name}
        </h1>
        <Outage />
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
