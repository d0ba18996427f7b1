"""What is written in front of each seat, and what is spoken."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.app.show import cues
from war.engine.deal import cards_aside, cards_each

if TYPE_CHECKING:
    from war.app.show.scene import Scene, Side
    from war.engine.cards import Card
    from war.engine.events import Battle
    from war.engine.rules import Rules
    from war.text.commentary import Commentary

# On fast Auto, about one sentence in five seconds.
BATTLES_PER_SUMMARY = 12
# The cues that anything is said of.
TOLD = (
    cues.Verdict,
    cues.Tie,
    cues.Waiting,
    cues.Spoil,
    cues.Asked,
    cues.Answered,
    cues.Sticker,
    cues.Draw,
)


def front_cards(side: Side) -> list[Card]:
    return [laid.card for laid in side.lane[len(side.lane) - side.front :] if laid.card]


def battle_number(scene: Scene) -> int:
    """The battle being fought, or the one whose cards are still being cleared."""
    is_clearing = scene.verdict is not None and any(side.lane for side in scene.sides)
    return scene.battles + (not is_clearing)


def chant(commentary: Commentary, scene: Scene) -> str:
    """The war chant so far: a beat for each card."""
    if not scene.beat:
        return ""
    return " – ".join(commentary.words(f"chant.{scene.beats}").split("|")[: scene.beat])


def caption(commentary: Commentary, scene: Scene, seat: int, is_auto: bool) -> str:
    words, side = commentary.words, scene.sides[seat]
    if scene.turn is not None:
        from war.app.show import tactics

        return tactics.caption(commentary, scene, scene.turn, seat)
    if scene.verdict is not None:
        return _verdict_caption(commentary, scene, scene.verdict, seat)
    awaited = [at for at, each in enumerate(scene.sides) if each.status == "in" and not each.front]
    has_chanted = scene.beat > scene.beats
    if scene.beat and not (has_chanted and awaited):
        return chant(commentary, scene)
    if scene.twist:
        return words("caption.others_fight")
    if side.status == "finished":
        return words("caption.finished", count=side.standing)
    if side.status != "in":
        return words("caption.out" if side.status == "out" else "caption.resting")
    if scene.wars and (scene.comparison is not None or not side.front):
        return words("caption.tie_on_auto" if is_auto else "caption.tie")
    if side.front:
        return words("caption.waiting") if awaited else ""
    return "" if is_auto else words("caption.tap")


def opening(commentary: Commentary, scene: Scene, rules: Rules) -> str:
    """What to say as the table appears."""
    if scene.battles or any(side.lane for side in scene.sides):
        return standing(commentary, scene)
    each = scene.sides[0].standing
    sentences = [commentary.words("say.dealt", count=each)]
    # A lesson may have a pack of its own, of which nothing is left over.
    if cards_aside(rules) and each == cards_each(rules):
        sentences.append(commentary.words("table.aside", count=cards_aside(rules)))
    return " ".join(sentences + (_hands(commentary, scene) or [commentary.words("say.press")]))


def standing(commentary: Commentary, scene: Scene) -> str:
    """The battle, the lead, and whatever lies undecided on the table."""
    words, counts = commentary.words, [side.standing for side in scene.sides]
    sentences = [words("say.battle", number=battle_number(scene)), commentary.lead(counts)]
    if len(counts) > 2:
        sentences.append(words("end.counts", counts=commentary.counts(counts)))
    if scene.verdict is None:
        sentences += [words("say.war_is_on")] * bool(scene.wars)
        sentences += _cards_up(commentary, scene)
    return " ".join(sentences + _hands(commentary, scene))


def announcement(commentary: Commentary, cue: object, scene: Scene, is_hurried: bool) -> str:
    """What a screen reader says of a cue. Fast Auto only sums up."""
    words = commentary.words
    if isinstance(cue, cues.Verdict):
        if is_hurried:
            is_due = scene.battles % BATTLES_PER_SUMMARY == 0
            return standing(commentary, scene) if is_due else ""
        shuffles = [commentary.about(seat, "say.shuffles") for seat in sorted(set(cue.shuffled))]
        leavers = _leavers(commentary, scene, cue.battle) if len(scene.sides) > 2 else []
        return " ".join([commentary.verdict(cue.battle)] + shuffles + leavers)
    if is_hurried:
        return ""
    if isinstance(cue, cues.Tie):
        return commentary.war(cue.war)
    if isinstance(cue, (cues.Waiting, cues.Draw)) and scene.turn is not None:
        from war.app.show import tactics

        return tactics.announcement(commentary, cue, scene)
    if isinstance(cue, cues.Waiting):
        return commentary.shows(cue.seat, front_cards(scene.sides[cue.seat]), False)
    if isinstance(cue, cues.Spoil) and cue.is_loss:
        return commentary.about(cue.seat, "say.lost." + cue.card.rank)
    if isinstance(cue, cues.Answered):
        return words("quiz.right" if cue.is_right else "quiz.again")
    if isinstance(cue, cues.Sticker):
        return words("end.sticker", name=words(f"sticker.{cue.name}.name"))
    return ""


def aloud(commentary: Commentary, cue: object) -> str:
    """What the device's voice says of a cue, for learners."""
    if isinstance(cue, cues.Tie):
        return commentary.war(cue.war)
    return commentary.compared(cue.battle.comparison) if isinstance(cue, cues.Verdict) else ""


def _hands(commentary: Commentary, scene: Scene) -> list[str]:
    if not commentary.rules.hand:
        return []
    from war.app.show import tactics

    return tactics.hands(commentary, scene)


def _cards_up(commentary: Commentary, scene: Scene) -> list[str]:
    return [
        commentary.shows(seat, front_cards(side), False)
        for seat, side in enumerate(scene.sides)
        if side.front
    ]


def _leavers(commentary: Commentary, scene: Scene, battle: Battle) -> list[str]:
    """Of those for whom this battle was the last."""
    is_quick = commentary.rules.length == "quick"
    done = [seat for seat, side in enumerate(scene.sides) if is_quick and not side.deck]
    goes_on = len(scene.sides) - len(done) > 1
    return [
        commentary.about(seat, "say.finished" if held else "say.out")
        for seat, held in enumerate(battle.held)
        if battle.table[seat] and (not held or (goes_on and seat in done))
    ]


def _verdict_caption(commentary: Commentary, scene: Scene, battle: Battle, seat: int) -> str:
    if battle.winner is None:
        return commentary.words("caption.taken_back")
    takes = commentary.about(battle.winner, "caption.takes", count=battle.cards)
    if scene.twist == "alone":
        return commentary.about(battle.winner, "say.alone") + " " + takes
    if scene.twist:
        return commentary.words("caption.others_fought") + " " + takes
    for side in scene.sides:
        lost = [laid.card.rank for laid in side.lane if laid.is_spoil and laid.card]
        if side.mood == "gasp" and lost and not scene.counted:
            return commentary.words("caption.lost." + ("X" if "X" in lost else "A"))
    if scene.sides[seat].status == "finished" and not any(side.lane for side in scene.sides):
        return commentary.words("caption.finished", count=scene.sides[seat].standing)
    return takes
