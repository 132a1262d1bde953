"""The playable board, and the parts of it that other widgets reuse."""

from .solo import Board

__all__ = ["Board"]
