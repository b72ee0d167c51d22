import pytest
from sequence_opponent import SequenceClient


@pytest.fixture
def client(server):
    with SequenceClient(server.address, timeout=60) as connected:
        yield connected
