"""What the guard against endless loops costs honest functions in a race."""

import random
import time
from collections.abc import Callable
from unittest import mock

import shutbox_widgets as sb
from shutbox_widgets.analysis.pacing import time_limit

REPEATS = 5
TURNS = 3_000


def fewest(turn: sb.Turn) -> tuple[int, ...]:
    return min(turn.legal_moves, key=lambda move: (len(move), move))


def whim(turn: sb.Turn) -> tuple[int, ...]:
    return random.choice(turn.legal_moves)


def cpu_seconds(run: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    run(None, *arguments, TURNS, seed=1, progress=False)
    return time.process_time() - start


def main() -> None:
    for function in (fewest, whim):
        rounds = []
        for _ in range(REPEATS):
            unguarded = cpu_seconds(sb.simulate, function)
            with_thread = cpu_seconds(sb.race, [function])
            with mock.patch.object(time_limit, "_HAS_THREADS", False):
                rounds.append((unguarded, with_thread, cpu_seconds(sb.race, [function])))
        unguarded, with_thread, traced = map(min, zip(*rounds, strict=True))
        print(
            f"{function.__name__}: {unguarded:.3f} s unguarded; {with_thread / unguarded:.2f} times"
            f" that with the timer thread, {traced / unguarded:.2f} with the trace hook"
        )


if __name__ == "__main__":
    main()
