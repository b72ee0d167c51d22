"""Programs depend on every name in released.txt, so that list may only grow."""

import importlib
import inspect
import pkgutil
from pathlib import Path

import sequence_opponent
from sequence_opponent import aio, gen


def parameters(name, function):
    """A parameter that can be passed by position is listed with its position."""
    for index, each in enumerate(inspect.signature(function).parameters.values()):
        if each.name != "self":
            yield f"{name}({each.name})" if each.kind == each.KEYWORD_ONLY else f"{name}({index}:{each.name})"


def public_names():
    for module in (sequence_opponent, aio):
        for exported in module.__all__:
            name, value = f"{module.__name__}.{exported}", getattr(module, exported)
            yield name
            # The fields of messages are held by the check of the protos.
            if hasattr(value, "DESCRIPTOR") or not callable(value):
                continue
            yield from parameters(name, value)
            for member, method in inspect.getmembers(value, inspect.isfunction):
                if not member.startswith("_"):
                    yield f"{name}.{member}"
                    yield from parameters(f"{name}.{member}", method)
            yield from (f"{name}.{key}" for key, each in vars(value).items() if isinstance(each, property))
    for found in pkgutil.iter_modules(gen.__path__, f"{gen.__name__}."):
        yield importlib.import_module(found.name).__name__


def test_every_released_name_is_still_there():
    released = set(Path(__file__).with_name("released.txt").read_text().split())
    assert "sequence_opponent.SequenceClient.play_turn(level)" in released
    assert released - set(public_names()) == set()
