"""The languages that a reader may choose."""

import os
from pathlib import Path

from . import catalogues
from .language import (
    ENGLISH,
    LANGUAGE_VARIABLE,
    TEST_LANGUAGES,
    current_language,
    own_name,
    usual_language,
)
from .lists import listed
from .messages import notice_edits, tr


def set_language(language: str, folder: str | os.PathLike[str] | None = None) -> None:
    """Speak `language`, such as "es", in messages and in the widgets that are made from now on.

    `folder` holds .po files of your own, such as fr.po, which are laid over ours.

    >>> sb.set_language("en")
    """
    if folder is not None:
        if not Path(folder).is_dir():
            raise ValueError(tr("There is no folder {folder}.", folder=folder))
        catalogues.use_own_folder(Path(folder))
    if not (tag := known_language(language)):
        raise ValueError(
            tr(
                "There is no translation into {language}. Choose {languages}.",
                language=repr(language),
                languages=listed(offered_languages(), "or"),
            )
        )
    os.environ[LANGUAGE_VARIABLE] = tag
    notice_edits()


def known_language(name: object) -> str | None:
    """The tag for `name`, if we can speak it. es-MX is Spanish with Mexico's numbers."""
    tag = catalogues.tidy_tag(name) if isinstance(name, str) else None
    if not tag or tag in TEST_LANGUAGES:
        return tag
    if tag.partition("-")[0] == ENGLISH:
        return ENGLISH
    return tag if {tag, tag.partition("-")[0]} & {*catalogues.translated_languages()} else None


def offered_languages() -> list[str]:
    """What a page's switch offers. Where es-MX is the usual language, it stands in for es."""
    usual, translated = usual_language(), catalogues.translated_languages()
    stood_in_for = None if usual in (*translated, *TEST_LANGUAGES) else usual.partition("-")[0]
    tags = [usual if tag == stood_in_for else tag for tag in translated]
    return list(dict.fromkeys([ENGLISH, *tags, usual]))


def language_names() -> dict[str, str]:
    """Each language that is offered or in use, under the name that its own readers know."""
    return {tag: own_name(tag) for tag in (*offered_languages(), current_language())}


def translation_credits() -> str:
    """Who translated the current language and who has checked it, if its catalogue says."""
    # Translators: shown at the foot of every page. Say who translated this, and who has checked it.
    credits = tr("translator-credits")
    return "" if credits == "translator-credits" else credits
