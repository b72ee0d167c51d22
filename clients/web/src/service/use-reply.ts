import { useEffect, useState } from "preact/hooks";
import { LatestTask } from "../common/tasks";
import { failureText } from "./failure";

export interface Asked<Reply> {
  reply?: Reply;
  /** The reply to the subject before, until this one has its own. */
  latest?: Reply;
  failure?: string;
  retry: () => void;
}

/** Asks whenever `subject` changes, and never gives the reply about an earlier one as `reply`. */
export function useReply<Subject, Reply>(
  subject: Subject | undefined,
  ask: (subject: Subject, signal: AbortSignal) => Promise<Reply>,
): Asked<Reply> {
  const [outcome, setOutcome] = useState<{ subject?: Subject; reply?: Reply; failure?: string }>(
    {},
  );
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (subject === undefined) return;
    const task = new LatestTask((error) => setOutcome({ subject, failure: failureText(error) }));
    task.start(async (signal) => setOutcome({ subject, reply: await ask(subject, signal) }));
    return () => task.cancel();
  }, [subject, tries]);

  function retry(): void {
    setOutcome({});
    setTries(tries + 1);
  }
  return { ...(outcome.subject === subject ? outcome : {}), latest: outcome.reply, retry };
}
