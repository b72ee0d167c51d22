import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../common/controls";
import { notices } from "../common/notices";
import { useObservable } from "../common/observable";
import { connection } from "./connection";

const WAITING = {
  away: "The server is away. Your game is safe, and will carry on when it returns.",
  busy: "The server is busy. Your game will carry on in a moment.",
};

/** What the player must know about the server and the saves, above both games. */
export function Banners(): JSX.Element {
  const { status, apiKey } = useObservable(connection);
  const { texts } = useObservable(notices);
  return (
    <div class="banners" role="alert">
      {(status === "away" || status === "busy") && <p class="banner waiting">{WAITING[status]}</p>}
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
