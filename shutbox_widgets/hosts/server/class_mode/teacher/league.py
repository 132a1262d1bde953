"""The League panel: the class's game, and who plays one rule set best."""

from collections.abc import Callable
from fractions import Fraction
from typing import TypedDict

from .....classroom import results
from .....game import presets
from .....game.rules import Rules
from .....text import number, tr
from ...running_class import Classroom
from .parts import TeacherOption, chosen_rules, player_name, rule_options

# Or one lucky turn would top the table.
TURNS_FOR_A_PLACE = 3
# The projector shows the top of the table, and not who is last.
_PLACES_PRESENTED = 10


class LeagueRow(TypedDict):
    """`place` is None until the player has had enough turns."""

    place: int | None
    name: str
    mean: str
    turns: int


class ClassGame(TypedDict):
    given: str
    games: list[TeacherOption]
    sentence: str


class LeagueTab(TypedDict):
    game: ClassGame | None
    rules: str
    label: str
    ruleSets: list[TeacherOption]
    fewest: int
    byScore: list[LeagueRow]
    byChoices: list[LeagueRow]


def league_view(room: Classroom, choice: str) -> LeagueTab:
    """This pool's turns under one rule set, ranked by mean penalty and by the cost of choices."""
    played = results.scores(room.background_store)
    rules = chosen_rules(played, choice, room.order("given_rules"))
    players = played.get(rules, [])
    return {
        "game": _class_game(room.order("given_rules"), rule_options(played)),
        "rules": rules,
        "label": results.rules_label(rules) if rules else "",
        "ruleSets": rule_options(played),
        "fewest": TURNS_FOR_A_PLACE,
        "byScore": _table(players, _mean_penalty, 1),
        "byChoices": _table(players, lambda it: (it.mistakes or 0, it.judged), 2),
    }


def presented_league(room: Classroom, choice: str) -> LeagueTab:
    """The leaders. Other rule sets are left out, as pupils may have named their dice."""
    view = league_view(room, choice)
    for rows in (view["byScore"], view["byChoices"]):
        rows[:] = [row for row in rows if row["place"] and row["place"] <= _PLACES_PRESENTED]
    return {**view, "game": None, "ruleSets": []}


def _mean_penalty(games: results.Games) -> tuple[Fraction, int]:
    turns = games.penalties.total()
    return Fraction(sum(penalty * n for penalty, n in games.penalties.items()), turns), turns


def _table(
    players: list[results.Games],
    measure: Callable[[results.Games], tuple[Fraction | float, int]],
    places: int,
) -> list[LeagueRow]:
    """Lowest mean first, and then those with too few turns. Means that read the same tie."""
    measured = [(*measure(games), player_name(games)) for games in players]
    measured.sort(key=lambda it: (it[1] < TURNS_FOR_A_PLACE, it[0], -it[1], it[2]))
    means = [(number(mean, places), turns, name) for mean, turns, name in measured if turns]
    written = [mean for mean, _, _ in means]
    return [
        {
            "place": written.index(mean) + 1 if turns >= TURNS_FOR_A_PLACE else None,
            "name": name,
            "mean": mean,
            "turns": turns,
        }
        for mean, turns, name in means
    ]


def _class_game(given: str | None, played: list[TeacherOption]) -> ClassGame:
    """The games on offer are the named ones, and any that a pupil has invented and played."""
    names = {"": tr("Pupils choose")}
    names |= {rules.id: presets.name(id) for id, rules in presets.by_id.items()}
    for option in played:
        if option["value"] != option["label"]:  # Else it is a version 1 label, and has no code.
            names.setdefault(option["value"], option["label"])
    if given:
        names.setdefault(given, results.rules_label(given))
    return {
        "given": given or "",
        "games": [{"value": code, "label": name} for code, name in names.items()],
        "sentence": Rules.from_id(given).describe() if given else "",
    }
