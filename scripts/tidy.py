"""Runs clang-tidy on the given files, skipping those that have passed before with the same content.

A pass is remembered under a hash of the file, the project headers that it reaches, its compiler flags,
the configuration and the linter's version. The checkout's path is left out, so clones share the cache.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "dev"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "sequence-opponent" / "tidy"
TIDY = [os.environ.get("CLANG_TIDY", "clang-tidy-22"), "--quiet"]
TIDY += ["--extra-arg=-Wno-unknown-warning-option", "--extra-arg=-Wthread-safety"]
INCLUDE = re.compile(rb'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)


@functools.cache
def included_by(file: Path, folders: tuple[Path, ...]) -> list[Path]:
    names = (name.decode() for name in INCLUDE.findall(file.read_bytes()))
    candidates = (folder / name for name in names for folder in (file.parent, *folders))
    return [path.resolve() for path in candidates if path.is_file()]


def reached_from(source: Path, command: str) -> set[Path]:
    """The source and every header of the checkout, generated ones too, that it may include."""
    paths = (Path(word.removeprefix("-I")) for word in shlex.split(command))
    folders = tuple(path for path in paths if path.is_relative_to(ROOT) and path.is_dir())
    reached, pending = {source}, [source]
    while pending:
        found = set(included_by(pending.pop(), folders)) - reached
        reached |= found
        pending += found
    return reached


def stamp_of(files: set[Path], command: str, version: bytes) -> Path:
    digest = hashlib.sha256(version + " ".join([*TIDY, command]).replace(str(ROOT), "").encode())
    for file in sorted(files | {ROOT / ".clang-tidy"}):
        digest.update(hashlib.sha256(file.read_bytes()).digest())
    return CACHE / digest.hexdigest()


def passes(source: Path, stamp: Path) -> bool:
    run = subprocess.run([*TIDY, "-p", str(BUILD / "tidy"), str(source)], capture_output=True, text=True)
    if run.returncode == 0:
        stamp.touch()
    else:
        print(run.stdout or run.stderr, flush=True)
    return run.returncode == 0


def main(paths: list[str]) -> int:
    wanted = {Path(path).resolve() for path in paths}
    # Clang refuses this flag of GCC's.
    database = (BUILD / "compile_commands.json").read_text().replace(" -fno-gnu-unique", "")
    (BUILD / "tidy").mkdir(exist_ok=True)
    (BUILD / "tidy" / "compile_commands.json").write_text(database)
    entries = json.loads(database)
    commands = {Path(entry["file"]).resolve(): entry["command"] for entry in entries}
    unbuilt = sorted(file for file in wanted if file.suffix == ".cc" and file not in commands)
    for file in unbuilt:
        print(f"{file.relative_to(ROOT)}: no target of the dev preset builds it, so it cannot be linted")

    version = subprocess.run([TIDY[0], "--version"], capture_output=True, check=True).stdout
    reach = {
        source: reached_from(source, command)
        for source, command in commands.items()
        if not source.is_relative_to(BUILD)
    }
    sources = wanted & reach.keys()
    # A header is linted through a source that includes it: the lightest, unless one is chosen already.
    for header in sorted(wanted - sources):
        users = [source for source in reach if header in reach[source]]
        if users and sources.isdisjoint(users):
            sources.add(min(users, key=lambda source: len(reach[source])))

    CACHE.mkdir(parents=True, exist_ok=True)
    stamps = {source: stamp_of(reach[source], commands[source], version) for source in sorted(sources)}
    stale = {source: stamp for source, stamp in stamps.items() if not stamp.exists()}
    print(f"clang-tidy: {len(stale)} to check, {len(stamps) - len(stale)} unchanged", flush=True)
    with ThreadPoolExecutor(int(os.environ.get("JOBS") or os.cpu_count() or 1)) as pool:
        results = list(pool.map(passes, stale.keys(), stale.values()))
    return 0 if all(results) and not unbuilt else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
