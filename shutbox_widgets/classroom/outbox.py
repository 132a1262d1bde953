"""A kernel's line to the class pool."""

from .reports import Report


class Outbox:
    """Saves one widget's reports, and keeps those that could not be saved to try again."""

    @staticmethod
    def from_environment() -> "Outbox | None":
        """The outbox for this kernel's class, or None outside a class."""
        return None

    def send(self, report: Report) -> None: ...

    def retry(self) -> None: ...

    def status(self) -> dict[str, object] | None: ...
