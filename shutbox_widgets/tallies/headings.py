"""What headings and labels hint at. Tables with other words are recognised by their numbers."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

# "roll" may head the number of a roll, its total or a count; "" is often a pupil's name.
Hint = Literal["derived", "about", "count", "index", "die", "total", "roll", ""]

_DIE = "(die|dice|d|wurfel|de|dado|dobbelsteen|cube|кубик)"
_WHICH = (
    "(first|second|third|fourth|1st|2nd|3rd|4th|left|right|"
    "red|blue|green|white|black|yellow|purple|orange|pink|brown|gr[ae]y|gold|silver)"
)
_THROW = "(rolls?|throws?|wurf|lancer|tirada|lanzamiento|worp|бросок)"
# "Mean score" and "All groups" are summaries; "Mean Machine" and "All Stars" are teams.
_QUALIFIED = (
    r"( (of|per|for|is|was|dev|(total|sum|score|roll|value|count|number|result|group|team|pupil|"
    r"student)s?|frequency|frequent|common|likely|often|rolled|together)\b|$)"
)
_WHO = "name|pupil|student|child|player|group|team|table|pair|class|year|grade|period|seat|set"
_PATTERNS: dict[Hint, str] = {
    "derived": r"%|^p$|^p |\b(rel|relativ\w*|expect\w*|th?eor\w*|prob|probab\w*|percent\w*|"
    r"a?cum|a?cumul\w*|running|so far|fraction|decimal|proportion|ways|combinations|simul\w*|"
    r"possible|predict\w*|guess\w*|estimate\w*|diff|difference|product|fx|f x|x f|ratio|angle|"
    r"error|check|doubles?|ideal|erwartet\w*|attendus?|esperad[oa]s?|verwacht)\b|\b(mean|average|"
    r"avg|median|mode|range|minimum|maximum|highest|lowest|most|least|std|stdev|sd|deviation|"
    rf"variance|mittelwert|moyenne|promedio){_QUALIFIED}",
    "about": rf"^({_WHO})s?( (name|no|number|id|#))?$|\b(date|time|timestamp|notes?|comments?|"
    r"age|teacher|school|room|lesson|e ?mail|exported|datum|gruppe|groupe|grupo)$|^(day|id)$",
    "count": r"\b(freq\w*|counts?|tally|tallies|how (many|often)|times|(number|no|#) of|"
    r"occurr?ences?|observed|anzahl|haufigkeit|strichliste|effectifs?|frecuencia|veces|aantal|"
    r"частота)\b|^[fn]$",
    "index": rf"^({_THROW} )?(no|nr|num|#)$|^{_THROW} number$|^(index|versuch)$|"
    r"^(trial|turn|go|attempt|round|game)( (no|number|#))?$",
    "die": rf"^(?!.*\b(sum|total)\b)(?!.*\d.*\d)"
    rf"(.* )?({_DIE} (\d+|[a-f]|one|two)|{_WHICH} {_DIE})\b",
    "total": r"\b((sub)?totals?|sums?|scores?|outcomes?|overall|altogether|combined|"
    r"whole class|everyone|(augen)?summe|gesamt|insgesamt|somme|suma|som|totaal|"
    rf"totale|сумма)\b|^(results?|values?)$|^all{_QUALIFIED}",
    "roll": rf"^((dice|die) )?{_THROW}$|^(number|number rolled|rolled|dice|die)$",
}
SUMMARY = ("total", "count", "derived")
NUMBERED = rf"(?i:{_WHO}|{_DIE}|{_THROW}|trial|turn|round|lesson|week|day)"
SUM_OF_CELLS = r".*\b((sub)?totals?|sum|overall|altogether|gesamt)\b.*"
ONE_ROLL = rf"({_THROW}|trial|turn|go) \d+"
ALSO_A_NAME = r"suma|som|tally|\w"
DETAIL = "class|year|grade|period|week|dice|sides|pupils|students"


@lru_cache(maxsize=4096)
def _words(text: str) -> str:
    """Lower-case words without accents; 'DieOne' and 'die_1' come apart."""
    # A remark in brackets, as in "Sum (2-12)", matters only if it speaks of shares or theory.
    remark = r"(?<=.)\((?!(?i:[^()]*(%|expect|theor|predict|ideal|simul)))[^()]*\)"
    spaced = re.sub(rf"(?<=[a-z])(?=[A-Z])|{remark}", " ", text[:100])
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", spaced.lower()))
    return " ".join(re.findall(r"[^\W\d_]+|\d+(?:st|nd|rd|th)?|[%#]", bare))


@lru_cache(maxsize=4096)
def hint_of(heading: object) -> Hint:
    words = _words(heading) if isinstance(heading, str) else ""
    return next((hint for hint, pattern in _PATTERNS.items() if re.search(pattern, words)), "")


def says(pattern: str, label: object) -> bool:
    return isinstance(label, str) and bool(re.fullmatch(pattern, _words(label)))


def stem(heading: str) -> str | None:
    """What a series has in common: "Group 1" and "Group 2", A and B, or Red and Blue."""
    return re.sub(rf"\d+|\b([a-z]|{_WHICH})\b", "", heading.lower()) if heading else None


def which_die(heading: str) -> tuple[str, ...]:
    """What tells this die from the others of its roll: the 2 of "Ann's die 2"."""
    return tuple(m[0] for m in re.finditer(rf"\d+|\b([a-f]$|one|two|{_WHICH})\b", _words(heading)))
