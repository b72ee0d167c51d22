"""The two plots of the strength page."""
from __future__ import annotations

from pathlib import Path
from typing import Any

import matplotlib.style
from arena import Result
from matplotlib.figure import Figure

# Text stays text and the ids are fixed, so that the files are small and change only with the figures.
matplotlib.style.use(
    {"svg.fonttype": "none", "svg.hashsalt": "strength", "axes.spines.top": False, "axes.spines.right": False}
)


def _axes(width: float, x_label: str, y_label: str) -> Any:
    axes = Figure(figsize=(width, 4), layout="constrained").subplots()
    axes.set(xlabel=x_label, ylabel=y_label)
    axes.grid(alpha=0.25)
    return axes


def _save(axes: Any, path: Path) -> None:
    axes.figure.savefig(path, metadata={"Date": None, "Creator": None})


def strength_against_cost(results: dict[str, Result], path: Path) -> None:
    axes = _axes(6.4, "milliseconds a move", "score against greedy, %")
    axes.set(xscale="log", ylim=(0, 72))
    axes.xaxis.set_major_formatter("{x:g}")
    axes.margins(x=0.12)
    axes.axhline(50, color="grey", linestyle="--", linewidth=1)
    for name, result in results.items():
        axes.errorbar(result.milliseconds, result.score, result.margin, fmt="o", color="tab:blue", capsize=3)
        point = (result.milliseconds, result.score)
        axes.annotate(name, point, (0, 9), textcoords="offset points", ha="center")
    _save(axes, path)


def calibration(results: dict[str, Result], path: Path) -> None:
    axes = _axes(4.4, "winProbability, %", "games won, %")
    axes.fill_between([0, 100], [-3, 97], [3, 103], color="0.85", linewidth=0, label="within 3 points")
    for name, result in results.items():
        tenths = result.calibration
        axes.plot([each.forecast for each in tenths], [each.happened for each in tenths], ".-", label=name)
    axes.set(xlim=(0, 100), ylim=(0, 100))
    axes.legend(frameon=False)
    _save(axes, path)
