"""Text files, in whatever encoding people saved them."""

from contextlib import suppress

# Each further code page makes a short Western file with one accent likelier to be mistaken for it.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1251", "cp1256", "cp932", "gb18030"),
)


def decoded(data: bytes) -> str:
    """The text in `data`, without a byte-order mark."""
    # UTF-16 and UTF-32 can pass for UTF-8, but for their zero bytes.
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    import chardet  # Slow to load, and a large download for the static site.

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    return data.decode(found["encoding"] or "utf-8", errors="replace")
