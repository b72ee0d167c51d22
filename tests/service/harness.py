"""A real server with a log to read, and plain callers for both of its transports."""

import base64
import contextlib
import http.client
import json
import re
import socket
from pathlib import Path
from typing import NamedTuple

import grpc
from google.protobuf import json_format
from sequence_opponent.gen import opponent_pb2
from servers import PATIENCE, SERVER, Server, wait_until

LOAD = SERVER.with_name("sequence-load")
CHOOSE = "/sequence.v1.OpponentService/ChooseMove"
INFO = "/sequence.v1.OpponentService/GetInfo"
HEALTH = "/grpc.health.v1.Health/Check"
SERVING, NOT_SERVING = b"\x08\x01", b"\x08\x02"

POSITION = {
    "teams": [{"chips": [44, 45, 23]}, {"chips": [54, 62, 71]}],
    "toMove": 0,
    "hand": ["2H", "5C", "9D", "10S", "QH", "KC", "JD"],
}
QUICK = {"position": POSITION}
SLOW = {"position": POSITION, "level": "LEVEL_EXPERT", "alternatives": 16}
# One slow worker behind a long queue, for ServerUnderTest.backlog().
NARROW = ("--slow_workers=1", "--slow_queue=600")


def encode(request):
    return json_format.ParseDict(request, opponent_pb2.ChooseMoveRequest()).SerializeToString()


class Answer(NamedTuple):
    """What came of a call, in the same terms for either transport."""

    code: str
    reply: dict
    message: str = ""
    details: bytes = b""
    headers: dict = {}


class Response(NamedTuple):
    status: int
    headers: dict
    body: bytes

    def json(self):
        return json.loads(self.body)


def read_response(response):
    return Response(response.status, {k.lower(): v for k, v in response.getheaders()}, response.read())


def decode(reply):
    message = opponent_pb2.ChooseMoveResponse.FromString(reply)
    return json_format.MessageToDict(message)


class ServerUnderTest(Server):
    def __init__(self, log_file, *flags, **popen_options):
        self._log_file = log_file
        self._resources = contextlib.ExitStack()
        with open(log_file, "wb") as log:
            super().__init__(*flags, stderr=log, **popen_options)
        self.channel = self.new_channel()

    def new_channel(self, credentials=None):
        options = [("grpc.use_local_subchannel_pool", 1), ("grpc.enable_http_proxy", 0)]
        if credentials:
            return self._resources.enter_context(grpc.secure_channel(self.address, credentials, options))
        return self._resources.enter_context(grpc.insecure_channel(self.address, options))

    def connect(self, port=None):
        connection = socket.create_connection(("127.0.0.1", port or self.http_port), PATIENCE)
        return self._resources.enter_context(connection)

    def finish(self):
        """Stops the server, which must exit cleanly: a sanitizer's finding shows here. Returns its log."""
        self._resources.close()
        status = self.stop() if self.process.returncode is None else self.process.returncode
        assert status == 0, self._log_file.read_text()
        return self.log()

    def log(self):
        return [json.loads(line) for line in self._log_file.read_text().split("\n")[:-1]]

    def http(self, verb, path, body=None, headers={}, port=None, tls=None):
        address = ("127.0.0.1", port or self.http_port)
        if tls:
            connection = http.client.HTTPSConnection(*address, timeout=PATIENCE, context=tls)
        else:
            connection = http.client.HTTPConnection(*address, timeout=PATIENCE)
        with contextlib.closing(connection):
            connection.request(verb, path, body, headers)
            return read_response(connection.getresponse())

    def choose(self, transport, request, headers={}, timeout=PATIENCE):
        if transport == "grpc":
            return self.choose_over_grpc(encode(request), headers, timeout)
        headers = {**headers, "Connect-Timeout-Ms": str(int(timeout * 1000))}
        response = self.http("POST", CHOOSE, json.dumps(request), headers)
        if response.status == 200:
            reply = json_format.Parse(response.body, opponent_pb2.ChooseMoveResponse())
            return Answer("ok", json_format.MessageToDict(reply), headers=response.headers)
        error = response.json()
        details = b"".join(d["type"].encode() + base64.b64decode(d["value"] + "==") for d in error["details"])
        return Answer(error["code"], {}, error["message"], details, response.headers)

    def choose_over_grpc(self, body, headers={}, timeout=PATIENCE):
        try:
            reply, call = self.channel.unary_unary(CHOOSE).with_call(body, timeout, list(headers.items()))
        except grpc.RpcError as error:
            trailers = dict(error.trailing_metadata())
            details = trailers.get("grpc-status-details-bin", b"")
            return Answer(error.code().name.lower(), {}, error.details(), details, trailers)
        return Answer("ok", decode(reply), headers=dict(call.trailing_metadata()))

    def health(self, request=b""):
        return self.channel.unary_unary(HEALTH)(request, PATIENCE)

    def handled(self, code, *labels):
        return self.total("grpc_server_handled_total", f'grpc_code="{code}"', *labels)

    def waiting(self):
        return self.total("sequence_queue_length", 'lane="slow"')

    def slow_calls(self):
        """How many have entered the slow lane."""
        names = ("sequence_queue_length", "sequence_queue_wait_seconds_count")
        return sum(
            map(float, re.findall(rf'^(?:{"|".join(names)}){{lane="slow"}} (\S+)$', self.metrics(), re.M))
        )

    @contextlib.contextmanager
    def backlog(self, calls=500, headers={}):
        """Keeps a NARROW server's slow lane busy for many seconds, and longer on a slower machine."""
        started = self.slow_calls()
        # A connection carries 80 at once.
        stubs, body = [self.new_channel().unary_unary(CHOOSE) for _ in range(1 + calls // 80)], encode(SLOW)
        futures = [stubs[n % len(stubs)].future(body, metadata=list(headers.items())) for n in range(calls)]
        wait_until(
            lambda: self.slow_calls() + self.total("sequence_shed_total") >= started + calls,
            "the backlog to be accepted",
        )
        try:
            yield futures
        finally:
            for future in futures:
                future.cancel()


def under_sanitizer(server):
    return "asan" in Path(f"/proc/{server.process.pid}/maps").read_text()


def post(path=CHOOSE, request=QUICK, headers=""):
    """The bytes of an HTTP request."""
    body = json.dumps(request)
    return (
        f"POST {path} HTTP/1.1\r\nHost: test\r\n{headers}Content-Length: {len(body)}\r\n\r\n{body}".encode()
    )


def receive(connection):
    response = http.client.HTTPResponse(connection)
    response.begin()
    return read_response(response)


def read_to_end(connection):
    """Returns once the server has closed the connection."""
    received = b""
    with contextlib.suppress(ConnectionResetError):
        while block := connection.recv(65536):
            received += block
    return received


def without_time(reply):
    reply["stats"].pop("elapsedMicros", None)
    return reply
