"""What must be the same through gRPC and through HTTP."""

import concurrent.futures
import gzip

import grpc
import pytest
from google.protobuf import symbol_database
from sequence_opponent.gen import opponent_pb2, play_pb2, rules_pb2, tictactoe_pb2
from servers import PATIENCE

from service.harness import CHOOSE, INFO, POSITION, QUICK, SERVING, decode, encode, without_time

SERVICES = [
    s
    for m in (opponent_pb2, play_pb2, rules_pb2, tictactoe_pb2)
    for s in m.DESCRIPTOR.services_by_name.values()
]
METHODS = {f"/{service.full_name}/{each.name}": each for service in SERVICES for each in service.methods}


def field(number, text):
    return bytes([number << 3 | 2, len(text)]) + text.encode()


def timeless_reply(path, body):
    reply = symbol_database.Default().GetSymbol(METHODS[path].output_type.full_name).FromString(body)
    if hasattr(reply, "stats"):
        reply.stats.ClearField("elapsed_micros")
    return reply


@pytest.mark.parametrize("path", METHODS)
def test_every_method_of_the_protos_is_served_alike(plain, path):
    over_http = plain.http("POST", path, b"", {"Content-Type": "application/proto"})
    try:
        over_grpc = plain.channel.unary_unary(path)(b"", PATIENCE)
        assert timeless_reply(path, over_grpc) == timeless_reply(path, over_http.body)
    except grpc.RpcError as error:
        assert (error.code(), over_http.status) == (grpc.StatusCode.INVALID_ARGUMENT, 400)
        assert error.details() == over_http.json()["message"]


def test_tic_tac_toe_is_played_and_counted(plain):
    path = "/tictactoe.v1.TicTacToeService/ChooseMove"
    labels = ('grpc_service="tictactoe.v1.TicTacToeService"', 'grpc_method="ChooseMove"')
    before = plain.handled("OK", *labels)
    request = tictactoe_pb2.ChooseMoveRequest(board=list("XX.OO...."), symbol="X")
    reply = plain.channel.unary_unary(path)(request.SerializeToString(), PATIENCE)
    assert tictactoe_pb2.ChooseMoveResponse.FromString(reply).cell == "A3"
    rows = '{"board": [["X", "X", null], ["O", "O", null], [null, null, null]], "symbol": "O"}'
    assert plain.http("POST", path, rows).json()["cell"] == "B3"
    assert plain.handled("OK", *labels) == before + 2


def test_thirty_two_callers_get_the_replies_that_one_gets(start):
    server = start("--slow_queue=32")
    levels = ["BEGINNER", "EASY", "MEDIUM", "HARD"] * 8 + ["EXPERT"] * 2
    requests = [{**QUICK, "level": f"LEVEL_{name}", "seed": seed} for seed, name in enumerate(levels)]
    alone = [without_time(server.choose("grpc", request).reply) for request in requests]

    def caller(number):
        transport = ["grpc", "http"][number % 2]
        turns = [(number + 3 * step) % len(requests) for step in range(12)]
        return [(turn, without_time(server.choose(transport, requests[turn]).reply)) for turn in turns]

    with concurrent.futures.ThreadPoolExecutor(32) as pool:
        for replies in pool.map(caller, range(32)):
            assert replies == [(turn, alone[turn]) for turn, _ in replies]


def test_a_bad_request_names_its_field_in_message_and_detail(plain, transport):
    answer = plain.choose(transport, {"position": {**POSITION, "hand": ["2H", "joker"]}})
    assert answer.code == "invalid_argument"
    assert answer.message.startswith("position.hand[1]") and "joker" in answer.message
    assert b"google.rpc.BadRequest" in answer.details and b"position.hand[1]" in answer.details


def test_many_long_errors_still_fit_in_a_reply(plain, transport):
    answer = plain.choose(transport, {"position": {"hand": ["2H"], "discards": ['é"\n' * 30] * 150}})
    assert answer.code == "invalid_argument" and answer.message.startswith("position.discards[0]")


@pytest.mark.parametrize("body", [b"\xff\xff\xff", encode(QUICK) + b"\xf8\x07\x01", b"\x12\x03\x22\x01\xff"])
def test_bytes_that_are_not_this_version_s_request_are_the_caller_s_fault(plain, body):
    assert plain.choose_over_grpc(body).code == "invalid_argument"
    assert plain.http("POST", CHOOSE, body, {"Content-Type": "application/proto"}).status == 400


