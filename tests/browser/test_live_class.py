"""A teacher takes three pupils through a paced lesson."""

from playwright.sync_api import expect

from tests import servers
from tests.browser.support import (
    PHONE,
    assert_accessible,
    assert_fits,
    double_tap,
    open_panel,
    press,
    settle,
    wait_ready,
)
from tests.classroom.test_orders import LESSON
from tests.course.pupil import write_notebook
from tests.tablet import Teacher

# Lets the test keep the teacher's news from a page without closing its socket, as sleep does.
DOZE = """
const Socket = WebSocket, now = Date.now;
let slept = 0, dozing = false, line;
Date.now = () => now() + slept;
window.WebSocket = class extends Socket {
  constructor(...given) {
    super(...given);
    line = Object.assign(this, { deaf: dozing });
    this.addEventListener("message", (event) => {
      const isNews = "paused" in JSON.parse(event.data);
      if (this.dead || (this.deaf && isNews)) event.stopImmediatePropagation();
    });
  }
};
window.doze = () => { dozing = line.deaf = true; };
window.wake = () => { dozing = false; line.dead = true; slept += 60000; };
"""


def paused(page):
    return page.get_by_role("dialog", name="Look at your teacher")


def waiting(page):
    return page.get_by_text("Your teacher will open the next step")


def predict(page, total):
    press(wait_ready(page), total)
    press(page, "Lock it in")


def test_a_paced_lesson_with_a_pause_a_late_joiner_and_a_restart(new_page, tmp_path):
    write_notebook(tmp_path / "sevens.ipynb", *LESSON)
    teacher, quick, sleepy, late = new_page(), *(new_page(viewport=PHONE) for _ in range(3))
    sleepy.add_init_script(DOZE)
    with servers.shutbox_class(tmp_path, "--lessons", tmp_path) as first:
        teacher.goto(first.teacher_link)
        for pupil in (quick, sleepy):
            pupil.goto(first.pupils_link)
        sleepy.goto(f"{first.origin}/how-to-play")
        today = teacher.get_by_label("Today's page")
        today.select_option(label=today.get_by_text(": Sevens").last.inner_text())
        expect(quick.locator(".sb-home-featured")).to_contain_text("Sevens")
        expect(sleepy.get_by_role("link", name="Sevens")).to_be_visible()
        assert_fits(sleepy)

        teacher.get_by_label("Stop after").select_option(label="Step 1: Guess")
        expect(teacher.get_by_role("status")).to_contain_text("wait after step 1")
        press(teacher, "Send everyone there")
        predict(quick, "12")
        expect(waiting(quick)).to_be_visible()
        double_tap(teacher.get_by_role("button", name="Open step 2"))
        press(quick, "Next")
        quick.get_by_label("Your answer").fill("3")

        # One pupil is in the middle of typing. The other has not heard, and taps on.
        wait_ready(sleepy).evaluate("doze()")
        press(settle(teacher), "Pause every screen")
        expect(paused(quick)).to_be_visible()
        for _ in range(2):
            quick.keyboard.press("Escape")
        expect(paused(quick)).to_be_visible()
        assert_accessible(quick)
        assert_accessible(teacher)
        predict(sleepy, "7")
        sleepy.evaluate("wake()")
        expect(paused(sleepy)).to_be_visible()
        open_panel(teacher, "Answers")
        expect(teacher.get_by_text("1 prediction")).to_be_visible()

        late.goto(first.pupils_link)
        expect(paused(wait_ready(late))).to_be_visible()
        expect(sleepy.locator("[data-unsent]")).to_have_count(1)
        Teacher(first).do("tell", question="sevens/ways", told=True)
        # As in a quick restart, one page never finds the server down.
        late.route("**/icon.svg", lambda route: route.fulfill())
        first.process.kill()
        for pupil in (quick, sleepy):
            expect(pupil.get_by_text("keep trying")).to_be_attached()

    with servers.shutbox_class(tmp_path, "--lessons", tmp_path) as second:
        for pupil in (quick, sleepy, late):
            expect(pupil.get_by_text("keep trying")).to_have_count(0)
            expect(paused(wait_ready(pupil))).to_be_visible()
            expect(pupil.get_by_text("Three of them.")).to_be_attached()
        Teacher(second).do("tell", question="sevens/ways", told=False)
        expect(teacher.get_by_text("1 prediction")).to_be_visible()
        press(teacher, "Let them carry on")
        expect(teacher.get_by_text("2 predictions")).to_be_visible()
        expect(sleepy.get_by_text("Locked in")).to_be_visible()
        expect(quick.get_by_label("Your answer")).to_have_value("3")
        press(quick, "Check")
        expect(waiting(quick)).to_be_visible()

        teacher.set_viewport_size({"width": 1100, "height": 500})
        for far in (0, 9999):
            teacher.evaluate(f"scrollTo(0, {far})")
            for name in ("Results", "Pause every screen"):
                expect(teacher.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)

        guess = teacher.get_by_role("region", name="Which wins?")
        press(guess, "Give pupils the answer")
        for pupil in (quick, sleepy, late):
            expect(pupil.get_by_text("Six ways.")).to_be_in_viewport()
        sleepy.evaluate("doze()")
        teacher.get_by_label("Bring everyone up to").select_option(label="Step 3: Explain")
        sleepy.evaluate("wake()")
        for pupil in (quick, sleepy, late):
            expect(pupil.get_by_role("heading", name="Explain")).to_be_in_viewport()

        # Having been sent once, a pupil may leave.
        late.get_by_role("link", name="Home").click()
        expect(late.locator(".sb-home-featured")).to_contain_text("Sevens")
        open_panel(teacher, "Challenge")
        press(teacher, "Start a challenge")
        for pupil, links in ((late, 2), (quick, 1)):
            expect(pupil.get_by_role("link", name="Same-dice challenge")).to_have_count(links)
        for page in (teacher, quick, sleepy, late):
            page.goto("about:blank")
            # Each failed request while the server was down is logged.
            page.problems[:] = [each for each in page.problems if not each.startswith("console")]
    assert "Traceback" not in "".join(first.lines + second.lines)
