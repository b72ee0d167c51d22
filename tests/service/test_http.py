"""The HTTP transport as a web server."""

import base64
import gzip
import json
import re
from urllib.parse import urlencode

import grpc
import pytest

from service.harness import CHOOSE, INFO, QUICK, decode, encode, post, read_to_end, receive

CHUNKED = f"POST {INFO} HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\n".encode()


@pytest.mark.parametrize(
    "content_type, status",
    [
        (None, 200),
        ("application/x-www-form-urlencoded", 200),
        ('Application/JSON; charset="UTF-8"', 200),
        ("application/json; charset=utf-16", 415),
        ("application/grpc", 415),
        ("text/xml", 415),
    ],
)
def test_content_types(plain, content_type, status):
    response = plain.http(
        "POST", INFO, b"\xef\xbb\xbf{}", {"Content-Type": content_type} if content_type else {}
    )
    assert (response.status, response.headers["content-type"]) == (status, "application/json")


def test_unknown_paths_and_verbs(plain):
    for verb in ("POST", "GET"):
        unknown = plain.http(verb, "/sequence.v1.OpponentService/Cheat")
        assert (unknown.status, unknown.json()["code"]) == (404, "unimplemented")
    assert plain.http("GET", "/../CMakeLists.txt").status == 404
    wrong = plain.http("PUT", CHOOSE)
    assert (wrong.status, wrong.headers["allow"]) == (405, "GET, POST")
    assert plain.http("DELETE", "/healthz").status == 405
    assert plain.http("GET", "/healthz?verbose").status == 200


def test_a_call_may_be_a_get(plain):
    def get(**query):
        return plain.http("GET", f"{CHOOSE}?{urlencode(query)}")

    request = {"position": {**QUICK["position"], "hand": ["10 ♠", "ace of hearts"]}}
    text, cell = json.dumps(request), plain.choose("http", request).reply["move"]["cell"]
    assert get(connect="v1", encoding="json", message=text).json()["move"]["cell"] == cell
    assert get(base64=1, message=base64.urlsafe_b64encode(text.encode())).json()["move"]["cell"] == cell
    unpadded = base64.urlsafe_b64encode(encode(request)).rstrip(b"=")
    assert decode(get(encoding="proto", base64=1, message=unpadded).body)["move"]["cell"] == cell
    assert decode(get(encoding="proto", message=encode(request)).body)["move"]["cell"] == cell
    packed = base64.urlsafe_b64encode(gzip.compress(text.encode()))
    assert get(base64=1, compression="gzip", message=packed).json()["move"]["cell"] == cell
    assert "version" in plain.http("GET", INFO).json()


@pytest.mark.parametrize(
    "query, status, named",
    [
        ("encoding=xml", 415, "encoding"),
        ("compression=br", 501, "compression"),
        ("connect=v2", 400, "connect"),
        ("base64=1&message=***", 400, "base64"),
        ("message=%7B%7", 400, "escape"),
        ("message={[", 400, "JSON"),
    ],
)
def test_a_bad_query_is_named(plain, query, status, named):
    response = plain.http("GET", f"{INFO}?{query}")
    assert response.status == status and named in response.json()["message"]


def test_a_method_of_another_service_is_told_its_path(plain):
    wrong, right = "/sequence.v1.OpponentService/ListMoves", "/sequence.v1.RulesService/ListMoves"
    assert plain.http("POST", wrong, "{}").json()["message"].endswith(right)
    with pytest.raises(grpc.RpcError) as failure:
        plain.new_channel().unary_unary(wrong)(b"")
    assert failure.value.code() == grpc.StatusCode.UNIMPLEMENTED and failure.value.details().endswith(right)


def test_openapi_describes_every_call_even_without_the_page(start):
    server = start("--page=false")
    description = server.http("GET", "/openapi.json").json()
    assert description["info"]["version"] == server.http("POST", INFO, "{}").json()["version"]
    served = re.findall(r'grpc_method="(\w+)",grpc_service="([\w.]+)"', server.metrics())
    assert set(description["paths"]) == {f"/{service}/{method}" for method, service in served}


def test_openapi_gives_each_field_one_type(plain):
    schemas = plain.http("GET", "/openapi.json").json()["components"]["schemas"]
    fields = [field for schema in schemas.values() for field in schema.get("properties", {}).values()]
    assert fields and all("$ref" in field or isinstance(field["type"], str) for field in fields)
    assert schemas["ChooseMoveRequest"]["properties"]["seed"]["type"] == "integer"
    assert "move" in schemas["ChooseMoveResponse"]["required"]


