"""Works a presented lesson with a clicker."""

PROJECTOR = {"width": 1280, "height": 720}

IS_UP = """(before) => {
  const shown = document.querySelector(".sb[data-ready] .sb-present");
  const activity = document.querySelector(".sb-activity.sb-presented");
  const loaded = activity?.querySelector(".sb[data-ready]") &&
    !activity.querySelector(".sb-chart[data-status=loading], .sb-chart[aria-busy]");
  const filled = loaded || shown?.querySelector(".sb-slide > *");
  return filled && shown.dataset.page !== before && shown.dataset.page;
}"""


def wait_screen(page, before=None):
    """The name of the screen, once one that is not `before` has been drawn: '7 answer/0'."""
    return page.wait_for_function(IS_UP, arg=before).json_value()


def click_on(page, key="PageDown"):
    before = wait_screen(page)
    page.keyboard.press(key)
    return wait_screen(page, before)


def present(page, origin, lesson, language="en"):
    page.goto(f"{origin}/voila/render/{lesson}?present=1&language={language}")
    return wait_screen(page)


def is_last(page):
    return page.locator(".sb-present-controls > .sb-primary[aria-disabled]").count() > 0


def every_screen(page):
    """Page Down to the end, yielding each screen's name while it is up."""
    yield (name := wait_screen(page))
    while not is_last(page):
        page.keyboard.press("PageDown")
        yield (name := wait_screen(page, name))
