import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../../common/controls";
import { download, open } from "../files";
import type { Game } from "../game";

export function FileButtons({ game }: { game: Game }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <div class="files">
      <Button onClick={() => download(game)}>Download game</Button>
      <Button onClick={() => picker.current?.click()}>Open game</Button>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={async ({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) await open(file);
          // So that the same file can be opened again.
          input.value = "";
        }}
      />
    </div>
  );
}
