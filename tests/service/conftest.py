import pytest

from service.harness import ServerUnderTest


@pytest.fixture
def start(tmp_path):
    """Starts servers. Each must exit cleanly at the end, having logged nothing but JSON."""
    started = []

    def start_one(*flags, **popen_options):
        started.append(ServerUnderTest(tmp_path / f"server{len(started)}.log", *flags, **popen_options))
        return started[-1]

    yield start_one
    for server in started:
        with server:
            server.finish()


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    """A server with default flags, shared by a file's tests."""
    with ServerUnderTest(tmp_path_factory.mktemp("plain") / "server.log") as server:
        yield server
        server.finish()


@pytest.fixture(params=["grpc", "http"])
def transport(request):
    return request.param
