"""Starting, stopping and failing, where there is no display."""
import json
import signal

import numpy as np
import pytest

from desktop import wait_for, written_so_far

SHOT = "0 aim target\n0.1 fire\n"


def test_a_shot_is_traced_and_shown(ripplerange):
    ticks = ripplerange.trace(script=SHOT, seconds=3)
    assert [tick["tick"] for tick in ticks] == list(range(1, 181))
    events = {event["type"]: tick["tick"] for tick in ticks for event in tick["events"]}
    assert list(events) == ["launch", "hit"] and events["launch"] == 7

    seconds = events["hit"] / 60 + 0.15
    hit, calm = (ripplerange.screenshot("--quality", "low", script=start + "0.1 camera target",
                                        seconds=seconds) for start in (SHOT, ""))
    assert np.mean(np.abs(hit - calm).max(axis=2) > 30) > 0.02


def test_drawing_changes_no_hash(ripplerange):
    plain = ripplerange.trace(script=SHOT, seconds=0.5)
    recorded = ripplerange.trace("--record", "video", "--fps", 4, "--size", "33x47",
                                 "--quality", "low", script=SHOT, seconds=0.5)
    assert recorded == plain


@pytest.mark.parametrize("fps, script, frames", [(60, "", 6), (30, "", 3), (150, "", 15),
                                                 (60, "0 speed 0.5", 12)])
def test_a_video_has_a_frame_for_each_moment_that_a_viewer_sees(ripplerange, fps, script, frames):
    ticks = ripplerange.trace("--record", "video", "--fps", fps, "--size", "16x16",
                              "--scene", "picture", script=script, seconds=0.1)
    assert len(ticks) == 6
    assert len(list((ripplerange.folder / "video").iterdir())) == frames


@pytest.mark.parametrize("fps, seconds", [(100, 0.11), (100, 0.09), (1000, 0.005), (240, 0.0375)])
def test_a_video_has_seconds_times_fps_frames_though_that_splits_a_tick(ripplerange, fps, seconds):
    ripplerange.run("--headless", "--record", "video", "--fps", fps, "--seconds", seconds,
                    "--size", "8x8", "--scene", "picture")
    assert len(list((ripplerange.folder / "video").iterdir())) == round(fps * seconds)


def test_a_screenshot_is_the_same_whether_or_not_the_frames_before_it_were_drawn(ripplerange):
    how = dict(script="0.02 set time-of-day 15", seconds=2.5, size="160x90")
    plain = ripplerange.screenshot("--quality", "low", "--water-grid", 64, **how)
    recorded = ripplerange.screenshot("--quality", "low", "--water-grid", 64, "--record", "video",
                                      "--fps", 10, **how)
    assert np.array_equal(plain, recorded)


@pytest.mark.parametrize("size, cells", [("1280x720", (288, 512)), ("600x1200", (512, 256)),
                                         ("1x1", (512, 512))])
def test_the_water_takes_the_shape_of_the_size(ripplerange, size, cells):
    assert ripplerange.water("--scene", "picture", "--size", size, seconds=0).shape == cells


def test_a_run_that_draws_nothing_needs_no_opengl_and_leaves_no_files(ripplerange):
    assert len(ripplerange.trace(seconds=0.1, env={"SDL_VIDEODRIVER": "absent"})) == 6
    assert not list(ripplerange.home.iterdir())


def test_no_display_suggests_headless_and_spares_an_old_replay(ripplerange):
    replay = ripplerange.folder / "replay.txt"
    replay.write_text("precious")
    result = ripplerange.run("--save-script", replay, status=1)
    assert "no display" in result.stderr and "--headless" in result.stderr
    assert replay.read_text() == "precious"


NO_CORE, NO_ES = {"MESA_GL_VERSION_OVERRIDE": "3.1"}, {"MESA_GLES_VERSION_OVERRIDE": "2.0"}


@pytest.mark.parametrize("api, env, named", [
    ("auto", NO_CORE | NO_ES, "needs OpenGL 3.3 or OpenGL ES 3.0,"),
    ("core", NO_CORE, "needs OpenGL 3.3,"),
    ("es", NO_ES, "needs OpenGL ES 3.0,"),
])
def test_old_opengl_is_refused_plainly(ripplerange, api, env, named):
    result = ripplerange.run("--headless", "--seconds", 0, "--screenshot", "a.png", "--gl", api,
                             status=1, env=env)
    assert named in result.stderr


def test_opengl_es_stands_in_where_core_is_refused(ripplerange):
    how = dict(seconds=0.5, size="64x36")
    core = ripplerange.screenshot("--scene", "picture", "--gl", "core", **how)
    es = ripplerange.screenshot("--scene", "picture", env=NO_CORE, **how)
    assert np.abs(core - es).mean() < 0.5


@pytest.mark.parametrize("args, status, named", [
    (["--bench", "tea"], 2, "tea"),
    (["--config", "absent.ini"], 1, "absent.ini"),
    (["absent.3ds"], 1, "absent.3ds"),
    (["absent.png"], 1, "absent.png"),
    (["--trace", "absent/trace"], 1, "absent/trace"),
])
def test_a_failure_names_its_cause(ripplerange, args, status, named):
    assert named in ripplerange.run("--headless", "--seconds", 0, *args, status=status).stderr


def test_ctrl_c_finishes_what_is_being_written(ripplerange):
    trace = ripplerange.folder / "trace.jsonl"
    process = ripplerange.start("--headless", "--demo", "--water-grid", 64, "--trace", trace,
                                "--save-script", "replay.txt")
    wait_for(lambda: written_so_far(trace))
    process.send_signal(signal.SIGINT)
    ripplerange.finish(process)
    again = ripplerange.run("--headless", "--script", "replay.txt", "--trace", "-").stdout
    assert again == trace.read_text()


def test_the_frame_benchmark_mixes_sound_and_reports_the_window_s_height(ripplerange):
    sound = ripplerange.folder / "sound.raw"
    to_disk = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(sound)}
    output = ripplerange.run("--bench", "frame-picture", "--size", "64x48", "--headless",
                             "--threads", 1, env=to_disk).stdout
    result = json.loads(output)
    assert sound.exists() and result["threads"] == 1
    assert (result["bench"], result["size"]) == ("frame-picture", 48)
    assert result["ms"] > 0 and result["p99_ms"] > 0
