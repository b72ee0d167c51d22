import pytest
from sequence_opponent import SequenceClient, _engine
from servers import ROOT


@pytest.fixture(autouse=True)
def library(monkeypatch):
    """The package in the checkout holds no library, so it is lent the tests' own."""
    monkeypatch.setattr(_engine, "LIBRARY", ROOT / "build/dev/libsequence.so")


@pytest.fixture
def client(server):
    with SequenceClient(server.address, timeout=60) as connected:
        yield connected
