"""JSON as capitals and digits, which neither a link nor a message can spoil unnoticed."""

import base64
import json
import re
import zlib

from ...formats.records import RecordError
from ...text import tr

MOST_BYTES = 200_000


def packed(data: object) -> str:
    """`data`, compressed and with a checksum, in base 32."""
    text = json.dumps(data, separators=(",", ":"))
    return base64.b32encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def letters(text: str) -> str:
    """`text` in capitals, less the spaces, line breaks and punctuation that a message adds."""
    return re.sub("[^A-Za-z0-9]", "", text).upper()


def unpacked(code: str) -> bytes:
    """The JSON at the start of `code`, which may run on into other words."""
    digits = re.split("[0189]", letters(code), maxsplit=1)[0]
    reader = zlib.decompressobj()
    try:
        text = reader.decompress(base64.b32decode(digits + "A" * (-len(digits) % 8)), MOST_BYTES)
    except zlib.error:
        text = b""
    if not reader.eof:
        raise RecordError(tr("This code is damaged, or part of it is missing."))
    return text
