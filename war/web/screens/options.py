"""Groups of radio buttons, drawn as one bar of options."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.web.dom import drawing

if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.web.dom import Node


def picture(name: str) -> str:
    return drawing("pic-" + name, 64, 40, "picture")


class Options:
    """`art` is the markup of a picture for each value, or empty."""

    def __init__(
        self, holder: Node, name: str, values: Sequence[str], art: Sequence[str] = ()
    ) -> None:
        self.node = holder.add("fieldset", f"of-{len(values)}")
        self.node.set("role", "radiogroup")
        self.legend = self.node.add("legend")
        self._radios, self._labels, self._wholes = {}, {}, {}
        for at, value in enumerate(values):
            label = self._wholes[value] = self.node.add("label")
            radio = self._radios[value] = label.add("input")
            for attribute, text in (("type", "radio"), ("name", name), ("value", value)):
                radio.set(attribute, text)
            option = label.add("span", "option")
            if art:
                option.add_markup(art[at])
            self._labels[value] = option.add("span")

    def offer(self, value: str, is_offered: bool) -> None:
        self._wholes[value].show(is_offered)

    def show(self, value: str, label: str, is_chosen: bool, is_possible: bool = True) -> None:
        self._labels[value].text(label)
        self._radios[value].element.checked = is_chosen
        self._radios[value].set("disabled", None if is_possible else "")
