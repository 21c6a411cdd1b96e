"""The settings file, as the running program reads and writes it."""
import pytest

SMALL = ("--water-grid", 64)


def last_hash(ripplerange, *args):
    return ripplerange.trace(*SMALL, *args, seconds=0.1)[-1]["hash"]


def press_and_quit(ripplerange, desktop, key, *args):
    window = desktop.play(ripplerange, "--scene", "picture", "--quality", "low", *SMALL, *args)
    window.do("key", key)
    return window.quit()


def test_the_file_acts_as_options_do_and_gives_way_to_them(ripplerange):
    config = ripplerange.folder / "réglages 雨.ini"
    config.write_bytes(b"\xef\xbb\xbf; mine\r\nWeather\t= Storm # wet\r\n\r\n  seed=7\r\n")
    storm = last_hash(ripplerange, "--weather", "storm", "--seed", 7)
    rain = last_hash(ripplerange, "--weather", "rain", "--seed", 7)
    assert storm != rain
    assert last_hash(ripplerange, "--config", config) == storm
    assert last_hash(ripplerange, "--weather", "rain", "--config", config) == rain


@pytest.mark.parametrize("content, message", [
    (b"weather = rain\n\nwater-rate = fast\n", "line 3: water-rate: 'fast' is not a number"),
    (b"format = 99\n", "line 1: format 99 is from a newer version"),
    ("weather = rain\n".encode("utf-16"), "UTF-16"),
])
def test_a_damaged_file_stops_a_headless_run(ripplerange, content, message):
    (ripplerange.folder / "bad.ini").write_bytes(content)
    result = ripplerange.run("--headless", "--seconds", 0, "--config", "bad.ini", status=1)
    assert "bad.ini: " in result.stderr and message in result.stderr


def test_a_misspelt_key_is_pointed_out(ripplerange):
    (ripplerange.folder / "typo.ini").write_text("\nwether = rain\n")
    result = ripplerange.run("--headless", "--seconds", 0, *SMALL, "--config", "typo.ini")
    assert "typo.ini: line 2: unknown setting 'wether'" in result.stderr


def test_a_player_s_change_is_saved_but_not_the_command_line(ripplerange, desktop):
    before = last_hash(ripplerange)
    press_and_quit(ripplerange, desktop, "m", "--volume", 5)
    [saved] = ripplerange.home.rglob("settings.ini")
    assert set(saved.read_text().splitlines()[1:]) == {
        "format = 1", "hints = off", "water-model = eight-pixel"}
    assert last_hash(ripplerange) == before  # a headless run reads no saved settings

    saved.write_text("# mine\nwater-model = eight-pixel  # the classic\nfog = thick\nhints=no\n")
    press_and_quit(ripplerange, desktop, "m")
    assert saved.read_text() == (
        "# mine\nwater-model = capillary  # the classic\nfog = thick\nhints=no\nformat = 1\n")


def test_the_game_plays_on_with_a_damaged_file_and_leaves_it_alone(ripplerange, desktop):
    config = ripplerange.folder / "bad.ini"
    config.write_text("water-model = capillary\nvolume 5\n")
    result = press_and_quit(ripplerange, desktop, "m", "--config", config)
    assert result.stderr.count("bad.ini: line 2: ") == 1
    assert config.read_text() == "water-model = capillary\nvolume 5\n"
