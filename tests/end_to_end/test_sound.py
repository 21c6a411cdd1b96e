"""What the program plays in a real window, caught by SDL's driver that writes to a file."""
import numpy as np

from desktop import wait_for

RATE = 48000
CHEAP = ("--scene", "picture", "--water-grid", 64)


def listen(ripplerange, desktop, *args, seconds, **how):
    """Left and right samples. It waits for the sound, which a busy machine makes more slowly."""
    path = ripplerange.folder / f"sound-{len(ripplerange.started)}.raw"
    window = desktop.play(ripplerange, *CHEAP, *args, size="64x48",
                          env={"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(path)}, **how)
    window.wait_for_tick(lambda tick: tick["tick"] >= 30)
    wanted = path.stat().st_size + 8 * RATE * seconds
    wait_for(lambda: path.stat().st_size >= wanted)
    window.quit()
    return np.fromfile(path, np.float32).reshape(-1, 2)


def test_rain_is_soft_unbroken_and_all_round(ripplerange, desktop):
    samples = listen(ripplerange, desktop, "--weather", "rain", seconds=1.5)
    assert np.abs(samples).max() < 0.5
    steady = samples[-RATE - RATE // 4:-RATE // 4]
    levels = steady.reshape(100, -1).std(axis=1)
    assert 0.003 < levels.min() and levels.max() < 0.1
    assert abs(np.corrcoef(steady.T)[0, 1]) < 0.5
    assert np.abs(samples[-1]).max() < 1e-3, "it should fade out at the end"


def test_calm_water_is_silent_until_touched(ripplerange, desktop):
    assert not listen(ripplerange, desktop, "--weather", "clear", seconds=0.3).any()
    left, right = listen(ripplerange, desktop, "--weather", "clear", seconds=0.3,
                         script="0.1 drop 0.05 0.5\n").std(axis=0)
    assert 2 * right < left < 3.2 * right, "panned as far as anything is, which is 3 to 1"


def test_volume_zero_and_mute_are_silent(ripplerange, desktop):
    for option in ("--volume=0", "--mute"):
        samples = listen(ripplerange, desktop, "--weather", "storm", option, seconds=0.3)
        assert len(samples) and not samples.any()


def test_it_plays_on_with_no_sound_device(ripplerange, desktop):
    window = desktop.play(ripplerange, *CHEAP, env={"SDL_AUDIODRIVER": "none"})
    window.wait_for_tick(lambda tick: tick["tick"] >= 10)
    assert window.quit().returncode == 0
