"""Who's playing: a tile for each player. An invitation shows them too, where it must ask."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.model.players import CHARACTERS, GUEST
from war.web.browser import bridge
from war.web.dom import mascot, portrait
from war.web.screens.fields import TextField
from war.web.screens.start.invitation import Invitation

if TYPE_CHECKING:
    from war.app.frame import Frame, Who
    from war.model.players import Player
    from war.text.translator import Translator
    from war.web.dom import Node

_LETTERS_ACROSS = 8


class WhoPage:
    def __init__(self, holder: Node) -> None:
        self._invitation = Invitation(holder)
        self._node = node = holder.add("div", "who-picker")
        self._title = node.add("h3")
        self._places, self._holder = node.add("div", "places"), node.add("div", "tiles")
        self._place_buttons = [self._places.add_button(f"place:{at}", "") for at in range(4)]
        self._new = TextField(node, "new-player", "add-player")
        self._new.input.set("autocapitalize", "words")
        self._looks = node.add("div", "looks")
        self._looks_title, strip = self._looks.add("b"), self._looks.add("div")
        self._characters = [strip.add_button(f"character:{at}", "") for at in range(CHARACTERS)]
        for character, button in enumerate(self._characters):
            button.add_markup(mascot(character, "calm"))
        self._change = holder.add_button("page-first", "", "link")
        # By id: the player as drawn, and their tile.
        self._tiles: dict[str, tuple[object, Node]] = {}
        self._drawn_places: object = None

    def show(self, frame: Frame) -> None:
        start, words = frame.start, frame.words
        assert start is not None
        who = start.who
        self._invitation.show(frame, start)
        self._change.show(start.is_invited)
        self._change.text(words("end.change"))
        self._node.show(start.page == "who")
        if start.page != "who":
            return
        self._title.show(start.is_invited)
        self._title.text(words("who.title"))
        self._show_places(words, who)
        self._show_tiles(words, who)
        self._new.show(words("who.new"), who.typed, words("who.add"), who.fault, bool(who.fault))
        player = who.seated[who.last_place]
        self._looks.show(player is not None)
        if player is not None:
            self._looks_title.text(words("who.character", name=words.isolated(player.name)))
            for character, button in enumerate(self._characters):
                button.set("aria-label", words(f"name.mascot.{character}"))
                button.set("aria-pressed", character == player.character)

    def _show_places(self, words: Translator, who: Who) -> None:
        """With several people, a button for each says whose seat the next tile fills."""
        self._places.show(len(who.seated) > 1)
        is_new, self._drawn_places = (words, who.seated) != self._drawn_places, (words, who.seated)
        for place, button in enumerate(self._place_buttons):
            button.show(place < len(who.seated))
            button.set("aria-pressed", place == who.place)
            if is_new and place < len(who.seated):
                player = who.seated[place]
                button.empty()
                button.add_markup(portrait(player))
                button.add("small", text=words("who.place", number=place + 1))
                button.add("bdi", text=player.name if player else words("who.guest"))

    def _show_tiles(self, words: Translator, who: Who) -> None:
        """Only those that have changed are drawn, so that the focus stays where it is."""
        everyone: list[Player | None] = [None]
        everyone += who.players
        ids = [player.id if player else GUEST for player in everyone]
        seated = [player.id if player else GUEST for player in who.seated]
        for gone in set(self._tiles) - set(ids):
            self._tiles.pop(gone)[1].element.remove()
        is_first, before = not self._tiles, None
        for key, player in zip(ids, everyone):
            drawn, tile = self._tiles.get(key, (None, None))
            if tile is None or drawn != (player or words):
                tile = self._draw_tile(words, tile, key, player)
                if before is not None and not is_first:
                    before.element.after(tile.element)
                    bridge.keepStorage()
            tile.set("aria-pressed", key in seated)
            before = tile

    def _draw_tile(
        self, words: Translator, tile: Node | None, key: str, player: Player | None
    ) -> Node:
        tile = tile or self._holder.add_button("seat:" + key, "")
        tile.empty()
        tile.set("class", f"tile colour-{player.character}" if player else "tile")
        tile.set("data-player", player and player.name)
        tile.add_markup(portrait(player))
        name = player.name if player else words("who.guest")
        is_long = any(len(word) > _LETTERS_ACROSS for word in name.split())
        tile.add("bdi", "long" * is_long, name)
        self._tiles[key] = player or words, tile
        return tile
