import json
import re

from calls import call
from commands import run
from sequence_opponent import FactKind
from servers import ROOT

# Blue starts with a dead card and green's turn is played by a person. Then the computer plays both sides.
GAME = """
import assert from "node:assert/strict";

console.warn = (warning) => assert.fail(warning);
let state = 1;
Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;

const [server, layout] = [process.argv[2], JSON.parse(process.argv[3])];
const spell = ([rank, suit]) =>
  rank === "*" ? "FREE" : rank.replace("T", "10") + "♠♥♦♣"["SHDC".indexOf(suit)];
const cells = layout.map((card) => ({ card: spell(card), chip: null }));
const game = {
  board: Array.from({ length: 10 }, (_, row) => cells.slice(10 * row, 10 * row + 10)),
  colours: ["blue", "green"],
  hands: { blue: ["2♠", "10♥", "4♦"], green: ["5♥", "K♣", "7♦"] },
  deck: [...layout.filter((card) => card !== "**"), "JS", "JH", "JD", "JC"].map(spell),
  discards: [],
};
for (const card of Object.values(game.hands).flat()) game.deck.splice(game.deck.indexOf(card), 1);
cells[1].chip = cells[86].chip = "green";

await computerTurn(server, game, "blue");
assert.equal(game.discards.length, 2);
assert.equal(game.discards[0], "2♠");
assert.equal(cells.filter((cell) => cell.chip === "blue").length, 1);
assert.equal(game.hands.blue.length, 3);

await assert.rejects(play(server, game, "green", { card: "5♥", row: 2, column: 2 }), /cell 22 shows 2D/);
await play(server, game, "green", { card: "K♣", row: 7, column: 0 });
assert.equal(game.board[7][0].chip, "green");

for (let turn = 0; turn < 300 && !game.winner; turn++) {
  await computerTurn(server, game, game.colours[turn % 2]);
}
console.log(game.sequences[game.winner].length);
"""


def test_the_code_of_connect_your_front_end_plays_a_game(server, tmp_path):
    blocks = re.findall(r"```js\n(.*?)```", (ROOT / "docs/connect.md").read_text(), re.DOTALL)
    script = tmp_path / "game.mjs"
    script.write_text("".join(blocks) + GAME)
    layout = json.dumps(call(server, "GetInfo")["layout"])
    assert int(run("node", script, f"http://127.0.0.1:{server.http_port}", layout)) >= 2


TRANSLATE = """
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const { kinds, explanations } = JSON.parse(readFileSync(0));
assert.deepEqual(Object.keys(TURKISH).map((name) => `FACT_KIND_${name}`).sort(), kinds.sort());
const inEnglish = new Map();
for (const explanation of explanations) {
  for (const [key, forMover] of [["text", false], ["advice", true]]) {
    const told = inTurkish(explanation, forMover);
    assert.match(told, /^(\\p{Lu}[\\p{L} ,']+\\. ?)+$/u);
    assert.doesNotMatch(told, /undefined/);
    // The English says nothing that the translation lacks.
    assert.equal(inEnglish.get(key + told) ?? explanation[key], explanation[key]);
    inEnglish.set(key + told, explanation[key]);
  }
}
console.log(inEnglish.size, nextStrength(undefined, { strength: 64 }, true), nextStrength(64, {}, false));
"""


def test_the_coachs_catalogue_translates_every_fact(server, tmp_path):
    explanations = []
    for seed in range(8):
        rules = {"sequencesToWin": 2, "breakableSequences": seed % 2 == 1}
        game = {"rules": rules, "seats": [{"computer": {"strength": 30}}] * 3, "teams": 2 + seed % 2}
        review = call(server, "ReviewGame", game=call(server, "Play", game=game | {"seed": seed})["game"])
        explanations += [
            step["review"][move]["explanation"] for step in review["moves"] for move in ("played", "best")
        ]
    blocks = re.findall(r"```js\n(.*?)```", (ROOT / "docs/coach.md").read_text(), re.DOTALL)
    script = tmp_path / "translate.mjs"
    script.write_text("".join(blocks) + TRANSLATE)
    given = json.dumps({"kinds": FactKind.keys()[1:], "explanations": explanations})
    sentences, first, later = map(int, run("node", script, input=given).split())
    assert sentences > 200 and (first, later) == (64, 59)
