"""The flags and metrics of a release stay for good. These lists of them may only grow."""

import re
from pathlib import Path

from certificates import Identity
from commands import run
from servers import SERVER, TOOL, Server


def released(name):
    lines = set((Path(__file__).parent / name).read_text().splitlines())
    assert lines
    return lines


def series_of(metrics):
    """Each series by its name and labels, less the buckets and what depends on the version."""
    names = re.findall(r"^(\w+(?:\{.*\})?) \S+$", metrics, re.MULTILINE)
    return {re.sub(r'version="[^"]*"', "version", name) for name in names if "_bucket{" not in name}


def families_of(metrics):
    """Each metric with its type, and each value of each of its labels."""
    types = dict(re.findall(r"^# TYPE (\w+) (\w+)$", metrics, re.MULTILINE))
    found = {f"{name} {kind}" for name, kind in types.items()}
    for series in series_of(metrics):
        name, _, labels = series.partition("{")
        name = name if name in types else name.rpartition("_")[0]
        found |= {f"{name} {label}" for label in labels.rstrip("}").split(",") if label}
    return found


def test_the_server_has_every_released_flag():
    assert (
        released("released_flags.txt") - set(re.findall(r"^  (--\w+)", run(SERVER, "--help"), re.M)) == set()
    )


def test_the_tool_has_every_released_command_and_flag():
    listed = re.findall(r"--\w+|(?<=\n  )\w+", run(TOOL, "--help"))
    assert released("released_tool.txt") - set(listed) == set()


def test_the_server_has_every_released_metric_and_label(tmp_path):
    identity = Identity(tmp_path, "server")
    (tmp_path / "keys").write_text("key\n")
    with Server("--admin_port=0", f"--keys_file={tmp_path}/keys", *identity.flags()) as server:
        assert released("released_metrics.txt") - families_of(server.metrics()) == set()
