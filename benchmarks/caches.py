"""Makes the package forget what it has worked out, so that a timing includes setting up."""

import sys

import shutbox_widgets as sb
from shutbox_widgets.game.cache import shared


def empty_caches():
    shared.clear()
    for name, module in list(sys.modules.items()):
        if name.startswith(sb.__name__):
            for member in vars(module).values():
                if hasattr(member, "cache_clear"):
                    member.cache_clear()
