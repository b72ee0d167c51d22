"""The command-line tool, as a process."""

import json
import os
import pty
import subprocess

import pytest
from calls import call, position, team
from servers import ROOT, TOOL

REQUEST = {"position": position(team([30, 31, 32, 33], name="Zoë"), team([77]), hand=["4 clubs", "KS"])}
CONTESTED = {"position": position(team([44]), team([44]))}


def tool(*arguments, request=REQUEST):
    text = request if isinstance(request, bytes) else json.dumps(request).encode()
    result = subprocess.run([TOOL, *arguments], input=text, capture_output=True)
    return result.returncode, result.stdout.decode(), result.stderr.decode()


@pytest.mark.parametrize(
    "command, method",
    [
        ("move", "ChooseMove"),
        ("validate", "ValidatePosition"),
        ("moves", "ListMoves"),
        ("assess", "AssessPosition"),
    ],
)
def test_json_is_the_servers_reply(server, command, method):
    status, out, _ = tool(command, "--json")
    replies = json.loads(out), call(server, method, **REQUEST)
    for reply in replies:
        reply.get("stats", {}).pop("elapsedMicros", None)
    assert status == 0 and replies[0] == replies[1]


def test_the_move_is_marked_on_the_board():
    status, out, _ = tool("move")
    assert status == 0 and out.count("[") == 1
    assert "30  8C x  KS x  6C x  5C x [4C  ] 3C" in out
    assert "move: 4 clubs places on cell 34 (row 3, column 4), locking 30-31-32-33-34" in out


def test_assess_marks_a_threat():
    status, out, _ = tool("assess")
    assert status == 0 and "[4C  ]" in out
    assert '("Zoë") threatens to make a sequence on cell 34' in out


def test_review_lists_each_graded_step_and_the_teams(server):
    steps = [{"move": {"card": "KS", "cell": 31}, "hand": ["KS"]}]
    status, _, err = tool("review", request=REQUEST | {"steps": steps})
    assert status == 1 and "steps[0].move" in err
    steps = [{"move": {"card": "JD", "cell": 98}, "hand": ["JD", "4C"]}, {"move": {"card": "2S", "cell": 1}}]
    status, out, _ = tool("review", request=REQUEST | {"steps": steps})
    grade = call(server, "ReviewGame", **REQUEST, steps=steps)["moves"][0]["review"]["grade"]
    assert status == 0 and grade.removeprefix("GRADE_").lower() in out and "better: " in out
    assert '("Zoë"): accuracy ' in out and "no step has a hand" in out


@pytest.mark.parametrize("command", ["move", "validate", "moves", "assess"])
def test_an_invalid_position_is_marked_and_exits_with_1(command):
    status, out, err = tool(command, request=CONTESTED)
    assert status == 1 and "[5H x]" in out
    assert "position.teams[1].chips[0]: cell 44" in out + err


def test_an_error_is_json_too():
    status, out, _ = tool("move", "--json", request={"position": {"hand": ['"\\\x1b']}})
    assert status == 1
    assert json.loads(out)["message"].startswith(r'position.hand[0]: ""\\x1B" is not a card')


@pytest.mark.parametrize(
    "arguments, sent, complaint",
    [
        ([], b"", "COMMAND is required"),
        (["deal"], b"", "deal not in {play,move,validate,moves,assess,review}"),
        (["move", "--fast"], b"", "not expected: --fast"),
        (["move", "no-such-file.json"], b"", "no-such-file.json: No such file"),
        (["move", "."], b"", "Is a directory"),
        (["move", "/dev/zero"], b"", "over 64 KiB"),
        (["validate"], b"", "empty"),
        (["validate"], b'{"positon": {}}', "positon: unknown field"),
        (["validate"], '{\r\n  "position": {,}\r\n}'.encode("utf-16"), "line 2, column 16"),
    ],
)
def test_any_other_failure_is_one_line_and_exits_with_2(arguments, sent, complaint):
    status, out, err = tool(*arguments, request=sent)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert complaint in err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, encoding):
    file = tmp_path / "request.json"
    file.write_bytes(json.dumps(REQUEST, indent=2, ensure_ascii=False).replace("\n", "\r\n").encode(encoding))
    assert tool("validate", file, request=b"") == tool("validate")


def test_a_stray_byte_spoils_nothing_else():
    text = json.dumps(REQUEST, ensure_ascii=False).replace("4 clubs", "4♣").encode()
    status, out, _ = tool("move", request=text.replace("ë".encode(), "ë".encode("cp1252")))
    assert status == 0 and "move: 4♣ places on cell 34" in out and '"Zo\ufffd"' in out


