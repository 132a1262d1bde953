"""A teacher adapts lesson 3 in the form, teaches it to a pupil, and prints its key."""

from playwright.sync_api import expect

from shutbox_widgets.course.authoring.commands import check
from tests import servers
from tests.browser.lesson_pupil import take_lesson, tap
from tests.browser.support import assert_accessible, assert_fits, wait_ready
from tests.course.pupil import write_notebook

NINE = "You roll two dice. What is the probability that the total is 9?"
CLIPPED = """[...document.querySelectorAll("textarea")]
    .filter((box) => box.scrollHeight > box.clientHeight + 2).map((box) => box.value)"""


def box(scope, name):
    return scope.get_by_role("textbox", name=name, exact=True)


def go_to(page, title):
    page.get_by_role("navigation", name="Parts").get_by_text(title).dispatch_event("click")


def save(page):
    tap(page, "Save")
    expect(page.locator(".sb-editor-status")).to_have_text("Saved")


def test_lesson_3_is_adapted_taught_and_printed(new_page, tmp_path):
    teacher, pupil = new_page(viewport={"width": 1366, "height": 768}), new_page()
    with servers.shutbox_class(tmp_path) as server:
        teacher.goto(server.teacher_link)
        teacher.get_by_role("link", name="For teachers").click()
        tap(teacher, "Make my own copy: Which total wins?")
        box(teacher, "Title").fill("Nines")
        for title in ("Run one race", "Run a long race", "Three dice"):
            go_to(teacher, title)
            tap(teacher, "Leave out this step")
        go_to(teacher, "One way, or two?")
        tap(teacher, "Move step earlier")

        tap(teacher, "Set it up again")
        explorer = teacher.frame_locator("iframe")
        expect(explorer.get_by_text("2 outcomes for a total of 3")).to_be_visible()
        explorer.get_by_text("12", exact=True).first.dispatch_event("click")
        tap(teacher, "Use it as it is set up now")
        expect(teacher.get_by_role("dialog")).to_have_count(0)

        go_to(teacher, "Show what you know")
        assert teacher.evaluate(CLIPPED) == []
        seven = teacher.get_by_role("region", name="Probability question").first
        box(seven, "Question").fill(NINE)
        tap(teacher, "Save")
        expect(teacher.get_by_role("alert")).to_contain_text("Check its answer")
        box(seven, "Right answer").fill("4/36")
        box(seven, "Reason").fill("4 of the 36 outcomes make 9.")
        for _ in range(3):
            tap(seven, "Remove: Usual mistake 2")
        tap(seven, "Confirm the answer")
        expect(seven.get_by_role("group", name="Preview")).to_contain_text("4/36 = 1/9")

        tap(teacher, "Number question")
        teacher.keyboard.type('How many "doubles" are there? <script>{{ 6 }}')
        added = teacher.get_by_role("region", name="Number question").last
        box(added, "Right answer").fill("6")
        assumed = box(added, "What this question assumes")
        expect(assumed).to_have_attribute("placeholder", "Fair six-sided dice")
        assumed.fill("A red die and a white die")
        added.get_by_label("Is it a prediction?").select_option(index=1)
        tap(teacher, "Question from Practice")
        tap(teacher, "Written question")
        tap(teacher, "Undo")
        expect(added.get_by_role("group", name="Preview")).to_contain_text("<script>{{ 6 }}")
        drawn = teacher.get_by_role("region", name="Question from Practice").last
        expect(drawn.locator(".sb-editor-key")).to_be_visible()
        assert_accessible(teacher)
        assert_fits(teacher)

        teacher.reload()
        expect(box(added, "Right answer")).to_have_value("6")
        save(teacher)
        (file,) = (tmp_path / "lessons").iterdir()
        assert not next(check(file)).mistake

        pupil.goto(server.pupils_link)
        pupil.get_by_role("link", name="From your teacher").click()
        pupil.get_by_role("link", name="Nines").click()
        take_lesson(wait_ready(pupil), file)
        expect(pupil.locator(f'[data-question="{file.stem}/seven"]')).to_contain_text("4 of the 36")

        expect(pupil.locator(".sb-reveal").last).to_contain_text('"doubles"')
        expect(pupil.get_by_role("button", name="6 + 6", pressed=True)).to_have_count(1)

        teacher.get_by_role("link", name="Guide, worksheet and key").click()
        plan = teacher.locator(".sb-plan tbody tr")
        expect(plan).to_have_count(5)
        expect(plan.filter(has_text="3. One way, or two?")).to_contain_text("Hold up two dice")
        teacher.get_by_role("link", name="Answer key: Nines").click()
        teacher.emulate_media(media="print")
        answers = {NINE: "4/36 = 1/9, about 11.1%", '"doubles" are there? <script>': "6"}
        for prompt, answer in answers.items():
            task = teacher.locator(".sb-task", has_text=prompt)
            expect(task.locator(".sb-handout-answer")).to_have_text(answer)
        expect(task).to_contain_text("A red die and a white die")
        expect(teacher.get_by_text(NINE.replace("9", "7"))).to_have_count(0)
        for page in (teacher, pupil):
            page.goto("about:blank")


def test_a_colleagues_code_is_announced_and_a_second_tab_loses_nothing(page, tmp_path):
    setup = "py import shutbox_widgets as sb\nlesson = sb.LessonNotebook()\nopen('ran', 'w')"
    sent, own = (
        write_notebook(tmp_path / "sent.ipynb", "# Sent", setup, "## One"),
        tmp_path / "data",
    )
    with servers.shutbox("--data-dir", own) as server:
        page.goto(f"{server.origin}/for-teachers")
        page.get_by_label("Open a colleague’s lesson").set_input_files(sent)
        expect(page.get_by_role("dialog", name="holds code")).to_contain_text("open('ran', 'w')")
        assert not list(tmp_path.rglob("ran")) + list(own.rglob("*.ipynb"))
        tap(page, "I trust it: open it")
        expect(box(page, "Title")).to_have_value("Sent")

        second = page.context.new_page()
        second.goto(page.url)
        box(second, "Title").fill("Second")
        box(page, "Title").fill("First")
        save(page)
        tap(second, "Save")
        tap(second, "Keep mine as a new lesson")
        expect(box(second, "Title")).to_have_value("Second (my copy)")

        box(page, "What its probabilities assume").fill("A fair coin")
        save(page)
        for undo, title in (("Undo", "First"), ("Undo", "Sent"), ("Redo", "First")):
            page.reload()
            tap(page, undo)
            expect(box(page, "Title")).to_have_value(title)

        page.goto(f"{server.origin}/voila/render/notebooks/quiz-builder.ipynb")
        for title in ("First", "Second (my copy)"):
            expect(wait_ready(page).get_by_role("option", name=title, exact=True)).to_have_count(1)
        page.goto("about:blank")
