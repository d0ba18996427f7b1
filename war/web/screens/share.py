"""The link to a game: copied, sent, selected or scanned."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.app import commands
from war.app.setup.address import chosen, link_query
from war.model.choices import COMPUTER, PERSON, people
from war.web.browser import bridge, callback, fields_of, listen, window
from war.web.dom import closest
from war.web.screens.options import Options

if TYPE_CHECKING:
    from war.app.frame import Frame
    from war.model.choices import Choices
    from war.web.dom import Node
    from war.web.page import Send

_SAME, _APART = "same", "apart"


class Share:
    _frame: Frame

    def __init__(self, dialog: Node, send: Send) -> None:
        self._send = send
        self._is_apart = False
        # Who played before Play apart was picked, to go back to.
        self._players: tuple[str, ...] = ()
        self._link = self._status_key = ""
        body = dialog.find(".sheet-body")
        self._kinds = Options(body, "share-kind", (_SAME, _APART))
        self._kinds.legend.set("class", "unseen")
        self._line = body.add("p", "share-line")
        self._qr = body.add("canvas")
        self._qr.set("role", "img")
        self._address = body.add("p", "share-address")
        self._address.set("dir", "ltr")
        self._address.set("translate", "no")
        self._status = body.add("p", "share-status")
        self._status.set("role", "status")
        buttons = body.add("div", "buttons")
        self._copy_button = buttons.add_button("copy", "")
        self._send_button = buttons.add_button("send", "")
        self._copy_button.show(bool(bridge.canCopy()))
        self._send_button.show(bool(bridge.canSend()))
        self._note = body.add("p", "share-note")
        self._on_copied, self._on_drawn = callback(self._copied), callback(self._drawn)
        listen(body.element, "click", self._clicked)
        listen(body.element, "change", self._changed)

    def open(self, frame: Frame) -> None:
        self._is_apart, self._players = frame.choices.is_apart, frame.choices.players
        self.show(frame)
        self._copy()

    def show(self, frame: Frame) -> None:
        self._frame = frame
        choices, words = frame.choices, frame.words
        can_be_apart = bool(choices.deal) and len(choices.players) == 2
        is_apart = self._is_apart and can_be_apart
        self._kinds.node.show(can_be_apart)
        self._kinds.legend.text(words("share.link"))
        self._kinds.show(_SAME, words("share.same"), not is_apart)
        self._kinds.show(_APART, words("share.apart"), is_apart)
        self._line.text(words("share.apart_line" if is_apart else "share.line"))
        self._qr.set("aria-label", words("share.qr"))
        self._copy_button.text(words("share.copy"))
        self._send_button.text(words("share.send"))
        self._status.text(self._status_key and words(self._status_key))
        is_code_bad = frame.start is not None and frame.start.is_code_bad
        self._note.text(words("notice.bad_code" if is_code_bad else "share.apart_needs"))
        self._note.show(not can_be_apart)
        fields = _apart(1 - people(choices)[0]) if is_apart else {"apart": "0"}
        link = _link_to(chosen(choices, fields), frame)
        if link != self._link:
            self._link = link
            self._address.text(link)
            bridge.drawQr(self._qr.element, link, self._on_drawn)

    def _changed(self, event: Any) -> None:
        frame = self._frame
        self._is_apart = event.target.value == _APART
        # Before the deal, this device takes its own side of the game too.
        if frame.start is not None:
            together = {"players": ",".join(self._players), "apart": "0"}
            seat = self._players.index(PERSON)
            self._send(commands.Choose(_apart(seat) if self._is_apart else together))
        self.show(self._frame)
        self._copy()

    def _clicked(self, event: Any) -> None:
        if closest(event.target, '[data-action="copy"]') is not None:
            self._copy()
        elif closest(event.target, '[data-action="send"]') is not None:
            bridge.send(self._link)

    def _copy(self) -> None:
        self._say("")
        if bridge.canCopy():
            bridge.copy(self._link, self._on_copied)
        else:
            self._copied(False)

    def _copied(self, is_copied: bool) -> None:
        self._say("share.copied" if is_copied else "share.select")
        if not is_copied:
            window.getSelection().selectAllChildren(self._address.element)

    def _drawn(self, is_drawn: bool) -> None:
        self._qr.show(is_drawn)

    def _say(self, key: str) -> None:
        self._status_key = key
        self._status.set("data-copied", key == "share.copied")
        self.show(self._frame)


def _apart(seat: int) -> dict[str, str]:
    """The fields for whoever plays this seat of two on a device of their own."""
    players = [PERSON if each == seat else COMPUTER for each in range(2)]
    return {"players": ",".join(players), "apart": "1"}


def _link_to(choices: Choices, frame: Frame) -> str:
    location, code = window.location, frame.words.code
    # English that nobody asked for is only what the game falls back on.
    is_meant = code != "en" or frame.settings.lang or fields_of(location.search).get("lang")
    page = location.href.partition("#")[0].partition("?")[0]
    return f"{page}?{link_query(choices, frame.settings, code if is_meant else '')}"
