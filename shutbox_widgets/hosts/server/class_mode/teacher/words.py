"""The fixed wording of the teacher's page. Its scripts fill the slots."""

from string import Formatter
from typing import TypedDict

from .....text import marked, tr

_WORDS = {
    "join": marked("Join"),
    "rolls": marked("Rolls"),
    "answers": marked("Answers"),
    "scores": marked("Scores"),
    "challenge": marked("Challenge"),
    "teach": marked("Teach"),
    "results": marked("Results"),
    "setWork": marked("Set work and marks"),
    "namesAndCards": marked("Names and cards"),
    "guides": marked("Guides and keys"),
    "views": marked("Class views"),
    "failed": marked("That did not work. Reload this page and try again."),
    "offline": marked("The class is not running. Start it again, and it will carry on."),
    "lowDisk": marked("This computer's disk is nearly full. Free some space to keep saving."),
    "tidy": marked("Drop an entry"),
    "undo": marked("Undo the last drop"),
    "qr": marked("QR code of the link for pupils"),
    "scan": marked("Scan the code, or go to"),
    "type": marked("and type"),
    "today": marked("Today's page"),
    "steer": marked("Steer the class"),
    "sendEveryone": marked("Send everyone there"),
    "bringTo": marked("Bring everyone up to"),
    "stopAfter": marked("Stop after"),
    "noLimit": marked("No limit"),
    "openStep": marked("Open step {number}"),
    "pause": marked("Pause every screen"),
    "resume": marked("Let them carry on"),
    "tell": marked("Give pupils the answer"),
    "told": marked("Pupils have the answer"),
    "untell": marked("Take the answer back"),
    "otherAddress": marked("Not connecting? Try"),
    "here": marked("has a page open"),
    "drop": marked("Drop"),
    "dropLast": marked("Drop last"),
    "dropAll": marked("Drop all"),
    "confirmPool": marked(
        "Start a new pool of rolls and scores? The old one stays in the exports."
    ),
    "whichRolls": marked("Which rolls"),
    "theory": marked("Show theory"),
    "newPool": marked("Start a new pool"),
    "eachPupil": marked("Each pupil's rolls"),
    "noRolls": marked("Each pupil's own chart will appear here as they roll."),
    "hide": marked("Hide"),
    "reveal": marked("Reveal"),
    "noAnswers": marked(
        "Predictions and answers from lessons arrive here, hidden until you reveal them."
    ),
    "noScores": marked("The penalty of each finished game will appear here."),
    "rules": marked("Rules"),
    "confirmChallenge": marked("Start again with new dice? These results stay in the exports."),
    "noChallenge": marked("Everyone plays one turn with the same dice, and no hints."),
    "newChallenge": marked("New challenge"),
    "startChallenge": marked("Start a challenge"),
    "byScore": marked("By score"),
    "byChoices": marked("By decisions"),
    "confirmDelete": marked("Delete {name}? Its pupils and all their work will be gone for good."),
    "export": marked("Export"),
    "aboutExport": marked(
        "Spreadsheets of every pool, by alias, without the entries that you dropped."
    ),
    "delete": marked("Delete"),
    "aboutDelete": marked("Removes {name} from this computer, with all its pupils' work."),
    "deleteClass": marked("Delete this class"),
    "running": marked("Challenge {number} is on the pupils' home page. {count} finished."),
    "aboutChoices": marked("What each pupil's choices added to their mean penalty. {rules}."),
    "aboutScore": marked("The penalty, where luck counts too. {rules}."),
    "classCode": marked("code"),
    "dropWhat": marked("Drop {what}"),
    "forPupil": marked("{action}: {alias}"),
    "exportRolls": marked("Export rolls"),
    "exportAnswers": marked("Export answers"),
    "exportScores": marked("Export scores"),
    "rescue": marked("Save what can be read"),
    "dismiss": marked("Dismiss"),
    "signedOut": marked(
        "This page is no longer signed in. Open the desktop icon again, or the Teacher link."
    ),
    "allSketches": marked("Every sketch, one on top of another"),
    "progress": marked("Progress"),
    "markbook": marked("Markbook"),
    "present": marked("Present"),
    "read": marked("Read"),
    "pick": marked("Show this one"),
    "noPupils": marked("Pupils will be listed here as they join."),
    "alias": marked("Alias"),
    "pupils": marked("Pupils"),
    "label": marked("Name"),
    "aboutLabels": marked(
        "Names and passes are for you and the cards alone. Keep this tab off the projector."
    ),
    "admission": marked("Who can get in"),
    "admitAnyone": marked("Anyone"),
    "admitJoined": marked("No newcomers"),
    "admitByPass": marked("Only by pass"),
    "aboutOpen": marked(
        "The class's link gives a newcomer an alias at once. "
        "To keep the aliases below as your list, choose Only by pass, and print the cards."
    ),
    "aboutClosed": marked("Pupils come back on a tablet that they have used, or by their pass."),
    "aboutList": marked("The class's link asks for a pass. Scanning a card needs no typing."),
    "printCards": marked("Print cards"),
    "pasteNames": marked("Paste a list of names"),
    "aboutPasting": marked("One pupil on each line. The class will then ask for passes."),
    "addPupils": marked("Add pupils"),
    "entries": marked("Entries: {count}"),
    "more": marked("More"),
    "showCard": marked("Show the card"),
    "replaceCard": marked("Replace the card"),
    "confirmReplace": marked(
        "Give {pupil}, of {name}, a new card? The old pass and its devices will stop working."
    ),
    "samePupil": marked("The same pupil as"),
    "merge": marked("Merge"),
    "confirmMerge": marked(
        "In {name}, give all the work of {pupil} to {kept}? This cannot be undone."
    ),
    "remove": marked("Remove"),
    "removed": marked("Removed, with their work kept"),
    "putBack": marked("Put back"),
    "erase": marked("Erase"),
    "confirmErase": marked(
        "Erase {pupil} and all their work from {name}, and from its restored copies, for good? "
        "Backups and exports that you have downloaded are not changed."
    ),
    "tapToStayAwake": marked("Tap here once, to keep this screen from going to sleep."),
    "classes": marked("Classes"),
    "aboutClasses": marked(
        "All are open at once. Each has its own link, code, pupils and results."
    ),
    "goToClass": marked("Go to class"),
    "newName": marked("New name for {name}"),
    "rename": marked("Rename"),
    "backup": marked("Backup"),
    "aboutBackup": marked(
        "One file holds this class and all its pupils' work. "
        "It opens on any computer as one more class, and replaces nothing."
    ),
    "saveBackup": marked("Save a backup"),
    "openBackup": marked("Open a backup"),
    "oneMoment": marked("One moment…"),
    "newClass": marked("New class"),
    "startClass": marked("Start it"),
    "noProgress": marked("Once pupils open a lesson, this shows where each of them is."),
    "lesson": marked("Lesson"),
    "step": marked("Step {number}"),
    "away": marked("away"),
    "unstarted": marked("Not started"),
    "working": marked("Working"),
    "nothingAsked": marked("Moved on"),
    "answered": marked("Answered"),
    "rightFirst": marked("Right first time"),
    "rightLater": marked("Right later"),
    "wasShown": marked("Moved on unsolved"),
    "stuck": marked("Stuck"),
    "stillToAnswer": marked("Still to answer: {count}"),
    "showLabels": marked("Show my labels"),
    "dice": marked("Dice"),
    "shareRolls": marked("Show pupils the class’s rolls"),
    "shareScores": marked("Show pupils the class’s scores"),
    "exportOtherRolls": marked("Export rolls of other dice"),
    "exportPractice": marked("Export practice"),
    "league": marked("League"),
    "leagueOf": marked("League for these rules"),
    "noLeague": marked("Turns on the board and at tables will be ranked here."),
    "leagueScore": marked("Luck counts too. Lower is better."),
    "leagueChoices": marked(
        "What choices added to the mean penalty: 0 is perfect. Turns with a hint are left out."
    ),
    "aboutPlaces": marked("A place takes {fewest} turns. Typed scores count only by score."),
    "place": marked("Place"),
    "player": marked("Player"),
    "meanPenalty": marked("Mean penalty"),
    "meanCost": marked("Cost a turn"),
    "turns": marked("Turns"),
    "classGame": marked("The class’s game"),
    "aboutClassGame": marked("Choose one, and every new game on the board or at a table uses it."),
    "gameCode": marked("Or a game’s code or link"),
    "giveGame": marked("Give it to the class"),
    "practice": marked("Practice"),
    "topic": marked("Topic"),
    "howHard": marked("How hard"),
    "work": marked("Set work"),
    "quiz": marked("Quiz"),
    "link": marked("From a link"),
    "newWork": marked("New work"),
    "title": marked("Title"),
    "howMany": marked("How many"),
    "addTopic": marked("Add a topic"),
    "atEnd": marked("Keep marks back until I close it"),
    "ownNumbers": marked("Give each pupil their own numbers"),
    "adapts": marked("Move each pupil up or down a level"),
    "aboutLink": marked("A homework link from the quiz builder"),
    "forWhom": marked("For whom"),
    "everyone": marked("Everyone"),
    "somePupils": marked("Some pupils"),
    "due": marked("Due date, if any"),
    "setIt": marked("Set it"),
    "isSet": marked("It is set"),
    "noWork": marked("The work that you set is listed here, and on your pupils’ home page."),
    "marks": marked("Marks"),
    "closeWork": marked("Close, and show marks"),
    "openAgain": marked("Open it again"),
    "saveChanges": marked("Save changes"),
    "confirmClose": marked("Close {work}? Pupils will see their marks, and a quiz’s answers."),
    "confirmOpen": marked(
        "Open {work} again? Pupils who had not finished may have seen the answers."
    ),
    "confirmDeleteWork": marked("Delete {work}, with its quiz answers and hand-ins, for good?"),
    "noMarks": marked("Marks appear here once you set work, or pupils answer a lesson."),
    "allWork": marked("All work"),
    "mark": marked("Mark"),
    "aboutMarks": marked(
        "Right first time. … is not finished, – is not begun, and a blank was "
        "not set. Keep this off the projector."
    ),
    "aboutAnswers": marked(
        "Tap an answer to see its question, or to mark it. ? waits for your mark, and * has it."
    ),
    "mistakes": marked("The commonest mistakes"),
    "everyAnswer": marked("Every first answer in lessons, and practice by level"),
    "theAnswer": marked("The answer: {answer}"),
    "markRight": marked("Mark it right"),
    "markWrong": marked("Mark it wrong"),
    "unmark": marked("Take my mark back"),
    "handIns": marked("Mark hand-ins"),
    "dropFiles": marked("Drop your pupils’ files here, all at once. They stay on this device."),
    "chooseFiles": marked("Choose files"),
    "pasteCodes": marked("Or paste their codes, or whole messages"),
    "pasted": marked("Pasted text"),
    "markThese": marked("Mark these"),
    "whose": marked("Whose is it?"),
    "theirs": marked("It is theirs"),
    "leaveOut": marked("Leave it out"),
    "tables": marked("Tables"),
    "allowTables": marked("Pupils may play each other"),
    "pair": marked("Pair everyone for a round"),
    "confirmPair": marked("Some pairs are still playing. Begin another round?"),
    "noTables": marked("Games between pupils appear here as they are played."),
    "topics": marked("Topics"),
    "noTopics": marked("Each pupil’s strength by topic appears here, from quizzes and practice."),
    "weakest": marked("Weakest topic"),
    "setPractice": marked("Set practice: {topic}"),
    "practiceIsSet": marked("Set: {topic}"),
    "aboutTopics": marked("Right first time, of all that was answered in quizzes and practice"),
}

# Declared from the list above, so that tsc knows each name without a second list.
TeacherWords = TypedDict("TeacherWords", dict.fromkeys(_WORDS, str))  # type: ignore[misc]


def teacher_words(under_hub: bool = False) -> dict[str, str]:
    """Each message in the current language, with its slots still empty."""
    words = {name: tr(message, **_slots(message)) for name, message in _WORDS.items()}
    if under_hub:
        words["signedOut"] = tr("This page is no longer signed in. Reload it, and log in again.")
    return words


def _slots(message: str) -> dict[str, str]:
    return {slot: f"{{{slot}}}" for _, slot, *_ in Formatter().parse(message) if slot}
