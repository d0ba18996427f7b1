"""The sounds, as the browser renders them; and the vibration."""

from itertools import combinations

import pytest

from tests.support.host import with_python
from tests.support.stacking import DOUBLE_WAR, ONE_WAR

pytestmark = pytest.mark.online_only

LISTEN = """window.contexts = []; window.notes = []; window.rumbles = 0;
window.AudioContext = class extends AudioContext { constructor() { super(); contexts.push(this) } };
const { connect } = AudioNode.prototype;
for (const source of [OscillatorNode, AudioBufferSourceNode]) {
  source.prototype.connect = function (to) {
    notes.push(this.type ?? "noise");
    return connect.call(this, to);
  };
}
navigator.vibrate = () => ++rumbles;"""
RATE, SLOT = 22050, 2
# Each sound gets a slot of its own in one recording.
RECORD = f"""
from war.web.browser import js_value, window
from war.web.sound import effects, voices
from war.web.sound.synthesiser import Synthesiser
sounds = [(n, each) for n, each in effects.__dict__.items() if isinstance(each, list)]
sounds += list(effects.MOMENTS.items()) + [("counted", effects.counted(9))]
sounds += [("riffle", effects.riffle(0.6)), ("drum roll", effects.drum_roll(1.8))]
sounds += [("cheer %d" % n, voices.cheer(n)) for n in range(12)]
sounds += [("groan %d" % n, voices.groan(n)) for n in range(12)]
sounds += [("all at once", effects.TIE + effects.STICKER + effects.SLAP + effects.MOMENTS["ace"])]
window.recording = window.OfflineAudioContext.new(1, {RATE * SLOT} * len(sounds), {RATE})
synthesiser = Synthesiser(window.recording)
for at, (_, notes) in enumerate(sounds):
    synthesiser.play(notes, at * {SLOT})
window.soundNames = js_value([name for name, _ in sounds])
"""
# Loudness is that of the loudest 50 ms, and brightness its crossings of zero, in hertz.
MEASURE = f"""async () => {{
  const all = (await recording.startRendering()).getChannelData(0), step = {RATE // 20};
  return Object.fromEntries(soundNames.map((name, n) => {{
    const wave = all.slice(n * {RATE * SLOT}, (n + 1) * {RATE * SLOT});
    const starts = Array.from({{ length: {SLOT * 80} }}, (_, at) => at * step / 4);
    const parts = starts.map((start) => wave.slice(start, start + step));
    const levels = parts.map((part) => Math.sqrt(part.reduce((sum, x) => sum + x * x, 0) / step));
    const loudness = Math.max(...levels), loudest = parts[levels.indexOf(loudness)];
    return [name, {{
      loudness,
      peak: wave.reduce((most, x) => Math.max(most, Math.abs(x)), 0),
      length: wave.findLastIndex((x) => Math.abs(x) > 0.002) / {RATE},
      brightness: loudest.filter((x, at) => x * loudest[at - 1] < 0).length * 10,
    }}];
  }}));
}}"""


def rendered(player):
    player.page.wait_for_function("window.soundNames")
    return player.run(MEASURE)


def test_every_sound_is_heard_none_clips_and_no_two_voices_are_alike(new_player, serve, site):
    sounds = rendered(new_player().visit(serve(with_python(site, RECORD)).address))
    assert len(sounds) > 40
    for name, sound in sounds.items():
        assert sound["loudness"] > 0.012 and sound["peak"] < 0.9 and sound["length"] < 1.9, name
    assert sounds["FLICK"]["brightness"] > 2000 and sounds["FLICK"]["length"] < 0.15
    cheers = {name: sound for name, sound in sounds.items() if name.startswith("cheer")}
    levels = [sound["loudness"] for sound in cheers.values()]
    assert max(levels) < 2.5 * min(levels)
    for (name, one), (other_name, other) in combinations(cheers.items(), 2):
        ratios = [one[measure] / other[measure] for measure in ("brightness", "length")]
        assert any(not 0.88 < ratio < 1.14 for ratio in ratios), (name, other_name)


def after_a_turn(player, script):
    player.turn()
    return player.run(f"new Promise((done) => setTimeout(() => done({script})))")


@pytest.mark.both_runtimes
def test_sound_waits_for_a_tap_comes_back_and_can_be_muted_for_good(visit):
    player = visit("?start=1", ONE_WAR, script=LISTEN)
    assert player.run("contexts.length") == 0
    player.turn()
    player.run("contexts[0].suspend()")
    player.click(".mat ~ * .won >> nth=0")
    player.page.wait_for_function("contexts[0].state === 'running'")
    assert {"noise", "sawtooth"} <= set(after_a_turn(player, "notes.splice(0)"))
    player.press("mute")
    assert after_a_turn(player, "notes") == []
    assert player.reload().attribute('[data-action="mute"]', "aria-pressed") == "true"


@pytest.mark.parametrize("silencer", ["mute", "reduced motion"])
def test_a_war_is_felt_until_that_is_silenced(visit, silencer):
    player = visit("?start=1", DOUBLE_WAR, script=LISTEN)
    player.click(".mat ~ * .won >> nth=0"), player.wait()
    player.page.wait_for_function("contexts[0].state === 'running'")
    assert after_a_turn(player, "rumbles") == 1
    if silencer == "mute":
        player.press("mute")
    else:
        player.page.emulate_media(reduced_motion="reduce")
    assert (after_a_turn(player, "rumbles"), len(player.faces)) == (1, 4)
