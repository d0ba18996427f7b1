"""Every sentence that Python shows or speaks.

A key that ends in `.you`, `.computer` or `.named` is one sentence in each voice; `{name}` is
the seat that it is about.
"""

from __future__ import annotations

RANK_NAMES = {
    "2": ("two", "twos"),
    "3": ("three", "threes"),
    "4": ("four", "fours"),
    "5": ("five", "fives"),
    "6": ("six", "sixes"),
    "7": ("seven", "sevens"),
    "8": ("eight", "eights"),
    "9": ("nine", "nines"),
    "10": ("ten", "tens"),
    "J": ("jack", "jacks"),
    "Q": ("queen", "queens"),
    "K": ("king", "kings"),
    "A": ("ace", "aces"),
}
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}

# By the number of face-down cards: a beat for each, and the last for the face-up card.
CHANTS = (
    ("War!",),
    ("This means", "war!"),
    ("I", "declare", "war!"),
    ("I", "de", "clare", "war!"),
)

CATALOGUE = {
    # Names and labels
    "name.you": "You",
    "name.computer": "Computer",
    "name.0": "Orange",
    "name.1": "Purple",
    "card": "{rank} of {suit}",
    "deck.you": "Your deck: {count}",
    "deck.computer": "The computer’s deck: {count}",
    "deck.named": "{name}’s deck: {count}",
    "won.you": "Your won pile: {count}",
    "won.computer": "The computer’s won pile: {count}",
    "won.named": "{name}’s won pile: {count}",
    "battle": "Battle {number}",
    # On the table, where there is room for a few words
    "caption.tap": "Tap your deck",
    "caption.waiting": "Waiting for {name}",
    "caption.tie": "A tie! Tap for war",
    "caption.tie-on-auto": "A tie!",
    "caption.takes.you": "You take {cards}",
    "caption.takes.computer": "Computer takes {cards}",
    "caption.takes.named": "{name} takes {cards}",
    "caption.taken-back": "No cards left: keep yours",
    "caption.out.you": "You have no cards left",
    "caption.out.computer": "Computer has no cards",
    "caption.out.named": "{name} has no cards",
    "caption.skipping": "Playing to the end…",
    "caption.paused": "Paused",
    # Spoken
    "dealt.computer": "The cards are dealt, 26 each. Press your deck to turn a card.",
    "dealt.two": "The cards are dealt, 26 each. Each player presses their deck to turn a card.",
    "beats.you": "Your {high} beats {low}.",
    "beats.computer": "The computer’s {high} beats {low}.",
    "beats.named": "{name}’s {high} beats {low}.",
    "takes-ahead.you": "You take {cards}, and lead {own} to {other}.",
    "takes-ahead.computer": "It takes {cards}, and leads {own} to {other}.",
    "takes-ahead.named": "{name} takes {cards}, and leads {own} to {other}.",
    "takes-behind.you": "You take {cards}, and trail {own} to {other}.",
    "takes-behind.computer": "It takes {cards}, and trails {own} to {other}.",
    "takes-behind.named": "{name} takes {cards}, and trails {own} to {other}.",
    "takes-level.you": "You take {cards}, for {own} each.",
    "takes-level.computer": "It takes {cards}, for {own} each.",
    "takes-level.named": "{name} takes {cards}, for {own} each.",
    "war": "Two {ranks}. War!",
    "war-again": "Two {ranks}. War again!",
    "after-war": "After a war:",
    "after-wars": "After {wars} wars:",
    "taken-back": "Two {ranks}, and no cards left for a war. Each side keeps its own.",
    "out.you": "Two {ranks}, and you have no card left for the war.",
    "out.computer": "Two {ranks}, and the computer has no card left for the war.",
    "out.named": "Two {ranks}, and {name} has no card left for the war.",
    "shuffles.you": "Your won pile is shuffled.",
    "shuffles.computer": "The computer’s won pile is shuffled.",
    "shuffles.named": "{name}’s won pile is shuffled.",
    "leads.you": "You lead {own} to {other}.",
    "leads.computer": "The computer leads {own} to {other}.",
    "leads.named": "{name} leads {own} to {other}.",
    "level": "It is {own} each.",
    "standing": "Battle {number}. {lead}",
    "war-is-on": "A war is on.",
    "is-up": "{name}’s {rank} is up.",
    "summary": "After {number} battles: {lead}",
    "aloud.beats": "{high} beats {low}",
    # The end
    "wins.you": "You win!",
    "wins.computer": "The computer wins.",
    "wins.named": "{name} wins!",
    "draw": "It’s a draw!",
    "result": "{headline} {detail}",
    "more-cards": "{own} cards to {other}.",
    "equal-cards": "{own} cards each.",
    "all-cards": "All {own} cards.",
    "out-in-war.you": "You had no card left for the war.",
    "out-in-war.computer": "The computer had no card left for the war.",
    "out-in-war.named": "{name} had no card left for the war.",
    "endless": "The cards came back to an earlier order, so this game would never end.",
    "consolation": "Well played! The next deal could be yours.",
    "chart": "Chart of the lead over {battles} battles. Most ahead: {first} by {most}, "
    "{second} by {least}.",
    # Notices and questions
    "continue": "{mode}, {length}, battle {number}",
    "mode.computer": "vs Computer",
    "mode.two": "2 Players",
    "length.quick": "quick",
    "length.full": "full",
    "save.bad": "Your saved game was damaged, so it has been set aside. You can start a new one.",
    "save.newer": "Your saved game is from a newer version of War, so it has been set aside.",
    "settings.bad": "Your settings were damaged, so they have been set aside.",
    "settings.newer": "Your settings are from a newer version of War, so they have been set aside.",
    "record.bad": "Your record was damaged, so it has been set aside.",
    "record.newer": "Your record is from a newer version of War, so it has been set aside.",
    "not-saved": "This browser won’t save the game, so keep the page open.",
    "other-game": "You have a different game under way. Continue it, or press Play for a new one.",
    "moved-elsewhere": "This game moved on in another tab. You are up to date now.",
    "ended-elsewhere": "That game was ended in another tab.",
    "missed.computer.0": "You won your last game!",
    "missed.computer.1": "The computer won your last game.",
    "missed.two.0": "Orange won the last game!",
    "missed.two.1": "Purple won the last game!",
    "missed.draw": "The last game was a draw.",
    "ask.replace": "Start a new game? The one under way will be lost.",
    "ask.replace.yes": "New game",
    "ask.leave": "Leave this game? It will be lost.",
    "ask.leave.yes": "Leave",
    "ask.reset": "Set every count in the record back to zero?",
    "ask.reset.yes": "Reset",
}


def message(key: str, **fields: object) -> str:
    return CATALOGUE[key].format(**fields)
