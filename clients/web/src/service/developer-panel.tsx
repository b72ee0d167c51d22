import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button, Select } from "../common/controls";
import { useObservable } from "../common/observable";
import { asCurl, type Call, callLog } from "./call-log";

export function DeveloperPanel(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="developer" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        For developers: the last request and reply.{" "}
        <span class="warning">Warning: this shows the computer's cards.</span>
      </summary>
      {/* Not rendered while shut, so that a search in the page cannot find a hand. */}
      {open && <Calls />}
    </details>
  );
}

function Calls(): JSX.Element {
  const { calls } = useObservable(callLog);
  const [chosen, setChosen] = useState<Call>();
  const call = chosen ?? calls[0];
  // The chosen one stays, however many come after it.
  const listed = chosen && !calls.includes(chosen) ? [...calls, chosen] : calls;
  if (!call) return <p>No call has been made yet.</p>;
  return (
    <div class="calls">
      <Select
        label="Call"
        options={[
          [0, `The latest: ${calls[0]?.method}`],
          ...listed.map(({ id, method }) => [id, `${id}. ${method}`] as const),
        ]}
        value={chosen?.id ?? 0}
        onChange={(id) => setChosen(listed.find((each) => each.id === id))}
      />
      <CallDetails key={call.id} call={call} />
    </div>
  );
}

function CallDetails({ call }: { call: Call }): JSX.Element {
  const command = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState("");
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(asCurl(call));
      setOutcome("Copied.");
    } catch {
      // There is no clipboard on plain HTTP from another machine.
      command.current?.select();
      setOutcome("Selected: copy it from the box.");
    }
  }
  return (
    <>
      <div class="copy">
        <Button onClick={copy}>Copy as curl</Button>
        <span role="status">{outcome}</span>
      </div>
      <label>
        Request
        <textarea ref={command} readOnly value={asCurl(call)} />
      </label>
      <label>
        Reply
        <textarea readOnly value={JSON.stringify(call.reply, null, 2)} />
      </label>
    </>
  );
}
