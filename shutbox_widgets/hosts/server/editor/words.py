"""The editor's wording."""

from typing import TypedDict

from ....text import marked, tr

_WORDS = {
    "save": marked("Save"),
    "undo": marked("Undo"),
    "redo": marked("Redo"),
    "saved": marked("Saved"),
    "saving": marked("Checking and saving…"),
    "unsaved": marked("Not saved yet"),
    "restored": marked("Your unsaved changes are back. Undo puts them aside."),
    "unkept": marked("This browser cannot keep unsaved changes, so save often."),
    "failed": marked("The laptop did not answer. Your changes are still here."),
    "saveAsNew": marked("Keep mine as a new lesson"),
    "openTheirs": marked("Drop my changes"),
    "removeSure": marked("Remove this lesson? Pupils will no longer find it."),
    "parts": marked("Parts of the lesson"),
    "head": marked("Title and ages"),
    "ticket": marked("Exit ticket"),
    "guide": marked("Teacher’s guide"),
    "preview": marked("Preview"),
    "addStep": marked("Add a step"),
    "newStep": marked("New step"),
    "stepUp": marked("Move step earlier"),
    "stepDown": marked("Move step later"),
    "leaveOut": marked("Leave out this step"),
    "up": marked("Move up"),
    "down": marked("Move down"),
    "remove": marked("Remove"),
    "add": marked("Add to this step"),
    "notes": marked("Your notes for this step"),
    "addNote": marked("Add a note"),
    "addPaper": marked("Add a worksheet task"),
    "paper": marked("On the worksheet"),
    "key": marked("In the key"),
    "markup": marked("You can write **bold**, *italic*, [dice 3 4] and [tiles 1 2 5]."),
    "title": marked("Title"),
    "stage": marked("Stage"),
    "minutes": marked("Minutes"),
    "blurb": marked("What it is about"),
    "ages": marked("Ages"),
    "topics": marked("Topics"),
    "assumes": marked("What its probabilities assume"),
    "text": marked("Text"),
    "prompt": marked("Question"),
    "answer": marked("Right answer"),
    "within": marked("Allow this much either way"),
    "why": marked("Reason"),
    "model": marked("A model answer"),
    "tiles": marked("Tiles"),
    "shut": marked("Shut tiles"),
    "total": marked("Total"),
    "axis": marked("Label of the axis"),
    "option": marked("Option"),
    "mistake": marked("Usual mistake"),
    "feedback": marked("What to say to it"),
    "addOption": marked("Add an option"),
    "addMistake": marked("Add a usual mistake"),
    "reworded": marked(
        "You have reworded this question. Its answer, reason and mistakes do not change by "
        "themselves, so check them."
    ),
    "confirm": marked("Confirm the answer"),
    "topic": marked("Topic"),
    "level": marked("Level"),
    "another": marked("Draw another question"),
    "description": marked("What it shows, for a pupil who cannot see it"),
    "chooseImage": marked("Choose a picture"),
    "notImage": marked("Choose a picture: a PNG, JPEG, GIF, WebP or SVG file."),
    "chooseExplorer": marked("Choose an explorer"),
    "useSetup": marked("Use it as it is set up now"),
    "setup": marked("Or paste an explorer’s link"),
    "cancel": marked("Cancel"),
    "keptAsIs": marked("This is kept as it is. It can be changed in JupyterLab."),
}
# The name of each kind of item.
_KINDS = {
    "words": marked("Text"),
    "choice": marked("Choice question"),
    "number": marked("Number question"),
    "probability": marked("Probability question"),
    "written": marked("Written question"),
    "practice": marked("Question from Practice"),
    "image": marked("Picture"),
    "explorer": marked("Explorer"),
    "drawing": marked("Picture"),
    "tiles": marked("Tiles question"),
    "sketch": marked("Sketch question"),
    "ponder": marked("Passing question"),
    "activity": marked("Activity"),
    "reveal": marked("A prediction’s answer"),
    "exit_ticket": marked("Exit ticket"),
    "kept": marked("Made in Python"),
}

EditorWords = TypedDict("EditorWords", dict.fromkeys(_WORDS, str))  # type: ignore[misc]


def editor_words() -> list[dict[str, str]]:
    """The words, and the kinds' names, in the current language."""
    return [{name: tr(text) for name, text in each.items()} for each in (_WORDS, _KINDS)]
