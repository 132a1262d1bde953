"""The colours of figures and still pictures."""

# The light theme's colours, by CSS variable. In a page, the chart swaps each for the variable.
PALETTE = {
    "series-1": "#2a8660",
    "series-2": "#c97a10",
    "series-3": "#2f6fba",
    "series-4": "#c2402a",
    "series-5": "#8456ab",
    "series-6": "#65594c",
    "ink": "#2b2118",
    "line": "#dccfb8",
    "edge": "#8d7f6b",
    "note-tint": "#fff1c9",
    "paper": "#ffffff",
}
SERIES = [colour for name, colour in PALETTE.items() if name.startswith("series")]
GREEN, AMBER, BLUE = SERIES[:3]
INK, PALE, EDGE, PAPER = PALETTE["ink"], PALETTE["line"], PALETTE["edge"], PALETTE["paper"]
GLOW = PALETTE["note-tint"]
