"""Our page for Voilà inside Jupyter Server, as on Binder and JupyterHub.

voila_template/conf.json names this step, which hands that template the pieces of the page.
"""

from pathlib import Path
from typing import Any

from nbconvert.preprocessors import Preprocessor

from ...course.markup.translation import translation_of
from ...ui.scripts import link
from ..pages.assets import STATIC
from ..pages.catalogue import Catalogue, heading_of
from ..pages.cells import around_cells, cell_html, pace, translate, voila_html
from ..pages.layout import Addresses


class HostedPage(Preprocessor):
    def preprocess(self, nb: Any, resources: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
        base, about = resources["base_url"], nb.metadata.get("shutbox", {})
        heading = heading_of("\n".join(c.source for c in nb.cells if c.cell_type == "markdown"))
        name = resources["metadata"]["name"]
        is_start = name == "start"
        file = Path(resources["metadata"].get("path", ""), f"{name}.ipynb")
        pace(nb, file.name)
        translate(nb, file)
        addresses = Addresses(
            assets=f"{base}voila/templates/shutbox/static/",
            # Not Voilà's copy: the server caches a theme's path for both, and then refuses Lab's.
            themes=f"{base}lab/api/themes/@jupyterlab/",
            # A dashboard may be copied anywhere, so it names none.
            home=about.get("home", "../notebooks/start.ipynb"),
            how_to_play="",
            pages="../",
            code=f"{base}lab" if is_start else "",
        )
        head, foot = around_cells(
            addresses,
            title=translation_of(file).words(about.get("title") or heading),
            section="start" if is_start else about.get("section"),
            is_home=is_start,
            lists_pages=is_start or name.startswith("unit-"),
            lessons=Catalogue().pages().values() if is_start else (),
            base_url=base,
            # The template's folder holds our modules unlinked, so this one goes in the page.
            home_script=link(STATIC / "plain_page.js") if is_start else "",
        )
        config = {**resources["page_config"], "baseUrl": base, "fullMathjaxUrl": None}
        config.pop("jupyterLabTheme", None)
        resources["shutbox"] = {
            "head": head,
            "voila": lambda kernel_id: voila_html(config, kernel_id, base),
            "cell": cell_html,
            "foot": foot,
        }
        return nb, resources
