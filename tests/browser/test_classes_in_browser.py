from playwright.sync_api import expect

from tests import servers
from tests.browser.board_player import roll
from tests.browser.support import (
    PHONE,
    PROJECTOR,
    assert_accessible,
    assert_fits,
    open_panel,
    press,
    settle,
    wait_ready,
)


def test_two_classes_in_two_tabs_then_a_backup_and_a_deletion(new_page, tmp_path):
    teacher, tablet, asked = new_page(viewport=PROJECTOR), new_page(viewport=PHONE), []
    teacher.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
    name = teacher.locator(".sb-teacher-name")
    with servers.shutbox_class(tmp_path, "--name", "7A") as server:
        teacher.goto(server.teacher_link)
        with teacher.expect_popup() as opened:
            teacher.get_by_role("link", name="Open the presenter view").click()
        tablet.goto(server.pupils_link)
        tablet.goto(f"{server.origin}/voila/render/notebooks/play.ipynb")
        wait_ready(tablet)

        open_panel(teacher, "Classes")
        teacher.get_by_label("New class").fill("7B")
        press(teacher, "Start it")
        expect(name).to_have_text("7B")
        other_tab = tablet.context.new_page()
        other_tab.goto(f"http://{teacher.locator('.sb-join-address').inner_text()}")
        other_tab.get_by_label("Class code").fill(teacher.locator(".sb-join-code").inner_text())
        press(other_tab, "Join")
        expect(teacher.locator(".sb-join-pupils li")).to_have_count(1)
        other_tab.close()
        rolled = roll(tablet)
        expect(tablet.get_by_text("Saved to your class")).to_be_visible()
        tablet.reload()
        expect(wait_ready(tablet).get_by_role("img", name=rolled)).to_be_visible()
        tablet.goto("about:blank")
        (projector := opened.value).reload()
        expect(projector.locator(".sb-teacher-name")).to_have_text("7A")
        projector.close()

        open_panel(teacher, "Classes")
        teacher.get_by_label("Go to class").select_option(label="7A")
        teacher.get_by_label("New name for 7A").fill("8A")
        press(teacher, "Rename")
        expect(name).to_have_text("8A")
        assert_accessible(teacher)
        with teacher.expect_download() as saved:
            teacher.get_by_role("link", name="Save a backup").click()
        assert saved.value.suggested_filename.startswith("8A-backup-")
        press(settle(teacher), "Delete this class")
        expect(teacher.get_by_role("alert")).to_contain_text("8A has been deleted")
        assert asked[0].startswith("Delete 8A?")

        teacher.set_viewport_size(PHONE)
        open_panel(teacher, "Classes")
        with teacher.expect_file_chooser() as chooser:
            press(settle(teacher), "Open a backup")
        assert_fits(teacher)
        chooser.value.set_files(saved.value.path())
        expect(name).to_have_text("8A")
        open_panel(teacher, "Rolls")
        expect(teacher.get_by_text("Totals of 1 roll")).to_be_visible()
        teacher.goto("about:blank")
