"""What headings and labels mean. Tables with other words are recognised by their numbers."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache


class Role(Enum):
    UNKNOWN = auto()  # Often the name of a pupil or group.
    TOTAL = auto()  # The total of the dice, or of other cells.
    DIE = auto()
    COUNT = auto()
    ROLL = auto()  # "Roll" may head the number of a roll, its total or a count.
    INDEX = auto()
    ABOUT = auto()  # Who, when and where.
    DERIVED = auto()  # Worked out or predicted, not observed.


_DIE = "(die|dice|d|wurfel|de|dado|dobbelsteen|cube)"
_WHICH = "(first|second|third|1st|2nd|3rd|red|blue|green|white|black|yellow|left|right)"
_THROW = "(rolls?|throws?|wurf|lancer|tirada|lanzamiento|worp)"
_STATISTIC = (
    "mean|average|avg|median|mode|range|minimum|maximum|highest|lowest|most|least|"
    "std|stdev|sd|deviation|variance|mittelwert|moyenne|promedio"
)
# "Mean score" and "All groups" are summaries; "Mean Machine" and "All Stars" are teams.
_QUALIFIER = (
    "(of|per|for|is|was|dev|(total|sum|score|roll|value|count|number|result|group|team|pupil|"
    "student)s?|frequency|frequent|common|likely|often|rolled|together)"
)
_WHO = "name|pupil|student|child|player|group|team|table|pair|class|year|grade|period|seat|set"
_PATTERNS = {
    Role.DERIVED: rf"%|^p$|^p |\b(rel|relativ\w*|expect\w*|theor\w*|prob|probab\w*|percent\w*|"
    r"cum|cumul\w*|running|so far|fraction|decimal|proportion|ways|combinations|chance|"
    r"possible|predict\w*|guess\w*|estimate\w*|diff|difference|product|fx|f x|x f|ratio|angle|"
    rf"error|check|doubles?|erwartet)\b|\b({_STATISTIC})( {_QUALIFIER}\b|$)",
    Role.ABOUT: rf"^({_WHO})s?( (name|no|number|id|#))?$|\b(date|time|timestamp|notes?|comments?|"
    r"age|teacher|school|room|lesson|e ?mail|exported|datum|gruppe|groupe|grupo)$|^day$",
    Role.COUNT: r"\b(freq\w*|counts?|tally|tallies|how (many|often)|times|(number|no|#) of|"
    r"occurr?ences?|observed|anzahl|haufigkeit|strichliste|effectifs?|frecuencia|aantal)\b|^[fn]$",
    Role.INDEX: rf"^({_THROW} )?(no|nr|num|#)$|^{_THROW} number$|^(id|index|versuch)$|"
    r"^(trial|turn|go|attempt|round|game)( (no|number|#))?$",
    Role.DIE: rf"^(?!.*\b(sum|total)\b)(?!.*\d.*\d)"
    rf"(.* )?({_DIE} ([1-6abc]|one|two)|{_WHICH} {_DIE})\b",
    Role.TOTAL: r"\b((sub)?totals?|sums?|scores?|outcomes?|overall|altogether|combined|"
    r"whole class|everyone|(augen)?summe|gesamt|insgesamt|somme|suma|soma|somma|som|totaal|"
    rf"totale)\b|^(results?|values?)$|^all( {_QUALIFIER}\b|$)",
    Role.ROLL: rf"^((dice|die) )?{_THROW}$|^(number|number rolled|rolled|dice|die)$",
}
_ROLES = {role: re.compile(pattern) for role, pattern in _PATTERNS.items()}
_DETAIL = re.compile(
    r"(class|year|grade|period|date|teacher|school|room|lesson|week|dice|sides|pupils|students)"
)
NUMBERED_NOUN = re.compile(rf"{_WHO}|{_DIE}|{_THROW}|trial|turn|round|lesson|week|day", re.I)


def _words(text: str) -> str:
    """Lower-case words without accents; 'DieOne' and 'die_1' come apart."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:100])
    letters = unicodedata.normalize("NFKD", spaced.lower())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W\d_]+|\d+(?:st|nd|rd)?|[%#]", bare))


@lru_cache(maxsize=4096)
def role_of(heading: str) -> Role:
    """What a column with this heading holds."""
    # A remark in brackets, as in "Sum (2-12)", matters only if it is a percentage sign.
    words = _words(re.sub(r"(?<=.)\([^()%]*\)", "", heading[:100]))
    return next((role for role, pattern in _ROLES.items() if pattern.search(words)), Role.UNKNOWN)


def says_total(label: str) -> bool:
    """Whether the label could mark a sum of other cells, as "Total frequency" does."""
    return bool(re.search(r"\b((sub)?totals?|sum|overall|altogether|gesamt)\b", _words(label)))


def is_summary(label: str) -> bool:
    """Whether a row with this label describes the rolls instead of holding some."""
    return role_of(label) in (Role.TOTAL, Role.COUNT, Role.DERIVED)


def names_a_roll(label: str) -> bool:
    """Whether the label is like "Roll 3"."""
    return bool(re.fullmatch(rf"({_THROW}|trial|turn|go) \d+", _words(label)))


def is_extreme(label: str) -> bool:
    """Whether the label is Max or Min, which are also names of pupils."""
    return _words(label) in ("max", "min")


def is_detail(label: str) -> bool:
    """Whether the label introduces a fact about the lesson, as in "Year, 7"."""
    return bool(_DETAIL.fullmatch(_words(label))) or role_of(label) is Role.ABOUT
