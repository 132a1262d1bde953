"""One cache, with one memory budget, for what is worked out from rules and dice.

Every page in a process shares it. So cache nothing that is random or worded in a language, and
never change a result.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable, Generator, Hashable, Sized
from functools import wraps
from typing import Any, ParamSpec, TypeVar

_Result = TypeVar("_Result")
_Arguments = ParamSpec("_Arguments")

MOST_BYTES = 128 * 2**20
#: A result of over half the budget would push out all else, so it is kept apart. A large box
#: needs two at once, one for each goal.
_MOST_OVERSIZE = 2
_BYTES_FOR_AN_ENTRY = 500
_BYTES_FOR_AN_ITEM = 150
_MISSING: Any = object()


class Cache:
    """Results with their sizes. Those used longest ago go once there are over `most` bytes."""

    def __init__(self, most: int) -> None:
        self.most, self.used = most, 0
        self._entries: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._oversize: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._lock = threading.RLock()

    def get(self, key: Hashable) -> Any:
        """The result for `key`, or `_MISSING`."""
        with self._lock:
            for entries in self._entries, self._oversize:
                if entry := entries.get(key):
                    entries.move_to_end(key)
                    return entry[0]
        return _MISSING

    def put(self, key: Hashable, result: _Result, size: int) -> _Result:
        """Keep `result`, unless another got there first, and return the one that is kept."""
        with self._lock:
            earlier: _Result = self.get(key)
            if earlier is not _MISSING:
                return earlier
            size += _BYTES_FOR_AN_ENTRY
            if size > self.most // 2:
                self._oversize[key] = result, size
            else:
                self._entries[key] = result, size
                self.used += size
            while len(self._oversize) > _MOST_OVERSIZE:
                self._oversize.popitem(last=False)
            while self.used > self.most:
                self.used -= self._entries.popitem(last=False)[1][1]
        return result

    def clear(self) -> None:
        """Forget everything."""
        with self._lock:
            self._entries.clear()
            self._oversize.clear()
            self.used = 0


shared = Cache(MOST_BYTES)


def by_length(result: object) -> int:
    """About how many bytes a collection of short tuples or numbers takes."""
    return _BYTES_FOR_AN_ITEM * len(result) if isinstance(result, Sized) else 0


def cached(
    size: Callable[[Any], int] = by_length,
) -> Callable[[Callable[_Arguments, _Result]], Callable[_Arguments, _Result]]:
    """Keep a function's results. `size` gives the bytes that one may grow to."""

    def decorate(make: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
        @wraps(make)
        def find(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> _Result:
            key = make, arguments, *named.items()
            result: _Result = shared.get(key)
            if result is _MISSING:
                result = make(*arguments, **named)
                return shared.put(key, result, size(result))
            return result

        return find

    return decorate


def cached_work(
    key: Hashable, work: Generator[float, None, _Result], size: Callable[[_Result], int]
) -> Generator[float, None, _Result]:
    """`work`, which is not begun if work with this key has been finished before."""
    result: _Result = shared.get(key)
    if result is _MISSING:
        result = yield from work
        return shared.put(key, result, size(result))
    return result
