from pathlib import Path

import shutbox_widgets as sb

SAMPLES = Path(__file__).parents[1] / "samples"


def test_printables_keep_what_was_chosen():
    sheet, again = sb.Printables(key="sheet"), sb.Printables(key="sheet")
    sheet._act("kind", kind="box")
    sheet._act("count", name="boxes", value=4)
    sheet._act("rule", field="game", value=sb.presets.times_tables.id)
    again._act("hello", stored=sheet._keeper.texts())
    assert (again.kind, again.boxes, again.rules) == ("box", 4, sb.presets.times_tables)
    assert again._view()["page"]["rules"] == sb.presets.times_tables.describe()
    stored = (SAMPLES / "printables-v1.json").read_text("utf-8")
    again._act("hello", stored={"shutbox-printables": stored})
    assert (again.boxes, again.rules) == (4, sb.Rules())
