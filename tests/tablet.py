"""A pupil's device without a browser: cookies, pages, and a widget's messages."""

import html
import json
import re
import uuid
from dataclasses import dataclass
from email.message import Message
from http.cookiejar import CookieJar
from itertools import combinations
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, HTTPSHandler, ProxyHandler, Request, build_opener

from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from websockets.sync.client import connect

PLAY = "notebooks/play.ipynb"
PATIENCE = 120


@dataclass
class Reply:
    status: int
    url: str
    content: bytes
    headers: Message

    @property
    def text(self):
        return self.content.decode(errors="replace")


class Tablet:
    """`origin` may end in a server's prefix. `tls` is the SSL context for an https one."""

    def __init__(self, origin, tls=None):
        self.origin, self.tls = origin, tls
        self.cookies = CookieJar()
        handlers = [ProxyHandler({}), HTTPCookieProcessor(self.cookies)]
        self._opener = build_opener(*handlers, *[HTTPSHandler(context=tls)] if tls else ())

    def url(self, address):
        """`address` may have the prefix or not."""
        if address.startswith("http"):
            return address
        return self.origin + address.removeprefix(urlsplit(self.origin).path)

    def cookies_for(self, address):
        request = Request(self.url(address))
        self.cookies.add_cookie_header(request)
        return request.get_header("Cookie", "")

    def get(self, address, data=None, headers=None):
        url = self.url(address)
        try:
            response = self._opener.open(Request(url, data, headers or {}), timeout=PATIENCE)
        except HTTPError as error:
            response = error
        with response:
            return Reply(response.status, response.url, response.read(), response.headers)

    def post(self, address, **form):
        return self.get(address, urlencode({"_xsrf": self.xsrf, **form}).encode())

    @property
    def xsrf(self):
        found = re.search(r"\b_xsrf=([^;]*)", self.cookies_for("/"))
        return found[1] if found else ""

    def join(self, link):
        """Follow the pupils' link, and return the alias."""
        return alias_in(self.get(link))

    def open(self, name=PLAY, stored=None):
        """The page, with its first widget answering."""
        return tab_of(self, self.get(f"/voila/render/{name}"), stored)


class Teacher(Tablet):
    def __init__(self, server):
        super().__init__(server.origin)
        self.link = server.teacher_link
        assert self.get(self.link).url.endswith("/teacher")

    def state(self, tab="join", choice=""):
        return json.loads(
            self.get(f"/teacher/state?{urlencode({'tab': tab, 'choice': choice})}").text
        )

    def do(self, name, /, **arguments):
        body = json.dumps(arguments).encode()
        return self.get(f"/teacher/do/{name}", body, {"X-XSRFToken": self.xsrf})

    def manage(self, action, name="", body=b""):
        """Change a whole class, and move to the one that follows. Returns any refusal."""
        address = f"/teacher/classes/{action}?{urlencode({'name': name})}"
        said = json.loads(self.get(address, body, {"X-XSRFToken": self.xsrf}).text)
        if "home" in said:
            self.get(f"{said['home']}teacher")
        return said.get("error")

    def pooled(self, kind="hand"):
        """{alias: number of rolls}"""
        pupils = self.state("rolls", kind)["view"]["pupils"]
        return {pupil["alias"]: sum(pupil["counts"]) for pupil in pupils}


def alias_in(reply):
    return html.unescape(re.search(r'sb-site-alias">([^<]+)', reply.text)[1])


def kernel_of(reply):
    return re.search(r'"kernelId": "([\w-]+)"', reply.text)[1]


def open_socket(tablet, kernel, protocols=("v1.kernel.websocket.jupyter.org",)):
    return socket_at(tablet, f"/api/kernels/{kernel}/channels?session_id={uuid.uuid4()}", protocols)


def socket_at(tablet, path, protocols=None, **headers):
    headers["Cookie"] = tablet.cookies_for(path)
    return connect(
        f"ws{tablet.url(path)[4:]}",
        ssl=tablet.tls,
        subprotocols=protocols,
        additional_headers=headers,
        proxy=None,
        max_size=None,
        max_queue=None,
        open_timeout=PATIENCE,
    )


def session_of(reply):
    """The query with which a page opens its socket; empty if it has a kernel."""
    found = re.search(r'data-session="([^"]*)"', reply.text)
    return html.unescape(found[1]) if found else ""


def tab_of(tablet, reply, stored=None):
    assert reply.status == 200, reply.status
    tab = (SessionTab if session_of(reply) else KernelTab)(tablet, reply)
    tab.act("hello", stored=stored or {})
    return tab


