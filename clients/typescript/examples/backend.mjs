// A backend for two people and a computer. It keeps each game's record, and sends a player only a view.
//
//   node backend.mjs [PORT]
//   POST /games            starts a game, and gives a secret path for each of the two people
//   GET  /seats/SECRET     what that person sees
//   POST /seats/SECRET     makes that person's move, such as {"card": "5H", "cell": 44}
//
// A real one would put game.save() in its database after each move, and use Game.load.

import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { toJson } from "@bufbuild/protobuf";
import { Code, Game, SequenceClient, ViewResponseSchema } from "sequence-opponent";
import { workerTransport } from "sequence-opponent/worker";

const SETUP = { teams: 3, seats: [{}, {}, { name: "Computer", computer: { strength: 70 } }] };
const MAX_SEATS = 20_000;
const MAX_MOVE_BYTES = 2048;

const client = new SequenceClient(workerTransport());
/** By their secrets. */
const seats = new Map();

async function startGame() {
  if (seats.size >= MAX_SEATS) return [503, { error: "there are too many games" }];
  const game = await Game.start(client, SETUP);
  const paths = [0, 1].map((seat) => {
    const path = `/seats/${randomUUID()}`;
    seats.set(path, { game, seat });
    return path;
  });
  return [201, { seats: paths }];
}

/** @param {import("node:http").IncomingMessage} request */
async function answer(request) {
  const posts = request.method === "POST";
  if (posts && request.url === "/games") return startGame();
  const { game, seat } = seats.get(request.url) ?? {};
  if (!game) return [404, { error: "there is no such seat" }];
  if (posts) {
    if (!(request.headers["content-length"] <= MAX_MOVE_BYTES)) {
      return [413, { error: `send a move of ${MAX_MOVE_BYTES} bytes at most, with its length` }];
    }
    // With `seat`, nobody can move for another.
    await game.play(await json(request), { seat });
  }
  return [200, toJson(ViewResponseSchema, await game.view(seat), { alwaysEmitImplicit: true })];
}

/** @param {Error & { code?: unknown }} error */
function refusal(error) {
  if (error instanceof SyntaxError || error.code === Code.InvalidArgument) {
    return [400, { error: error.message }];
  }
  console.error(error);
  return [500, { error: "the server failed" }];
}

const server = createServer(async (request, response) => {
  const [status, body] = await answer(request).catch(refusal);
  response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
});
server.listen(Number(process.argv[2] ?? 3000), "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${server.address().port}`);
});
