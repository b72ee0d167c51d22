"""A proxy takes a server whose headers overflow its buffer for dead, so no caller may make them that long."""

import http.client

import grpc
import pytest
from sequence_opponent.gen import details_pb2
from servers import PATIENCE, Server

from deploy.nginx import behind_nginx
from service.harness import CHOOSE, INFO, encode


@pytest.mark.parametrize("card", ["десятка червей", "x" * 128, "%" * 128, "🃏" * 32, "\x01" * 128])
def test_a_long_error_passes_through_nginx(server, tmp_path, card):
    request = encode({"position": {"hand": [card] * 24, "discards": [card] * 100}})
    with behind_nginx([server], tmp_path) as address, grpc.insecure_channel(address) as channel:
        call = channel.unary_unary(CHOOSE).future(request, PATIENCE, [("x-request-id", "~" * 128)])
        assert call.code() == grpc.StatusCode.INVALID_ARGUMENT and call.details().startswith("position.")
    [detail] = details_pb2.Status.FromString(
        dict(call.trailing_metadata())["grpc-status-details-bin"]
    ).details
    assert details_pb2.BadRequest.FromString(detail.value).field_violations


@pytest.mark.parametrize("length", [1000, 4000])
def test_no_request_makes_a_response_s_headers_pass_4_kb(length):
    headers = {"Origin": "https://" + "a" * length, "Access-Control-Request-Headers": "b" * length}
    with Server("--allowed_origins=*") as server:
        connection = http.client.HTTPConnection("127.0.0.1", server.http_port, timeout=PATIENCE)
        connection.request("OPTIONS", INFO, headers=headers)
        assert len(connection.getresponse().headers.as_bytes()) < 4000
