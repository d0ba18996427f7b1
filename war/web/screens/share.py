"""The link to a game: copied, sent, selected or scanned."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.web.browser import bridge, callback, listen, window
from war.web.dom import closest
from war.web.screens.options import Options

if TYPE_CHECKING:
    from war.app.frame import Frame, Sheet
    from war.text.translator import Translator
    from war.web.dom import Node

_TOGETHER, _APART = "together", "apart"


class Share:
    _words: Translator

    def __init__(self, dialog: Node) -> None:
        self._query = self._link = ""
        body = dialog.find(".sheet-body")
        self._kinds = Options(body, "share-kind", (_TOGETHER, _APART))
        self._kinds.node.set("data-presses", "")
        self._kinds.legend.set("class", "unseen")
        self._line = body.add("p", "share-line")
        self._qr = body.add_markup('<canvas role="img"></canvas>')
        self._address = body.add_markup('<p class="share-address" dir="ltr" translate="no"></p>')
        self._status = body.add_markup('<p class="share-status" role="status"></p>')
        buttons = body.add("div", "buttons")
        self._copy_button = buttons.add_button("copy", "")
        self._send_button = buttons.add_button("send", "")
        self._copy_button.show(bool(bridge.canCopy()))
        self._send_button.show(bool(bridge.canSend()))
        self._on_link, self._on_copied = callback(self._linked), callback(self._copied)
        self._on_drawn, self._on_sent = callback(self._qr.show), callback(self._sent)
        listen(body.element, "click", self._clicked)

    def show(self, frame: Frame, sheet: Sheet, is_new: bool) -> None:
        choices, self._words = frame.choices, frame.words
        words = self._words
        self._kinds.node.show(frame.report is None and not choices.rules.hand)
        self._kinds.legend.text(words("share.link"))
        self._kinds.show(_TOGETHER, words("share.same"), not choices.is_apart)
        self._kinds.show(_APART, words("share.apart"), choices.is_apart)
        kind = "apart" if choices.is_apart else "coded" if choices.deal else "shuffled"
        sentences = [words("share.holds." + kind)]
        if frame.start is not None and frame.start.is_code_bad:
            sentences.append(words("notice.bad_code"))
        self._line.text(" ".join(sentences))
        self._qr.set("aria-label", words("share.qr"))
        self._copy_button.text(words("share.copy"))
        self._send_button.text(words("share.send"))
        if is_new or sheet.query != self._query:
            self._query = sheet.query
            self._say("")
            bridge.makeLink(sheet.query, self._on_link)

    def _linked(self, query: str, link: str) -> None:
        if query == self._query:
            self._link = link
            self._address.text(link)
            self._qr.show(bool(link))
            if link:
                bridge.drawQr(self._qr.element, link, self._on_drawn)
                self._copy()
            else:
                self._say("share.no_link")

    def _clicked(self, event: Any) -> None:
        if closest(event.target, '[data-action="copy"]') is not None:
            self._copy()
        elif closest(event.target, '[data-action="send"]') is not None:
            bridge.send(self._link, self._on_sent)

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

    def _sent(self, is_sent: bool) -> None:
        if not is_sent:
            self._say("share.not_sent")

    def _say(self, key: str) -> None:
        self._status.text(key and self._words(key))
        self._status.set("data-copied", key == "share.copied")
