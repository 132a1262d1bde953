"""What can go wrong with a class's file."""


class ClassError(ValueError):
    """The class's file could not be read or written. Nothing in it has changed."""


class Refused(ClassError):
    """A request that will never be granted, however often it is tried."""


class Damaged(ClassError):
    """The file is damaged or has been removed, and a rescue may save what was in it."""


class Misshapen(ClassError):
    """SQLite could not follow a statement, as when the file is some other program's."""


class Stale(Exception):
    """Another of the pupil's pages has saved first. Nothing in the file has changed."""
