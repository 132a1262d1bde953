"""A challenge's still picture is that of its board."""

from ..board.still import draw as draw
