"""Exact and simulated answers about the game."""

import lazy_loader as _lazy_loader  # type: ignore[import-untyped]

# Lazy, so that importing a light module of this package does not load numpy.
__getattr__, __dir__, __all__ = _lazy_loader.attach(__name__, submodules=["strategies"])