def test_the_first_refused_origin_is_logged(start):
    server = start()
    for origin in "https://first.test", "https://second.test":
        assert server.http("POST", INFO, "{}", {"Origin": origin}).status == 403
    server.finish()
    [line] = [line for line in server.log() if line["event"] == "origin_refused"]
    assert line["origin"] == "https://first.test" and "--allowed_origins" in line["hint"]


@pytest.mark.parametrize(
    "name, value",
    [("Connect-Timeout-Ms", v) for v in ("soon", "-1", "1.5", "1" * 11)]
    + [("Connect-Protocol-Version", "2")],
)
def test_a_bad_header_is_named(plain, name, value):
    response = plain.http("POST", INFO, "{}", {name: value})
    assert response.status == 400 and name in response.json()["message"]


def test_a_deadline_that_has_passed_is_504(plain):
    response = plain.http("POST", INFO, "{}", {"Connect-Timeout-Ms": "0"})
    assert (response.status, response.json()["code"]) == (504, "deadline_exceeded")
    assert plain.http("POST", INFO, "{}", {"Connect-Timeout-Ms": "9" * 10}).status == 200


def test_pipelined_requests_are_answered_in_order(plain):
    connection = plain.connect()
    head = b"HEAD /healthz HTTP/1.1\r\nHost: test\r\n\r\n"
    connection.sendall(post() + head + post(request={}) + post(headers="Connection: close\r\n"))
    received = read_to_end(connection)
    assert re.findall(rb"HTTP/1.1 (\d+)", received) == [b"200", b"200", b"400", b"200"]
    assert b"\r\n\r\nok" not in received


def test_a_request_may_come_a_byte_at_a_time(plain):
    connection = plain.connect()
    for byte in CHUNKED + b"1\r\n{\r\n1\r\n}\r\n0\r\n\r\n":
        connection.sendall(bytes([byte]))
    assert "version" in receive(connection).json()


def test_a_client_that_asks_first_is_told_to_continue(plain):
    connection = plain.connect()
    header, body = post(headers="Expect: 100-continue\r\n").split(b"\r\n\r\n")
    connection.sendall(header + b"\r\n\r\n")
    assert connection.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
    connection.sendall(body)
    assert receive(connection).status == 200


@pytest.mark.parametrize(
    "sent, status",
    [
        (b"hello\r\n\r\n", 400),
        (b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n", 400),
        (post(headers="Content-Length: 1\r\n"), 400),
        (post(headers="Transfer-Encoding: chunked\r\n"), 400),
        (post(headers=f"Cookie: {'c' * 20_000}\r\n"), 431),
        (CHUNKED + b"1;" + b"e" * 40_000, 431),
        (CHUNKED + (b"1000\r\n" + b" " * 4096 + b"\r\n") * 17, 429),
        (f"POST {INFO} HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n".encode(), 429),
    ],
    ids=lambda value: value if isinstance(value, int) else "",
)
def test_what_cannot_be_read_is_refused_and_the_connection_closed(plain, sent, status):
    connection = plain.connect()
    connection.sendall(sent)
    response = receive(connection)
    assert (response.status, response.headers["connection"]) == (status, "close")
    assert response.json()["message"] and read_to_end(connection) == b""


def test_the_admin_port_takes_over_the_metrics_and_shares_the_probes(start):
    server = start("--admin_port=0")
    for path, on_http in (("/healthz", 200), ("/readyz", 200), ("/metrics", 404)):
        assert server.http("GET", path, port=server.admin_port).status == 200
        assert server.http("GET", path).status == on_http
    assert server.http("POST", INFO, "{}", port=server.admin_port).status == 404
    assert server.http("GET", "/app.js", port=server.admin_port).status == 404


def test_the_root_is_the_page_or_says_how_to_add_it(plain):
    page = plain.http("GET", "/")
    assert page.status == 200
    if page.headers["content-type"].startswith("text/plain"):
        assert b"SEQUENCE_PAGE_DIR" in page.body
        return
    policy = page.headers["content-security-policy"]
    assert policy.startswith("default-src 'none'") and "unsafe" not in policy
    script = plain.http("GET", "/app.js", headers={"Accept-Encoding": "br, gzip;q=0"})
    assert script.headers["content-type"].startswith("text/javascript")
    packed = plain.http("GET", "/app.js", headers={"Accept-Encoding": "br, gzip;q=0.5"})
    assert packed.headers["content-encoding"] == "gzip" and gzip.decompress(packed.body) == script.body
    assert plain.http("GET", "/app.js", headers={"If-None-Match": script.headers["etag"]}).status == 304
    assert plain.http("GET", "/", headers={"If-None-Match": script.headers["etag"]}).status == 200


def test_without_the_page_the_root_is_a_load_balancer_s_health_check(start):
    server = start("--page=false", "--admin_port=0")
    assert server.http("GET", "/app.js").status == 404
    assert server.http("GET", "/").body == b"ready\n"
