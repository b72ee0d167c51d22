"""Calls a server through its JSON transport, and builds the requests of the API's tests."""

import json
import urllib.error

from servers import fetch

SERVICES = {
    "sequence.v1.OpponentService": ["ChooseMove", "ReviewMove", "GetInfo", "AssessPosition", "ReviewGame"],
    "sequence.v1.RulesService": ["ValidatePosition", "ListMoves", "ApplyMove"],
    "sequence.v1.GameService": ["Play", "View"],
}


class Refused(Exception):
    """The server answered `invalid_argument`, with this message."""


def call(server, method, **request):
    """`method` is a Sequence call's name, or any call's whole path."""
    path = next((f"{service}/{method}" for service, names in SERVICES.items() if method in names), method)
    try:
        return json.loads(fetch(f"http://127.0.0.1:{server.http_port}/{path}", json.dumps(request).encode()))
    except urllib.error.HTTPError as error:
        body = json.load(error)
        assert (error.code, body["code"]) == (400, "invalid_argument"), body
        assert body["details"][0]["type"] == "google.rpc.BadRequest"
        first = body["details"][0]["debug"]["fieldViolations"][0]
        assert body["message"].removeprefix(first["field"] + ": ").startswith(first["description"])
        raise Refused(body["message"]) from None


def team(chips=(), *sequences, **fields):
    return {"chips": list(chips), "sequences": [{"cells": list(cells)} for cells in sequences], **fields}


def position(mover=None, rival=None, hand=("9D",), **fields):
    return {"teams": [mover or team(), rival or team()], "toMove": 0, "hand": list(hand), **fields}


def cells_of(lines):
    return [line["cells"] for line in lines]
