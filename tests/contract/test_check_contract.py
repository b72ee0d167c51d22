"""scripts/check-contract must be able to fail."""

import shutil
import subprocess

import pytest
from servers import ROOT


@pytest.fixture
def check_with(repository, tmp_path):
    def check(old, new):
        copy = shutil.copytree(repository, tmp_path / "copy", ignore=shutil.ignore_patterns(".git"))
        (copy / "node_modules").symlink_to(ROOT / "node_modules")
        proto = copy / "proto/sequence/v1/game.proto"
        assert old in proto.read_text()
        proto.write_text(proto.read_text().replace(old, new))
        result = subprocess.run(copy / "scripts/check-contract", capture_output=True, text=True)
        assert result.returncode != 0
        return result.stdout + result.stderr

    return check


def test_a_renamed_field_is_a_breaking_change(check_with):
    assert 'changed name from "reshuffled" to "shuffled"' in check_with("bool reshuffled", "bool shuffled")


def test_a_new_field_makes_the_generated_files_stale(check_with):
    assert "is out of date" in check_with("message Line {", "message Line { int32 extra = 99;")
