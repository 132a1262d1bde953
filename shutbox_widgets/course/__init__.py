"""Questions, lesson scripts and printed material. Nothing here knows a widget."""
