import time

import grpc
import pytest
from certificates import Identity, grpc_credentials, http_context
from commands import run
from servers import PATIENCE, SERVER, wait_until

from service.harness import CHOOSE, INFO, QUICK, SERVING


def bearer(key):
    return {"authorization": f"Bearer {key}"}


def replace(path, contents):
    path.with_suffix(".new").write_text(contents)
    path.with_suffix(".new").replace(path)


def reloads(server, result):
    return server.total("sequence_reloads_total", f'result="{result}"')


def admitted(server, transport, authority, client=None):
    """Whether a call gets through on a new connection, made with TLS unless `authority` is None."""
    try:
        if transport == "http":
            return (
                server.http("POST", INFO, "{}", tls=authority and http_context(authority, client)).status
                == 200
            )
        with server.new_channel(authority and grpc_credentials(authority, client)) as channel:
            return bool(channel.unary_unary(INFO)(b"", PATIENCE))
    except (OSError, grpc.RpcError):
        return False


@pytest.fixture
def keys(tmp_path):
    path = tmp_path / "keys"
    path.write_text("# the shop\nfirst-key\r\n\n  second-key\n")
    return path


@pytest.fixture
def authority(tmp_path):
    return Identity(tmp_path, "authority")


def test_a_call_needs_one_of_the_keys(start, keys, transport):
    server = start(f"--keys_file={keys}")
    for headers in (bearer("first-key"), {"authorization": "bearer second-key"}):
        assert server.choose(transport, QUICK, headers).code == "ok"
    for headers in (
        {},
        bearer("first-ke"),
        bearer("first-keys"),
        bearer("# the shop"),
        {"authorization": "first-key"},
    ):
        assert server.choose(transport, QUICK, headers).code == "unauthenticated"
    assert server.choose(transport, {}).code == "unauthenticated"
    assert server.total("sequence_queue_wait_seconds_count") == 2


def test_probes_metrics_and_the_page_need_no_key(start, keys):
    server = start(f"--keys_file={keys}")
    assert {server.http("GET", path).status for path in ("/", "/healthz", "/readyz", "/metrics")} == {200}
    assert server.health() == SERVING
    refusal = server.http("POST", INFO, "{}")
    assert (refusal.status, refusal.headers["www-authenticate"]) == (401, "Bearer")


def test_keys_are_reloaded_and_a_bad_file_changes_nothing(start, keys, transport):
    server = start(f"--keys_file={keys}")
    replace(keys, "third-key\n")
    wait_until(lambda: reloads(server, "ok") == 1, "a reload")
    replace(keys, "")
    wait_until(lambda: reloads(server, "failed") == 1, "a failed reload")
    codes = [
        server.choose(transport, QUICK, headers).code
        for headers in (bearer("third-key"), bearer("first-key"), {})
    ]
    assert codes == ["ok", "unauthenticated", "unauthenticated"]


def test_tls_covers_both_transports(start, tmp_path, authority, transport):
    flags = Identity(tmp_path, "server", authority).flags()
    server = start(*flags)
    assert admitted(server, transport, authority)
    assert not admitted(server, transport, None)
    assert run(SERVER, "--check", f"--http_port={server.http_port}", *flags) == "ready\n"


def test_mutual_tls_turns_away_a_missing_or_foreign_certificate(start, tmp_path, authority, transport):
    flags = Identity(tmp_path, "server", authority).flags()
    server = start(*flags, f"--tls_client_ca_file={authority.certificate}", "--admin_port=0")
    assert not admitted(server, transport, authority)
    assert not admitted(
        server, transport, authority, Identity(tmp_path, "stranger", Identity(tmp_path, "other"))
    )
    assert admitted(server, transport, authority, Identity(tmp_path, "client", authority))
    assert server.total("grpc_server_started_total") == 1


def test_certificates_are_reloaded_but_never_half_of_a_pair(start, tmp_path, authority):
    own, client = Identity(tmp_path, "server", authority), Identity(tmp_path, "client", authority)
    trusted = tmp_path / "trusted"
    trusted.write_text(authority.certificate.read_text())
    server = start(*own.flags(), f"--tls_client_ca_file={trusted}", "--admin_port=0")
    assert server.total("sequence_tls_certificate_expiry_timestamp_seconds") > time.time()
    successor = Identity(tmp_path, "successor")
    renewed, new_client = Identity(tmp_path, "renewed", successor), Identity(tmp_path, "new", successor)

    replace(own.certificate, renewed.certificate.read_text())
    wait_until(lambda: reloads(server, "failed") == 1, "the key to be found not to match")
    assert all(admitted(server, transport, authority, client) for transport in ("grpc", "http"))

    replace(own.key, renewed.key.read_text())
    replace(trusted, successor.certificate.read_text())
    for transport in ("grpc", "http"):
        wait_until(lambda: admitted(server, transport, successor, new_client), "the new certificates")
        assert not admitted(server, transport, successor, client)


@pytest.mark.parametrize(
    "origin", ["https://other.test", "null", "http://127.0.0.1:1", "https://game.test.other.test"]
)
def test_an_unlisted_origin_is_turned_away_before_any_work(start, origin):
    server = start("--allowed_origins=https://game.test")
    for verb in ("POST", "OPTIONS"):
        response = server.http(verb, INFO, "{}", {"Origin": origin})
        assert response.status == 403 and "access-control-allow-origin" not in response.headers
    assert server.total("grpc_server_started_total") == 0


def test_its_own_and_listed_origins_may_call_and_read_errors(start, keys):
    server = start("--allowed_origins=https://game.test,http://localhost:3000", f"--keys_file={keys}")
    for origin in (f"http://127.0.0.1:{server.http_port}", "http://localhost:3000"):
        asked = "authorization,content-type,sentry-trace,x-requested-with"
        preflight = server.http(
            "OPTIONS", CHOOSE, headers={"Origin": origin, "Access-Control-Request-Headers": asked}
        )
        assert (preflight.status, preflight.headers["access-control-allow-origin"]) == (204, origin)
        assert preflight.headers["access-control-allow-headers"] == asked
        assert server.choose("http", QUICK, {"Origin": origin, **bearer("first-key")}).code == "ok"
        refusal = server.choose("http", QUICK, {"Origin": origin}).headers
        assert refusal["access-control-allow-origin"] == origin
        assert "Retry-After" in refusal["access-control-expose-headers"]


def test_another_site_cannot_make_a_call_as_an_image(plain):
    for site, status in (("cross-site", 403), ("same-site", 403), ("same-origin", 200), ("none", 200)):
        assert plain.http("GET", INFO, headers={"Sec-Fetch-Site": site}).status == status
    assert plain.http("GET", "/", headers={"Sec-Fetch-Site": "cross-site"}).status == 200


def test_a_star_admits_any_origin(start):
    assert start("--allowed_origins=*").choose("http", QUICK, {"Origin": "https://other.test"}).code == "ok"


def test_hands_and_keys_reach_neither_log_nor_metrics(start, keys, transport):
    server = start(f"--keys_file={keys}", "--access_log", "--log_level=debug")
    for hand in (["queen of hearts"], ["queen of cups"]):
        for key in ("first-key", "wrong-key"):
            server.choose(transport, {"position": {"hand": hand}}, bearer(key))
    replace(keys, "spaced-key here\n")
    wait_until(lambda: reloads(server, "failed") == 1, "a failed reload")
    metrics, log = server.metrics(), server.finish()
    assert sum(line["event"] == "call" for line in log) == 4
    assert not any(
        secret in metrics + str(log) for secret in ("queen", "QH", "first-key", "wrong-key", "spaced")
    )
