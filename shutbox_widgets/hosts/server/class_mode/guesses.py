"""Slows down the guessing of codes and passes, without letting one guesser lock out the rest."""

import asyncio

from ..rate_limit import RateLimit

FREE_GUESSES = 10
SECONDS_PER_GUESS = 3.0
# Room for a whole class's slips.
FREE_GUESSES_OF_AN_ADDRESS = 40


class Guesses:
    """A browser that is wrong too often is refused.

    A guesser may pose as a new browser each time. But a whole school may share their address, so
    an address that is wrong too often only has its answers held back, right and wrong alike.
    """

    def __init__(self) -> None:
        self._browsers = RateLimit(FREE_GUESSES, SECONDS_PER_GUESS)
        self._addresses = RateLimit(FREE_GUESSES_OF_AN_ADDRESS, 2 * SECONDS_PER_GUESS)

    async def may_try(self, browser: str, address: str) -> bool:
        if self._browsers.allows(browser) and not self._addresses.allows(address):
            await asyncio.sleep(SECONDS_PER_GUESS)
        return self._browsers.allows(browser)

    def missed(self, browser: str, address: str) -> bool:
        """Count a wrong guess. Returns whether it was one too many."""
        return not (self._browsers.spend(browser) and self._addresses.spend(address))
