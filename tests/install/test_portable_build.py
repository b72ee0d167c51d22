"""What the tests build must not depend on the processor at hand: clones share a compiler cache."""

import json
import re

from servers import ROOT


def test_no_file_is_compiled_for_one_processor():
    entries = json.loads((ROOT / "build/dev/compile_commands.json").read_text())
    assert any(entry["file"].endswith("trainer/gradient.cc") for entry in entries)
    assert [entry["file"] for entry in entries if re.search(r" -m\w+=native", entry["command"])] == []
