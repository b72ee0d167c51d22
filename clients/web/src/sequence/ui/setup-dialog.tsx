import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type LevelInfo, Style } from "sequence-opponent";
import { Button, binder, type Options, Segments, Select } from "../../common/controls";
import { Dialog } from "../../common/dialog";
import { useStored } from "../../common/store";
import { chosenPlayers } from "../preferences";
import { playedGame } from "../saves";
import { COLOURS, isMatched, type Players, type Settings, takesStyle, teamSize } from "../settings";
import { withMatchedRival } from "../tally";
import { capitalised, styleName } from "../words";
import { Chip } from "./chip";
import { Dial, LEVEL_OPTIONS } from "./dial";
import { HouseRulesForm } from "./house-rules";
import { Seating } from "./seating";

const STYLES: Options<Style | undefined> = [
  [undefined, "All-round"],
  ...[Style.BUILDER, Style.BLOCKER, Style.GAMBLER].map(
    (style) => [style, styleName(style)] as const,
  ),
];

interface Props {
  initial: Settings;
  levels: LevelInfo[];
  onStart: (settings: Settings) => void;
  onClose: () => void;
}

export function SetupDialog({ initial, levels, onStart, onClose }: Props): JSX.Element {
  const [chosen, choose] = useState(() => chosenFor(initial));
  const [table, setTable] = useState(initial);
  const mode = table.watching ? "watch" : "play";
  const settings = withMatchedRival({ ...table, ...chosen[mode] });
  function setSettings(changed: Settings): void {
    choose({ ...chosen, [mode]: playersOf(changed) });
    setTable(changed);
  }
  function start(): void {
    chosenPlayers.save(chosen);
    onStart(settings);
  }

  const bind = binder(settings, setSettings);
  const { watching } = settings;
  const colour = capitalised(settings.colour);
  const foot = (
    <>
      <GameInProgress watching={watching} />
      <Button primary onClick={start}>
        Deal
      </Button>
    </>
  );
  return (
    <Dialog title="New game" foot={foot} onClose={onClose}>
      <div class="form setup">
        <div class="pair">
          <Segments
            {...bind("watching", "Game", [
              [false, "Play"],
              [true, "Watch"],
            ])}
          />
          <Segments
            {...bind("board", "Board", [
              [undefined, "Classic"],
              ["children's", "Children's"],
            ])}
          />
        </div>
        <Dial
          value={settings.rival}
          levels={levels}
          matchable={!watching}
          onChange={(rival) => setSettings({ ...settings, rival })}
        />
        <div class="style">
          {takesStyle(settings.rival) ? (
            <Select {...bind("style", "Style", STYLES)} />
          ) : (
            <p class="note">Turn the dial down for an opponent with a style.</p>
          )}
        </div>
        <Segments
          {...bind(
            "colour",
            watching ? "Colour to follow" : "Your colour",
            COLOURS.map((option) => [
              option,
              <>
                <Chip colour={option} /> {capitalised(option)}
              </>,
            ]),
          )}
        />
        <Segments
          {...bind("starter", "Who starts", [
            ["us", watching ? colour : "You"],
            ["them", "Opponent"],
            ["anyone", "At random"],
          ])}
        />
        <Seating settings={settings} onChange={setSettings} />
        {(watching || teamSize(settings, settings.seat) > 1) && (
          <Segments
            {...bind("ownLevel", watching ? `${colour}'s level` : "Partners' level", LEVEL_OPTIONS)}
          />
        )}
        <HouseRulesForm
          childrens={settings.board !== undefined}
          rules={settings.rules}
          onChange={(rules) => setSettings({ ...settings, rules })}
        />
      </div>
    </Dialog>
  );
}

const playersOf = ({ rival, style, ownLevel }: Players): Players => ({ rival, style, ownLevel });

/** Playing and watching each keep their own players, and the game that is shown has the last word on its own. */
function chosenFor(shown: Settings): { play: Players; watch: Players } {
  const stored = chosenPlayers.load();
  const own = playedGame.load()?.settings ?? shown;
  const play = playersOf(shown.watching ? (stored.play ?? own) : shown);
  // Nobody is there to be matched.
  const rival = isMatched(play.rival) ? { ...play.rival, matched: false } : play.rival;
  return { play, watch: shown.watching ? playersOf(shown) : (stored.watch ?? { ...play, rival }) };
}

/** What dealing does to a game that the player has begun and not finished. */
function GameInProgress({ watching }: { watching: boolean }): JSX.Element | null {
  if (!useStored(playedGame)?.atStake) return null;
  if (watching) return <p class="note">Your own game is kept while you watch.</p>;
  return <p class="warning">Dealing ends your game in progress.</p>;
}
