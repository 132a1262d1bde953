"""The `shutbox` command."""

import argparse
import io
import os
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from urllib.parse import quote, urlsplit

from .. import __version__
from ..classroom.class_folder import usual_folder
from ..course.authoring.lab_copies import write_lab_copies
from ..text import speaking, tr, tr_plural
from ..text.catalogues import own_folders, use_own_folder
from ..text.choosing import known_language, set_language
from ..text.language import usual_language
from .pages.catalogue import Catalogue
from .pages.copies import copy_content
from .server.network import LOOPBACK
from .server.proxy import hub_folder, is_under_hub

_DEFAULTS = {
    **dict.fromkeys(("host", "port", "lessons", "language", "max_kernels", "data_dir", "name")),
    "public_url": None,
    "proxy": (),
    "pupils": 30,
    "no_browser": False,
}


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command. A problem that the user can mend is one line, not a traceback."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows gives a pipe a code page of 256 letters.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    with speaking(_language_in(arguments)):
        options, extra = _parser().parse_known_args(arguments, argparse.Namespace(**_DEFAULTS))
        if extra and options.run is not _lab:
            _parser().error(tr("unrecognised arguments: {arguments}", arguments=" ".join(extra)))
    if options.run is _serve_class and is_under_hub():
        options.data_dir = hub_folder(options.data_dir)
    options.extra = extra
    if options.run in (_serve, _serve_class, _site) and not options.lessons:
        options.lessons = (options.data_dir or usual_folder()).resolve() / "lessons"
    try:
        _choose_language(options)
        options.run(options)
    except (ValueError, OSError) as error:
        sys.exit(f"shutbox: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _language_in(arguments: Sequence[str] | None) -> str:
    """Read ahead of the other flags, so that their help and errors are in it."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--language", nargs="?")
    return known_language(parser.parse_known_args(arguments)[0].language) or usual_language()


def _parser() -> argparse.ArgumentParser:
    # Defaults are suppressed so that a flag works before the subcommand as well as after it.
    lessons = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    lessons.add_argument("--lessons", type=_folder, metavar="DIR", help=tr("add your own lessons"))
    data = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    data.add_argument(
        "--data-dir", type=Path, metavar="DIR", help=tr("keep classes and your lessons in DIR")
    )
    address = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    address.add_argument("--host", metavar="H", help=tr("the address to listen on"))
    address.add_argument(
        "--port", type=_number(0, 65535), metavar="N", help=tr("the port to try first")
    )
    address.add_argument("--no-browser", action="store_true", help=tr("open no browser"))
    cap = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    cap.add_argument(
        "--max-kernels",
        type=_number(1, 1000),
        metavar="N",
        help=tr("pages open at once (default 60, or two for each pupil)"),
    )
    serving = [address, lessons, data, cap]
    language = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    language.add_argument("--language", metavar="TAG", help=tr("speak this language, such as es"))

    parser = argparse.ArgumentParser(
        "shutbox",
        description=tr("Play and teach Shut the Box in your browser."),
        parents=[*serving, language],
    )
    parser.add_argument("--version", action="version", version=__version__)
    parser.set_defaults(run=_serve)
    commands = parser.add_subparsers(title=tr("other commands"), metavar="COMMAND")

    def command(
        name: str, run: object, summary: str, *parents: argparse.ArgumentParser
    ) -> argparse.ArgumentParser:
        parents += (language,)
        added = commands.add_parser(name, help=summary, description=summary, parents=parents)
        added.set_defaults(run=run)
        return added

    room = command("class", _serve_class, tr("serve a class on the local network"), *serving)
    room.add_argument(
        "--name",
        default=_DEFAULTS["name"],
        help=tr("print this class's links, and make it if it is new"),
    )
    room.add_argument(
        "--pupils",
        type=_number(0, 1000),
        default=_DEFAULTS["pupils"],
        metavar="N",
        help=tr("get ready for N (default 30)"),
    )
    room.add_argument(
        "--public-url",
        type=_public_url,
        metavar="URL",
        help=tr("serve behind a proxy, which pupils reach at URL"),
    )
    room.add_argument(
        "--proxy",
        type=_networks,
        default=_DEFAULTS["proxy"],
        metavar="ADDRESSES",
        help=tr("believe what these proxies say about a visitor's address"),
    )
    command("shortcut", _shortcut, tr("put Shut the Box on your desktop"), lessons, address)
    copy = command("copy", _copy, tr("write out the lessons and notebooks, keeping your edits"))
    copy.add_argument("folder", type=Path, metavar="DIR")
    new = command("new", _new, tr("start a lesson of your own"))
    new.add_argument("path", type=Path, metavar="DIR/NAME")
    check = command("check", _check, tr("proofread a lesson, or a folder of them"))
    check.add_argument("path", type=Path, metavar="PATH")
    upgrade = command("upgrade", _upgrade, tr("turn each two-file lesson into one notebook"))
    upgrade.add_argument("folder", type=_folder, metavar="DIR")
    translate = command("translate", _translate, tr("start or update a translation of your own"))
    translate.add_argument("tag", metavar="TAG")
    translate.add_argument("folder", type=Path, metavar="DIR")
    lab = command("lab", _lab, tr("open your own copy in JupyterLab"), address)
    lab.add_argument("folder", type=Path, metavar="DIR", nargs="?", default=Path("shutbox-lessons"))
    site = command("site", _site, tr("build a static site that needs no server"), lessons, data)
    site.add_argument("folder", type=Path, metavar="DIR")
    site.add_argument("--pyodide", metavar="PATH_OR_URL", help=tr("use this Pyodide distribution"))
    site.add_argument(
        "--teachers",
        action="store_true",
        help=tr("add the guides, worksheets and answer keys, which anyone can then read"),
    )
    return parser


def _choose_language(options: argparse.Namespace) -> None:
    """A teacher's own catalogues are in locale/, in the folder of their lessons."""
    if folder := (options.folder if options.run in (_lab, _copy) else options.lessons):
        use_own_folder(folder / "locale")
    set_language(options.language or usual_language())
    for own in own_folders():
        for file in sorted(own.glob("*.po")):
            _print_mistakes(file)
        for file in sorted(own.glob("*/*.po")):
            _print_mistakes(file, of_notebook=True)


def _print_mistakes(catalogue: Path, *, of_notebook: bool = False) -> None:
    from ..course.authoring.catalogues import mistakes_in
    from ..text.translating import mistakes

    for mistake in (mistakes_in if of_notebook else mistakes)(catalogue):
        print(mistake, file=sys.stderr)


def _serve(options: argparse.Namespace, with_class: bool = False) -> None:
    from .serving import serve

    serve(options, with_class)


def _serve_class(options: argparse.Namespace) -> None:
    _serve(options, with_class=True)


def _shortcut(options: argparse.Namespace) -> None:
    from .desktop.shortcut import make_shortcut

    given = {name: getattr(options, name) for name in ("lessons", "language", "host", "port")}
    flags = [f"--{name}={value}" for name, value in given.items() if value is not None]
    for file in make_shortcut(flags + ["--no-browser"] * options.no_browser):
        print(tr("Wrote {file}.", file=file))
    print(tr("From now on, open Shut the Box from your desktop."))


def _copy(options: argparse.Namespace) -> None:
    written, kept = copy_content(options.folder, answers=True)
    written += (translated := write_lab_copies(options.folder))
    print(
        tr_plural(
            "Wrote {count} file to {folder}.",
            "Wrote {count} files to {folder}.",
            len(written),
            folder=options.folder,
        )
    )
    for file in kept:
        print(tr("Kept your own {file}", file=file))
    if translated:
        inside = options.folder / usual_language()
        print(tr("The translated notebooks are in {folder}.", folder=inside))
    sys.stdout.flush()


def _new(options: argparse.Namespace) -> None:
    from ..course.authoring.commands import start_lesson

    file = start_lesson(options.path)
    print(tr("Wrote {file}.", file=file))
    print(tr('To edit it, run: shutbox lab "{folder}"', folder=file.parent))
    print(tr('To serve it, run: shutbox --lessons "{folder}"', folder=file.parent))


def _check(options: argparse.Namespace) -> None:
    from ..course.authoring.commands import check

    _print_findings(check(options.path))


def _upgrade(options: argparse.Namespace) -> None:
    from ..course.authoring.upgrading import upgrade

    _print_findings(upgrade(options.folder))


def _print_findings(findings: Iterable[tuple[str, bool]]) -> None:
    mistakes = 0
    for text, mistake in findings:
        print(text, flush=True)
        mistakes += mistake
    if mistakes:
        sys.exit(1)


def _translate(options: argparse.Namespace) -> None:
    from ..text.translating import start_catalogue, untranslated

    folder = options.folder
    file = start_catalogue(options.tag, folder / "locale")
    print(tr("Wrote {file}.", file=file))
    print(_still_english(len(untranslated(file))))
    _print_mistakes(file)
    _translate_notebooks(folder, file.stem)
    command = f'shutbox --lessons "{folder}" --language {file.stem}'
    print(tr("To try it, run: {command}", command=command))


def _translate_notebooks(folder: Path, language: str) -> None:
    from ..course.authoring.catalogues import catalogue_for, renew_catalogue
    from ..course.our_content import MANUAL

    for source in (*(page.file for page in Catalogue(folder).pages().values()), MANUAL):
        file = catalogue_for(source, language, folder / "locale")
        try:
            faults = renew_catalogue(source, language, folder / "locale")
        except ValueError as mistake:
            print(mistake, file=sys.stderr)
            continue
        if left := len(faults.missing):
            print(f"{file}: {_still_english(left)}")
        _print_mistakes(file, of_notebook=True)


def _still_english(count: int) -> str:
    return tr_plural(
        "{count} message is still English.", "{count} messages are still English.", count
    )


def _lab(options: argparse.Namespace) -> None:
    _copy(options)
    command = [sys.executable, "-m", "jupyterlab", f"--ServerApp.root_dir={options.folder}"]
    command += [f"--ip={options.host or LOOPBACK}", *["--no-browser"] * options.no_browser]
    command += [f"--port={options.port}"] if options.port is not None else []
    # JupyterLab would otherwise ask the internet for news, updates and extensions.
    command += ["--LabApp.news_url=", "--LabApp.extension_manager=readonly"]
    command += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate", *options.extra]
    if os.name == "posix":
        os.execv(sys.executable, command)
    sys.exit(subprocess.call(command))


def _site(options: argparse.Namespace) -> None:
    from .site.build import build_site

    build_site(
        options.folder, pyodide=options.pyodide, lessons=options.lessons, papers=options.teachers
    )
    if options.teachers:
        print(tr("The guides and answer keys are in the site. Anyone who opens it can read them."))
    print(
        tr("The site is in {folder}. Upload that folder to any static host.", folder=options.folder)
    )


def _folder(text: str) -> Path:
    folder = Path(text).expanduser()
    if not folder.is_dir():
        raise argparse.ArgumentTypeError(
            tr("there is no folder {folder}; `shutbox copy` makes one", folder=text)
        )
    return folder.resolve()


def _public_url(text: str) -> str:
    """As a browser would write it, since it is compared with what browsers send."""
    url = urlsplit(text)
    if url.scheme not in ("http", "https") or not url.hostname or url.query or url.fragment:
        example = "https://school.example/maths/"
        raise argparse.ArgumentTypeError(tr("give an address such as {example}", example=example))
    host = url.netloc.lower().removesuffix(":443" if url.scheme == "https" else ":80")
    return f"{url.scheme}://{host}{quote(url.path, safe='/@%')}"


def _networks(text: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(each.strip(), strict=False) for each in text.split(",")]
    except ValueError:
        example = "127.0.0.1,10.0.0.0/8"
        problem = tr("give an address such as {example}", example=example)
        raise argparse.ArgumentTypeError(problem) from None


def _number(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(
                tr("give a whole number from {least} to {most}", least=least, most=most)
            )
        return int(text)

    return number