class Tab:
    """A page, as far as its first widget."""

    @property
    def records(self):
        """What a browser would have stored by now."""
        return {record["format"]: record["text"] for record in self.frame["records"]}

    def act(self, intent, /, **arguments):
        """Send an intent, and return the view that answers it."""
        ticket = uuid.uuid4().hex
        self._deliver({"id": ticket, "name": intent, "arguments": arguments})
        return self.frame["view"]

    def next_tap(self):
        """The intent that takes a board's game on by one tap."""
        area = self.frame["view"]["area"]
        if area["roll"]["enabled"]:
            return "roll"
        if area["shut"]["enabled"]:
            return "shut" if area["sum"]["fits"] else "hint"
        return "new_game"


def table_taps(frame):
    """The intents and arguments of a table's next roll, move or tick, if it is this page's."""
    if frame["work"] or not (playing := frame["view"]["playing"]):
        return [("work", {})] * bool(frame["work"])
    area = playing["area"]
    if area["roll"]["enabled"]:
        return [("roll", {})]
    if not area["shut"]["enabled"]:
        return [("tick", {"step": playing["tick"]["step"]})] * bool(playing["tick"]["wait"])
    tiles = [tile["number"] for tile in area["tiles"] if tile["enabled"]]
    moves = (move for size in range(1, 5) for move in combinations(tiles, size))
    move = next(move for move in moves if sum(move) == sum(area["faces"]))
    return [*(("pick", {"tile": tile}) for tile in move), ("shut", {})]


class SessionTab(Tab):
    """`opened` counts the times that its cells have run, and `news` is the teacher's latest."""

    def __init__(self, tablet, reply):
        home = re.search(r'data-home="([^"]*)"', reply.text)[1]
        self.socket = socket_at(tablet, f"{home}class/news?{session_of(reply)}").__enter__()
        self.widget, self.opened, self.news, self.frame = "", 0, {}, {}
        self.hear()

    def hear(self):
        """Wait for the next update, and return whether it brought a new widget."""
        while "cells" not in (said := json.loads(self.socket.recv(PATIENCE))):
            self.news = said
        assert not said["failed"], "The page did not load."
        self.update, before = said, self.widget
        self.widget = next(_widgets([part for cell in said["cells"] for part in cell]))
        self.frame = said["frames"].get(self.widget, self.frame)
        self.opened += self.widget != before
        return self.widget != before

    def _deliver(self, message):
        """A new widget is sent the tap again, as a browser's journal would."""
        while self.frame.get("ack") != message["id"]:
            whole = {**message, "revision": self.frame["revision"]}
            self.socket.send(json.dumps({"to": self.widget, "message": whole}))
            while not self.hear() and self.frame["ack"] != message["id"]:
                pass

    def close(self):
        self.socket.close()


def _widgets(parts):
    for part in parts:
        yield from [part["id"]] if "script" in part else _widgets(part.get("held", ()))


class KernelTab(Tab):
    def __init__(self, tablet, reply):
        self._tablet, self.kernel = tablet, kernel_of(reply)
        self.socket = open_socket(tablet, self.kernel).__enter__()
        self.widget = self._first_widget(re.search(r'"model_id": "(\w+)"', reply.text)[1])

    def _first_widget(self, shown):
        """Fetch every model, as a browser does. A lesson shows a box that holds its widgets."""
        control = {"comm_id": uuid.uuid4().hex, "target_name": "jupyter.widget.control"}
        self.send("kernel_info_request", {})
        self.send("comm_open", {**control, "data": {}}, {"version": "1.0.0"})
        self.send("comm_msg", {**control, "data": {"method": "request_states"}})
        models = self._next_data(control["comm_id"])["states"]
        while children := models[shown]["state"].get("children"):
            shown = children[0].removeprefix("IPY_MODEL_")
        self.frame = models[shown]["state"]["_frame"]
        return shown

    def _next_data(self, comm):
        while True:
            _, (_, _, _, content, *_) = deserialize_msg_from_ws_v1(self.socket.recv(PATIENCE))
            if (said := json.loads(content)).get("comm_id") == comm:
                return said["data"]

    def send(self, kind, content, metadata=None):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "", "version": "5.3"}
        parts = [json.dumps(part).encode() for part in (header, {}, metadata or {}, content)]
        self.socket.send(serialize_msg_to_ws_v1(parts, "shell"))

    def _deliver(self, message):
        data = {"method": "custom", "content": {**message, "revision": self.frame["revision"]}}
        self.send("comm_msg", {"comm_id": self.widget, "data": data})
        while self.frame.get("ack") != message["id"]:
            self.frame = self._next_data(self.widget).get("state", {}).get("_frame", self.frame)

    def close(self):
        self.socket.close()
        self._tablet.post(f"/voila/api/shutdown/{self.kernel}")