@pytest.mark.parametrize("size", [65_537, 4_000_000])
def test_an_oversized_request_is_refused(plain, size):
    assert plain.choose_over_grpc(b"\0" * size).code == "resource_exhausted"
    response = plain.http("POST", INFO, b"{}".ljust(size))
    assert (response.status, response.json()["code"]) == (429, "resource_exhausted")


def test_a_request_of_the_largest_size_is_read(plain):
    assert plain.http("POST", INFO, b"{}".ljust(65_536)).status == 200
    assert plain.choose_over_grpc(b"\0" * 65_536).code == "invalid_argument"


def test_deep_nesting_is_refused(plain):
    assert plain.http("POST", CHOOSE, '{"position": ' + "[" * 60_000).status == 400
    assert plain.choose_over_grpc(b"\x7b" * 60_000).code == "invalid_argument"


def test_a_gzipped_request_is_read(plain):
    # gRPC compresses only what that makes smaller.
    request = {"position": {**POSITION, "hand": [card + "_" + "x" * 100 for card in POSITION["hand"]]}}
    expected = plain.choose("grpc", request).reply["move"]
    reply = plain.channel.unary_unary(CHOOSE)(encode(request), PATIENCE, compression=grpc.Compression.Gzip)
    assert decode(reply)["move"] == expected
    headers = {"Content-Encoding": "gzip", "Content-Type": "application/proto"}
    assert (
        decode(plain.http("POST", CHOOSE, gzip.compress(encode(request)), headers).body)["move"] == expected
    )


@pytest.mark.parametrize("size, status", [(65_536, 200), (65_537, 429), (50_000_000, 429)])
def test_the_limit_is_on_the_unpacked_size(plain, size, status):
    body = b"{}".ljust(size)
    assert plain.http("POST", INFO, gzip.compress(body), {"Content-Encoding": "gzip"}).status == status
    call = plain.channel.unary_unary(INFO).future(body, PATIENCE, compression=grpc.Compression.Gzip)
    assert call.code().name == ("INVALID_ARGUMENT" if status == 200 else "RESOURCE_EXHAUSTED")


@pytest.mark.parametrize("body", [b"{}", gzip.compress(b"{}")[:-3], gzip.compress(b"{}") + b"!"])
def test_broken_gzip_is_named(plain, body):
    response = plain.http("POST", INFO, body, {"Content-Encoding": "gzip"})
    assert response.status == 400 and "gzip" in response.json()["message"]


def test_another_compression_is_refused(plain):
    response = plain.http("POST", INFO, "{}", {"Content-Encoding": "br"})
    assert (response.status, response.headers["accept-encoding"]) == (501, "gzip")
    call = plain.channel.unary_unary(CHOOSE).future(
        b"\0" * 1000, PATIENCE, compression=grpc.Compression.Deflate
    )
    assert call.code() == grpc.StatusCode.UNIMPLEMENTED


def test_grpc_health_knows_each_service(plain):
    for name in ["", *(service.full_name for service in SERVICES)]:
        assert plain.health(field(1, name)) == SERVING
    with pytest.raises(grpc.RpcError) as unknown:
        plain.health(field(1, "chess"))
    assert unknown.value.code() == grpc.StatusCode.NOT_FOUND
    watch = plain.channel.unary_stream("/grpc.health.v1.Health/Watch")
    assert next(watch(field(1, "chess"), PATIENCE)) == b"\x08\x03"  # SERVICE_UNKNOWN
    assert watch(b"\xff", PATIENCE).code() == grpc.StatusCode.INVALID_ARGUMENT


def test_a_grpc_call_of_no_method_or_with_no_request_is_refused(plain):
    assert (
        plain.channel.unary_unary(CHOOSE + "s").future(b"", PATIENCE).code() == grpc.StatusCode.UNIMPLEMENTED
    )
    assert (
        plain.channel.stream_unary(CHOOSE).future(iter([]), PATIENCE).code()
        == grpc.StatusCode.INVALID_ARGUMENT
    )


def test_reflection_lists_and_describes_every_service(plain):
    names = ["grpc.health.v1.Health", *(service.full_name for service in SERVICES)]
    ask = plain.channel.stream_stream("/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo")
    listing, *files = ask(iter([field(7, "*"), *(field(4, name) for name in names)]), PATIENCE)
    for name, file in zip(names, files, strict=True):
        assert name.encode() in listing and b".proto" in file
