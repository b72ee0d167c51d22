import pytest
from commands import run
from servers import ROOT


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """An installation that has been moved, so that no path in it can be absolute."""
    folder = tmp_path_factory.mktemp("installed")
    run("cmake", "--install", ROOT / "build/dev", "--prefix", folder / "first")
    return (folder / "first").rename(folder / "second")
