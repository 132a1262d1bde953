"""Text files, in whatever encoding people saved them."""

import chardet


def decoded(data: bytes) -> str:
    """The text in `data`."""
    return data.decode(chardet.detect(data)["encoding"] or "utf-8", errors="replace")
