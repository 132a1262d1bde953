"""`shutbox class` behind a school's own proxy, with no hub."""

import re
import socket
from ipaddress import ip_network
from urllib.parse import urlsplit

import pytest
from tornado.httputil import HTTPHeaders, HTTPServerRequest, RequestStartLine

from shutbox_widgets.hosts.cli import main
from shutbox_widgets.hosts.server.proxy import Proxy
from tests import servers
from tests.tablet import Tablet, Teacher, alias_in


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """To the server, its own address is then that of a proxy that adds no header."""
    port = servers.free_port()
    public = f"http://127.0.0.1:{port}/maths/room 4"
    flags = ["--port", port, "--public-url", public, "--proxy", "127.0.0.1"]
    with servers.shutbox_class(tmp_path_factory.mktemp("class"), *flags) as server:
        server.origin += "/maths/room%204"
        yield server


def test_every_link_keeps_to_the_prefix(server):
    teacher = Teacher(server)
    assert server.pupils_link.startswith(f"{server.origin}/join/")
    assert teacher.state()["view"]["link"] == server.pupils_link
    pages = ["", "/", "/teacher", "/teacher/topics", "/teacher/cards", "/for-teachers", "/manual/"]
    pages += [
        "/how-to-play",
        "/teacher/03-which-total-wins/guide",
        "/voila/render/notebooks/play.ipynb",
    ]
    for page in pages:
        reply = teacher.get(page)
        assert reply.status == 200, page
        links = re.findall(r'(?:href|src|action)="(/[^"]*)', reply.text)
        assert links
        assert [link for link in links if not link.startswith("/maths/room%204/")] == []
    assert teacher.get(server.origin.replace("/maths/room%204", "/teacher")).status == 404
    pupil = Tablet(server.origin)
    pupil.join(server.pupils_link)
    assert pupil.open().act("roll")["area"]["faces"]


def test_the_teachers_key_does_nothing_that_only_a_laptop_may(server):
    teacher, key = Teacher(server), server.teacher_link.partition("key=")[2]
    assert "Switch off" not in teacher.get("/teacher").text
    for path in ("/stop", "/start-class", "/teacher/links", "/my-lessons/do/new"):
        assert teacher.post(path, key=key).status == 403


def test_a_laptop_notices_a_proxy_that_it_was_not_told_of(tmp_path):
    with servers.shutbox_class(tmp_path) as laptop:
        teacher = Teacher(laptop)
        assert teacher.get("/stop").status == 200
        for headers in ({"Host": "127.0.0.1:1"}, {"Via": "1.1 x"}, {"X-Forwarded-Proto": "https"}):
            assert teacher.get("/stop", headers=headers).status == 403
        with socket.create_connection(("127.0.0.1", urlsplit(laptop.origin).port)) as line:
            # As nginx asks, when it is given nothing but proxy_pass.
            host, cookies = urlsplit(laptop.origin).netloc, teacher.cookies_for("/")
            line.sendall(
                f"GET /stop HTTP/1.0\r\nHost: {host}\r\nCookie: {cookies}\r\n\r\n".encode()
            )
            assert b" 403 " in line.recv(20)


def test_a_guesser_shuts_nobody_out_and_troubles_only_their_own_address(server):
    def guess(address, code="WRONG1"):
        tablet = Tablet(server.origin)
        tablet.get("/join")
        form = f"_xsrf={tablet.xsrf}&code={code}".encode()
        return tablet.get("/join", form, {"X-Forwarded-For": address})

    while guess("192.0.2.1").status != 429:
        pass
    assert guess("192.0.2.2").status == 403
    assert alias_in(guess("192.0.2.1", Teacher(server).state()["code"]))


@pytest.mark.parametrize(
    ("peer", "senders", "believed"),
    [
        ("10.0.0.1", "192.0.2.1", ("192.0.2.1", "https")),
        ("::ffff:10.0.0.1", "192.0.2.1,10.0.0.2", ("192.0.2.1", "https")),
        ("10.0.0.1", "192.0.2.66, 192.0.2.1", ("192.0.2.1", "https")),
        ("10.0.0.1", "", ("10.0.0.1", "https")),
        ("192.0.2.1", "192.0.2.66", ("192.0.2.1", "http")),
    ],
)
def test_only_a_named_proxy_is_believed(peer, senders, believed):
    headers = HTTPHeaders(
        {"X-Forwarded-For": senders, "X-Forwarded-Proto": "https,http", "Host": "x"}
    )
    request = HTTPServerRequest(
        start_line=RequestStartLine("GET", "/", "HTTP/1.1"), headers=headers
    )
    request.remote_ip = peer
    Proxy("/user/ana/", [ip_network("10.0.0.0/8")]).restore(request)
    assert (request.remote_ip, request.protocol) == believed


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--public-url", "school.example/maths"], "https://school.example"),
        (["--public-url", "https://school.example", "--proxy", "caddy"], "127.0.0.1"),
        (["--proxy", "127.0.0.1"], "--public-url too"),
    ],
)
def test_a_mistaken_flag_is_explained(flags, said, capsys, tmp_path):
    with pytest.raises(SystemExit) as ended:
        main(["class", "--data-dir", str(tmp_path), *flags])
    assert said in f"{ended.value}{capsys.readouterr().err}"
