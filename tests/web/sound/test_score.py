"""What each frame sounds like."""

from tests.support.fakes import dealt
from tests.support.stacking import stacked
from war.app.show import cues
from war.web.sound import effects, voices
from war.web.sound.score import notes_of


def heard(tab, kind=None):
    frames = [f for f in tab.frames if kind is None or any(type(cue) is kind for cue in f.cues)]
    return [notes for notes in map(notes_of, frames) if notes]


def test_the_winner_cheers_in_its_own_voice():
    tab = dealt("", stacked("9H 3C", "5D JD")).turn(2)
    assert heard(tab, cues.Verdict) == [
        voices.cheer(character) for character in tab.frame.characters
    ]


def test_each_moment_has_its_sound_once():
    tab = dealt("", stacked("9H 3C 2C", "5D 4D AD")).turn(3)
    verdicts = heard(tab, cues.Verdict)
    marked = [[m for m, tune in effects.MOMENTS.items() if tune[0] in each] for each in verdicts]
    assert marked == [[], ["close"], ["ace", "lead"]]
    tab.turn(23)
    is_last = [effects.MOMENTS["last"][0] in notes for notes in heard(tab, cues.Clash)]
    assert is_last.count(True) == 1 and is_last[-1]


def test_a_question_sounds_the_same_whatever_its_answer():
    pairs = [("AH", "KD"), ("2H", "AD"), ("7H", "7D"), ("9H", "3D")]
    sounds = [heard(dealt("ask=1", stacked(*pair)).turn()) for pair in pairs]
    assert sounds[0] and all(each == sounds[0] for each in sounds)