def test_a_file_in_windows_1252_gives_its_move():
    text = json.dumps(REQUEST, ensure_ascii=False).replace("4 clubs", "4\xa0clubs") + "\r\n\x1a"
    status, out, _ = tool("move", "--json", request=text.encode("cp1252"))
    assert (status, json.loads(out)["move"]["cell"]) == (0, 34)


@pytest.mark.parametrize("no_color, coloured", [("", True), ("1", False)])
def test_colour_is_for_a_terminal_without_no_color(no_color, coloured):
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": no_color}
    with subprocess.Popen([TOOL, "move"], stdin=subprocess.PIPE, stdout=theirs, env=environment) as process:
        os.close(theirs)
        process.stdin.write(json.dumps(REQUEST).encode())
        process.stdin.close()
        out = b""
        while b"to win" not in out:
            out += os.read(ours, 4096)
    os.close(ours)
    assert (b"\x1b[" in out) == coloured
    assert "\x1b" not in tool("move")[1]


def test_the_example_in_the_docs_is_its_real_output():
    example = (ROOT / "docs/cli.md").read_text().split("```console\n$ ")[1].split("```")[0]
    command, expected = example.split("\n", 1)
    assert tool(command.split()[-1], request=command.split("'")[1].encode()) == (0, expected, "")


def play(*arguments, typed):
    return tool("play", *arguments, request="".join(f"{line}\r\n" for line in typed).encode())


def test_a_game_is_played_saved_and_reviewed(tmp_path):
    record = tmp_path / "game.json"
    record.write_text(
        json.dumps({"seats": [{"name": "A\x1b"}, {"computer": {}}], "seed": 7, "deck": ["5H", "QS"]})
    )
    typed = ["undo", "hint", "5H 1", "pass", "5h  44", "UNDO", "queen of spades 41", "", "quit", "5H 44"]
    status, out, _ = play(record, "--save", record, typed=typed)
    assert status == 0 and "\x1b" not in out
    for told in "no move to take back", "cell 1 shows 2S", "may pass", "5H places on cell 44", "Seat 1: ":
        assert told in out
    moves = json.loads(record.read_text())["moves"]
    assert (len(moves), moves[0]) == (2, {"card": "QS", "cell": 41})

    status, out, _ = tool("review", record)
    assert status == 0 and "QS places on cell 41" in out and out.count("accuracy") == 2


def test_a_new_game_is_played_to_its_end_by_cells(tmp_path):
    record = tmp_path / "game.json"
    # Any card that can be played, or else exchanged, is among these.
    cards = [rank + suit for rank in "A23456789TQK" for suit in "SHDC"]
    jacks = [f"J{suit} {cell}" for suit in "SHDC" for cell in range(100)]
    status, out, _ = play("--strength=90", "--save", record, typed=[*range(100), *cards, *jacks, "pass"] * 40)
    assert status == 0 and out.splitlines()[-1] in ("You won.", "Computer won.", "The game is drawn.")
    assert json.loads(record.read_text())["seats"][1]["computer"]["strength"] == 90


def test_a_dead_card_whose_name_is_a_number_is_exchanged(tmp_path):
    layout = [str(1 + cell // 2) for cell in range(25)]
    rules = {"layout": layout, "columns": 5, "corners": "ordinary", "lineLength": 4, "handSize": 2}
    rules["customCards"] = {"wild": "any"}
    moves = [{"card": "any", "cell": 24}]
    game = {"rules": rules, "seats": [{}, {}], "seed": 1, "deck": ["any", "1", "13", "2"], "moves": moves}
    record = tmp_path / "game.json"
    record.write_text(json.dumps(game))
    assert play(record, "--save", record, typed=["13"])[0] == 0
    assert json.loads(record.read_text())["moves"] == [*moves, {"card": "13"}]


def test_play_overwrites_no_other_file_and_says_what_is_wrong(tmp_path):
    kept = tmp_path / "kept.json"
    kept.write_text('{"seats": [{}, {}], "seed": 1, "moves": [{}]}')
    for arguments, code, message in [
        (["--save", kept], 2, "--save: that file exists"),
        (["--save", tmp_path / "no/folder"], 2, "--save: No such file or directory"),
        (["--strength=0"], 2, "--strength"),
        ([kept, "--strength=5"], 2, "--strength: is for a new game"),
        ([kept, "--save", kept], 1, "game.moves[0]: illegal"),
    ]:
        status, _, error = play(*arguments, typed=[])
        assert status == code and message in error
    assert kept.read_text().endswith("[{}]}") and list(tmp_path.iterdir()) == [kept]
