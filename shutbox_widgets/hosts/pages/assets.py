"""The scripts, styles and pictures that every host serves."""

from functools import cache
from pathlib import Path

from ...ui.scripts import PACKAGE, THEME, plotly_script, widget_scripts

STATIC = Path(__file__).with_name("static")


@cache
def shared_files() -> dict[str, Path]:
    """What is served beside the files in static/, by name."""
    lesson_prose = PACKAGE / "widgets" / "question" / "words.css"
    named = {file.name: file for file in (*THEME, lesson_prose)}
    return {**widget_scripts(), **named, "plotly.js": plotly_script()}
