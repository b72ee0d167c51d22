"""Runs other programs for a test."""

import contextlib
import shutil
import subprocess
import sys


def run(*command, **options):
    """Returns what the command printed, and fails the test with all of its output if it fails."""
    result = subprocess.run([str(word) for word in command], capture_output=True, text=True, **options)
    assert result.returncode == 0, f"{command} gave {result.returncode}\n{result.stdout}{result.stderr}"
    return result.stdout


@contextlib.contextmanager
def running(*command):
    process = subprocess.Popen([str(word) for word in command], stdin=subprocess.DEVNULL, stdout=sys.stderr)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


def daemon(name):
    """Finds a program that Debian keeps off an ordinary user's PATH."""
    return shutil.which(name) or f"/usr/sbin/{name}"
