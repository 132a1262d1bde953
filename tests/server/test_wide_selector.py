import select
import selectors
import socket
from contextlib import ExitStack

from shutbox_widgets.hosts.server import wide_selector


def test_it_watches_more_sockets_than_one_call_of_select_may(monkeypatch):
    def limited(*lists, real=select.select):
        assert max(map(len, lists[:3])) <= 3
        return real(*lists)

    monkeypatch.setattr(wide_selector, "MOST_AT_ONCE", 3)
    monkeypatch.setattr(select, "select", limited)
    with ExitStack() as stack, wide_selector.WideSelector() as selector:
        pairs = [tuple(map(stack.enter_context, socket.socketpair())) for _ in range(8)]
        for number, (ours, _) in enumerate(pairs):
            selector.register(ours, selectors.EVENT_READ, number)
        assert selector.select(0) == []
        for number, (ours, theirs) in enumerate(pairs):
            theirs.send(b"!")
            while not (ready := selector.select(None)):
                pass
            assert [(key.data, events) for key, events in ready] == [(number, selectors.EVENT_READ)]
            ours.recv(1)
        selector.modify(pairs[7][0], selectors.EVENT_WRITE)
        assert [events for _, events in selector.select(0)] == [selectors.EVENT_WRITE]
