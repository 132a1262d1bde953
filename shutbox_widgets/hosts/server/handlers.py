"""What all of our request handlers share."""

from pathlib import Path
from typing import Any

import jinja2
import tornado.web
from jupyter_server.base.handlers import JupyterHandler

from ...classroom.database import ClassError
from .catalogue import Catalogue
from .class_mode.classroom import TEACHER, Classroom
from .kernels import KernelPool
from .static_files import assets_prefix

# voila_template/ is installed on its own for Jupyter Server, so shared parts must live there.
_FOLDERS = [Path(__file__).with_name(name) for name in ("templates", "voila_template")]
TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(_FOLDERS),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)

_TROUBLE = {
    403: (
        "This page is not open to you",
        "A teacher can use the Teacher link that shutbox class printed.",
    ),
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
    def classroom(self) -> Classroom | None:
        classroom: Classroom | None = self.settings["classroom"]
        return classroom

    @property
    def visitor(self) -> str:
        """A pupil's token, TEACHER, or empty for a stranger."""
        return str(self.current_user.username) if self.current_user else ""

    def require_teacher(self) -> None:
        """Refuse anyone but the teacher."""
        if self.visitor != TEACHER:
            raise tornado.web.HTTPError(403)

    def html(self, template: str, **values: Any) -> str:
        """One of our templates, filled in."""
        alias = self.classroom and self.current_user and self.current_user.name
        return TEMPLATES.get_template(template).render(
            teaching=self.classroom and self.visitor == TEACHER,
            assets=assets_prefix(),
            alias=alias,
            xsrf=self.xsrf_token.decode(),
            **values,
        )

    def show(self, template: str, **values: Any) -> None:
        """Answer with a whole page."""
        self.set_header("Cache-Control", "no-store")
        self.finish(self.html(template, **values))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        title, text = _TROUBLE.get(status_code, _OTHER_TROUBLE)
        if isinstance(error := kwargs.get("exc_info", (None, None))[1], ClassError):
            title, text = "Please tell your teacher", str(error)
        self.current_user = None  # Finding out who this is may be the very thing that failed.
        self.show("message.html", title=title, text=text)
