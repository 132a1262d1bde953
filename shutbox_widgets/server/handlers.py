"""What all of our request handlers share."""

from pathlib import Path
from typing import Any

import jinja2
from jupyter_server.base.handlers import JupyterHandler

from .catalogue import Catalogue
from .kernels import KernelPool
from .static_files import assets_prefix

TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)

_TROUBLE = {
    403: ("This page is not open to you", "Go back to the home page, or ask your teacher."),
    404: ("There is no such page", "The address may have been mistyped."),
}
_OTHER_TROUBLE = ("Something went wrong", "Please try again. Your saved work is safe.")


class SiteHandler(JupyterHandler):
    """Knows the catalogue, the kernels and the visitor, and answers with our own pages."""

    @property
    def catalogue(self) -> Catalogue:
        catalogue: Catalogue = self.settings["catalogue"]
        return catalogue

    @property
    def kernels(self) -> KernelPool:
        kernels: KernelPool = self.settings["kernels"]
        return kernels

    @property
    def visitor(self) -> str:
        return str(self.current_user.username)

    def html(self, template: str, **values: Any) -> str:
        """One of our templates, filled in."""
        alias = self.current_user and self.settings["classroom"] and self.current_user.name
        return TEMPLATES.get_template(template).render(
            assets=assets_prefix(), alias=alias, xsrf=self.xsrf_token.decode(), **values
        )

    def show(self, template: str, **values: Any) -> None:
        """Answer with a whole page."""
        self.set_header("Cache-Control", "no-store")
        self.finish(self.html(template, **values))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        title, text = _TROUBLE.get(status_code, _OTHER_TROUBLE)
        self.current_user = None
        self.show("message.html", title=title, text=text)
