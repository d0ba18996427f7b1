"""What a link to a lesson, a deal or playing apart invites one to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.model.choices import length_of, mode_of
from war.text.rules import specials
from war.web.screens.fields import TextField
from war.web.screens.options import picture

if TYPE_CHECKING:
    from war.app.frame import Frame, Start
    from war.web.dom import Node


class Invitation:
    def __init__(self, holder: Node) -> None:
        self._node = holder.add("div", "invitation")
        self._card = self._node.add("div", "what")
        self._friend = TextField(self._node, "friend")
        self._drawn: object = None

    def show(self, frame: Frame, start: Start) -> None:
        words, choices, friend = frame.words, frame.choices, self._friend
        self._node.show(start.is_invited)
        friend.node.show(choices.is_apart)
        friend.input.set("placeholder", words("name.friend"))
        # A name is kept tidied, so what is being typed is left as it is.
        typed = friend.input.element.value if friend.input.has_focus() else start.who.friend
        friend.show(words("invite.friend"), typed, "", start.who.fault)
        if (words, choices, start.today) == self._drawn:
            return
        self._drawn = words, choices, start.today
        chips = specials(words, choices)
        if choices.is_apart:
            art, title, line = "apart", words("share.apart"), words("notice.apart")
        elif choices.lesson is not None:
            art, title, line = choices.lesson.lesson, chips.pop(0), ""
        elif start.is_today:
            art, title, chips = "today", words("today.title"), []
            line = words("today.line") + (
                " " + words("today." + start.today) if start.today else ""
            )
        else:
            art, title, line = "code", words("invite.deal"), words("start.code.line")
        if choices.lesson is None and not choices.rules.hand:
            chips.insert(0, words("start.length." + length_of(choices)))
        mode, count = mode_of(choices), len(choices.players)
        if not choices.is_apart and not start.is_today:
            chips.insert(0, words("start.mode." + mode if mode else f"rule.players.{count}.label"))
        self._card.empty()
        self._card.add_markup(picture(art))
        self._card.add("h2", text=title)
        row = self._card.add("p", "chips")
        for text in chips:
            row.add("span", text=text)
        self._card.add("p", "line", line)
