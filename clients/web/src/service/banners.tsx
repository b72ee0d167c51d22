import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../common/controls";
import { notices } from "../common/notices";
import { useObservable } from "../common/observable";
import { connection } from "./connection";

/** Lies over the title, where it hides no control and shifts nothing under a finger. */
export function Outage(): JSX.Element {
  const { status } = useObservable(connection);
  return (
    <div class="outage" role="alert">
      {(status === "away" || status === "busy") && (
        <p>
          <b>The server is {status}.</b> <span>Your game is safe.</span>
        </p>
      )}
    </div>
  );
}

/** What waits for the player's answer, above both games. */
export function Banners(): JSX.Element {
  const { status, apiKey } = useObservable(connection);
  const { texts } = useObservable(notices);
  return (
    <div class="banners" role="alert">
      {status === "needsKey" && <KeyForm refused={apiKey !== ""} />}
      {texts.map((text) => (
        <div class="banner" key={text}>
          <p>{text}</p>
          <Button onClick={() => notices.dismiss(text)}>Dismiss</Button>
        </div>
      ))}
    </div>
  );
}

function KeyForm({ refused }: { refused: boolean }): JSX.Element {
  const [key, setKey] = useState("");
  return (
    <form
      class="banner"
      onSubmit={(event) => {
        event.preventDefault();
        connection.useKey(key.trim());
      }}
    >
      <label>
        {refused ? "That key was refused. Try another:" : "This server needs a key:"}
        <input
          type="password"
          required
          pattern=" *[!-~]+ *"
          autocomplete="off"
          value={key}
          onInput={(event) => setKey(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button">
        Use key
      </button>
    </form>
  );
}
