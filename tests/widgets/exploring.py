"""What the explorers' tests share."""

import json


def written(forms):
    terms = (f"{t.get('sign', '')} {t.get('text') or t['top'] + '/' + t['bottom']}" for t in forms)
    return " ".join(terms).strip()


def sent(widget):
    """The view as the browser gets it."""
    return json.dumps(widget._frame["view"], ensure_ascii=False, allow_nan=False)


def stored(widget):
    return {record["format"]: record["text"] for record in widget._frame["records"]}


def catch_up(widget, other):
    """Give `widget` what `other` has stored, as a refresh or a second tab does."""
    widget._act("hello", stored=stored(other))
    assert not widget._frame["notice"]
    return widget


def unfolded(widget):
    """`widget` with every part on view."""
    widget.unfolded = widget.show
    return widget
