"""How strategies fared, exactly and on the same dice."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

from ...analysis.pacing.slices import Work
from ...analysis.simulating.simulation import racing
from ...analysis.solving.evaluation import Odds
from ...analysis.solving.strategy import Strategy
from ...figures import plain
from ...figures.parts import mean_text, rounded
from ...figures.view import ChartView
from ...game.rules import Rules
from ...text import number, percent, tr


class StrategyRow(TypedDict):
    name: str
    note: str
    bar: float | None
    cells: list[str]


class StrategyRows(TypedDict):
    title: str
    assumes: str
    header: list[str]
    rows: list[StrategyRow]


class RaceResults(TypedDict):
    seen: StrategyRows
    chart: ChartView


def exact_rows(compared: Sequence[Odds[float]]) -> StrategyRows:
    """Each strategy's mean penalty and chance to shut the box."""
    widest = max(odds.mean for odds in compared) or 1
    return {
        "title": tr("Exact results"),
        "assumes": compared[0].rules.label,
        "header": [tr("Strategy"), tr("Mean penalty"), tr("Shuts the box")],
        "rows": [
            {
                "name": odds.name,
                "note": "",
                "bar": odds.mean / widest,
                "cells": [mean_text(odds.mean), percent(rounded([odds.shut_chance])[0])],
            }
            for odds in compared
        ],
    }


def race_results(
    rules: Rules,
    players: list[tuple[str, Strategy]],
    turns: int,
    seed: int,
    exact: Sequence[Odds[float]],
) -> Work[RaceResults]:
    """A longer run begins with a shorter one's dice, so playing from the start carries it on."""
    played = yield from racing(rules, [player for _, player in players], turns, seed)
    seen = [replace(played._finished(at), name=name) for at, (name, _) in enumerate(players)]

    def against_first(index: int) -> str:
        duel = played.versus(index, 0)
        return tr(
            "Against {rival}: won {wins}, tied {ties}, lost {losses}",
            rival=seen[0].name,
            wins=number(duel.wins),
            ties=number(duel.ties),
            losses=number(duel.losses),
        )

    return {
        "chart": plain.chart_view(plain.simulated_means(seen, exact)),
        "seen": {
            "title": tr("What happened"),
            "assumes": rules.label,
            "header": [tr("Strategy"), tr("Mean penalty"), tr("Boxes shut")],
            "rows": [
                {
                    "name": result.name,
                    "note": against_first(index) if index else "",
                    "bar": None,
                    "cells": [mean_text(result.mean), number(result.shuts)],
                }
                for index, result in enumerate(seen)
            ],
        },
    }
