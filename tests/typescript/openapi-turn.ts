// Plays a turn through a client that knows only /openapi.json.

import createClient from "openapi-fetch";
import type { paths } from "./sequence.js";

export async function playTurn(baseUrl: string, hand: string[]) {
  const client = createClient<paths>({ baseUrl });
  const position = { hand };
  const chosen = await client.POST("/sequence.v1.OpponentService/ChooseMove", {
    body: { position, level: "LEVEL_MEDIUM" },
  });
  if (chosen.error) {
    const field: string | undefined = chosen.error.details?.[0]?.debug?.fieldViolations?.[0]?.field;
    return { field };
  }
  const played = await client.POST("/sequence.v1.RulesService/ApplyMove", {
    body: { position, move: chosen.data.move },
  });
  const cell: number | undefined = chosen.data.move?.cell;
  return { cell, chips: played.data?.position?.teams?.[0]?.chips, hand: played.data?.hand };
}
