"""A teacher's own copy of the lessons and notebooks."""

from pathlib import Path

from ...course.our_content import FOLDERS, content_root

# It holds worked answers. The catalogue looks in no subfolder, and a site leaves it out.
_FOR_TEACHERS = "notebooks/teachers"


def copy_content(folder: Path, answers: bool = False) -> tuple[list[Path], list[Path]]:
    """Write what `folder` lacks. Returns the files written, and those kept because they differ."""
    root, written, kept = content_root(), [], []
    for source in sorted(file for name in FOLDERS for file in (root / name).rglob("*")):
        relative = source.relative_to(root)
        if source.is_dir() or any(part.startswith((".", "__")) for part in relative.parts):
            continue
        if relative.is_relative_to(_FOR_TEACHERS) and not answers:
            continue
        target = folder / relative
        if not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(source.read_bytes())
            written.append(relative)
        elif target.read_bytes() != source.read_bytes():
            kept.append(relative)
    return written, kept
