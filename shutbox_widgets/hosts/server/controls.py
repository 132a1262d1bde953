"""What can be done only at the computer that runs the server: starting a class, and stopping."""

from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass
class Controls:
    """`start_class` takes the means to free this server's port, and any name for the class.

    It returns the teacher's link.
    `leaving` is called as soon as this server takes no more visitors.
    """

    start_class: Callable[[Callable[[], None], str | None], str]
    leaving: Callable[[], None]
    # Whatever the server itself must do to stop.
    on_stop: list[Callable[[], None]] = field(default_factory=list)

    def stop(self) -> None:
        for step in (*self.on_stop, self.leaving):
            step()
