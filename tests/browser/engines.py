"""WebKit and Firefox as Debian builds them, through WebDriver. `.ci/install-browsers` gets them.

Playwright drives only its own patched builds of these.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.deploy.tools import ROOT, require
from tests.servers import PATIENCE

_NOT_YET = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
)
_CENTRE = "arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })"
_FIND_CONTROL = """const [name, selector] = arguments;
    const spoken = (node) => node.getAttribute?.("aria-hidden") === "true" ? "" :
        node.data ?? [...node.childNodes].map(spoken).join("");
    return [...document.querySelectorAll(selector)].findLast((each) =>
        (!name || (each.getAttribute("aria-label") ?? spoken(each)).trim() === name) &&
        each.offsetWidth && !each.matches(":disabled, [aria-disabled=true]"));"""


class Window:
    """Each method waits for what it needs."""

    def __init__(self, driver, patience=PATIENCE):
        self.driver, self._patience = driver, patience

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, self._patience, 0.05, _NOT_YET)
        return wait.until(lambda _: condition(), f"Gave up waiting for {what}")

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector), selector)[0]

    def texts(self, selector):
        read = "return [...document.querySelectorAll(arguments[0])].map((it) => it.textContent)"
        return self.driver.execute_script(read, selector)

    def expect(self, selector, text):
        self.until(lambda: text in " ".join(self.texts(selector)), f"{text!r} in {selector}")

    def settle(self):
        self.until(lambda: not self.all("[data-unsent], .sb-tap-shield"), "the last tap")

    def press(self, name="", selector="button, a"):
        """With the mouse, click the last control that is enabled and has this name, if any."""

        def click():
            self.settle()
            control = self.driver.execute_script(_FIND_CONTROL, name, selector)
            return control and not control.click()

        self.until(click, name or selector)

    def widths(self, selector):
        read = "return [...document.querySelectorAll(arguments[0])].map((it) => it.offsetWidth)"
        return self.driver.execute_script(read, selector)

    def drag_across(self, selector):
        """From side to side, through the middle."""
        area = self.find(selector)
        self.settle()
        self.driver.execute_script(_CENTRE, area)
        reach = int(self.widths(selector)[0] / 2) - 5
        mouse = webdriver.ActionChains(self.driver).move_to_element_with_offset(area, -reach, 0)
        mouse.click_and_hold().move_to_element_with_offset(area, reach, 0).release().perform()


def _program(name):
    path = os.pathsep.join([os.environ["PATH"], str(ROOT / ".ci/browsers/bin")])
    return require(shutil.which(name, path=path), f"No {name}: run .ci/install-browsers.")


@contextmanager
def _webkit():
    """Today's Safari is the nearest to this. It cannot run without a screen."""
    program = _program("WebKitWebDriver")
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            variables = {"DISPLAY": f":{screen.stdout.readline().strip()}", "NO_AT_BRIDGE": "1"}
            variables["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
            service = webdriver.WebKitGTKService(program, env=os.environ | variables)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


def _old_webkit():
    """Debian 12 has WPE WebKit 2.38, which is of Safari 16's time, and calls itself 16.0."""
    options = webdriver.WPEWebKitOptions()
    options.binary_location = _program("cog")
    options.set_capability("browserName", "cog")
    options.add_argument("--automation")
    options.add_argument("--platform=headless")
    return webdriver.WPEWebKit(options, webdriver.WPEWebKitService(_program("WPEWebDriver")))


def _firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr")
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)  # So it cannot call home.
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


ENGINES = {"webkit": _webkit, "old-webkit": _old_webkit, "firefox": _firefox}
