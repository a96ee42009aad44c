"""play.py COORDLAB ENGINE: pastes the workbench's print line into a game, plays it, and checks the verdicts.

Each game's camera moves every frame. A click goes on to its next way of picking, and it prints "== NAME" there.
"""
import json
import os
import random
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
GALLERY = HERE.parents[1] / "app/workbench/gallery/scenes"
PYTHON = "/usr/bin/python3"  # Debian's pygame is for Debian's Python.

# What each way of picking must be called.
ANSWERS = {
    "right": "matches",
    "right_in_whole_pixels": "matches",
    "right_by_the_engine": "matches",
    "right_with_whole_scroll": "matches",
    "window_pixels": "step_missing",
    "no_zoom": "step_missing",
    "no_css_scale": "step_missing",
    "no_camera": "offset_missing",
    "no_bars": "offset_missing",
    "no_canvas_corner": "offset_missing",
    "camera_subtracted": "sign_flipped",
    "zoom_multiplied": "scale_inverted",
    "matrix_not_inverted": "scale_inverted",
    "turned_backward": "rotation_sense",
    "event_converted_again": "step_doubled",
    "last_frames_camera": "stale_value",
    "size_at_start": "stale_value",
    "desktop_position": "extra_offset",
    "display_scale": "extra_scale",
    "mouse_never_read": "input_ignored",
}

# How a user who draws in that way answers the questions.
DRAWINGS = {
    "contain": ["fit_mode=contain"],
    "integer": ["fit_mode=integer"],
    "cover": ["fit_mode=cover"],
    "none": ["fit_mode=none", "fit_align=0,0"],
    "centred": ["scroll_size=$game_size"],
    "added": ["negated_camera=true"],
    "by_hand": [],
    "on_a_canvas": ["picture_fit=contain"],
}


def output(*command, **options):
    return subprocess.run([str(word) for word in command], check=True, text=True, stdout=subprocess.PIPE, **options).stdout


def works(*command):
    return shutil.which(command[0]) and subprocess.run(command, capture_output=True).returncode == 0


def command_for(engine, game):
    """None if the engine is not installed."""
    if engine == "pygame":
        return works(PYTHON, "-c", "import pygame") and [PYTHON, game]
    if engine == "love":
        return shutil.which("love") and ["love", game.parent]
    if engine == "sdl":
        if not works("pkg-config", "sdl2"):
            return None
        output("cc", game, "-o", game.parent / "game", "-lm", *output("pkg-config", "--cflags", "--libs", "sdl2").split())
        return [game.parent / "game"]
    if engine == "sfml":
        if not works("pkg-config", "sfml-graphics"):
            return None
        output("c++", game, "-o", game.parent / "game", *output("pkg-config", "--cflags", "--libs", "sfml-graphics").split())
        return [game.parent / "game"]
    return shutil.which("chromium") and [
        "chromium", f"--app={game.as_uri()}", f"--user-data-dir={game.parent / 'profile'}", "--enable-logging=stderr",
        "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
        "--disable-component-update", "--disable-sync", *(["--no-sandbox"] if os.geteuid() == 0 else [])]


def wait_for(what, condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        if time.monotonic() > deadline:
            sys.exit(f"FAILED: waited in vain for {what}")
        time.sleep(0.01)
    return result


def play(command, log, ways):
    def lines():
        return log.read_text().count("mouse=")

    def point(window):
        output("xdotool", "mousemove", "--window", window, random.randrange(60, 700), random.randrange(140, 560))

    with log.open("w") as out:
        game = subprocess.Popen(command, stdout=out, stderr=out, start_new_session=True)
    try:
        wait_for("the first frame", lambda: "ready" in log.read_text())  # SDL replaces its window as it starts.
        search = ["xdotool", "search", "--onlyvisible", "--class", "."]
        window = wait_for("the window", lambda: subprocess.run(search, capture_output=True, text=True).stdout.split())[0]
        output("xdotool", "windowmove", "--sync", window, 130, 90, "windowsize", "--sync", window, 1101, 803)
        time.sleep(1)
        for way in ways:
            point(window)
            time.sleep(0.1)
            output("xdotool", "click", 1)
            wait_for(way, lambda: re.search(f"== {way}(?![\\w:])", log.read_text()))
            for _ in range(8):
                point(window)
                before = lines()
                wait_for("a frame", lambda: lines() > before + 2)
    except BaseException:
        print(log.read_text()[-2000:])
        raise
    finally:
        os.killpg(game.pid, signal.SIGKILL)
        game.wait()


def main(coordlab, engine):
    random.seed(1)
    scene = next(file for file in GALLERY.iterdir() if json.loads(file.read_text()).get("engine") == engine)
    route = json.loads(scene.read_text())["route"]
    source = next(file for file in (HERE / engine).iterdir() if "PRINT LINE" in file.read_text())
    ways = re.search(r"WAYS\b[^\n]*= *[\[{](.*?)[\]}]", source.read_text(), re.S)[1].replace('"', " ").replace(",", " ").split()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        shown = json.loads(output(coordlab, "shot", scene, "--set", "tool=diagnose", "--set", "clue=numbers", "--json", "-o",
                                  folder / "shot.png"))["print_line"]
        shutil.copytree(source.parent, folder, dirs_exist_ok=True)
        game = folder / source.name
        game.write_text(re.sub(r"^( *).*PRINT LINE.*$", lambda at: "\n".join(at[1] + line for line in shown.split("\n")),
                               source.read_text(), flags=re.M))
        command = command_for(engine, game)
        if not command:
            print(f"{engine} is not installed")
            return 1 if os.environ.get("COORDLAB_REQUIRE_RUNTIMES") else 77
        play(command, folder / "game.log", ways)
        parts = re.split(r"== ([\w:]+)", (folder / "game.log").read_text())[1:]

    def diagnose(log, settings):
        options = [word for setting in settings for word in ("--set", setting)]
        return json.loads(output(coordlab, "diagnose", scene, "--from", route["from"], "--to", route["to"], "--log", "-",
                                 "--json", *options, input=log))

    def kinds_in(answer, count):
        return [" + ".join(mistake["kind"] for mistake in one["mistakes"]) for one in answer["explanations"][:count]]

    wrong = 0
    for name, log in zip(parts[::2], parts[1::2]):
        log = log[:log.rindex("\n")]  # The game may have been stopped in the middle of a line.
        way, *drawing = name.split(":")
        first = diagnose(log, [])
        settings = [setting for word in drawing for setting in DRAWINGS[word]]
        last = diagnose(log, settings)
        for _ in range(3):  # Whatever else is asked is as the scene has it.
            if last["verdict"] == "doubtful":
                settings += [setting for question in last["questions"] for setting in question["answers"][0]["set"]]
                last = diagnose(log, settings)
        said = kinds_in(last, 1)[0] if last["verdict"] == "explained" else last["verdict"]
        print(f"{name}: at first {first['verdict']}, then {said}, from {last['pairs']} pairs")
        if ANSWERS[way] == "matches":
            is_fair = first["verdict"] == "matches" or (first["verdict"] == "doubtful" and drawing)
        else:  # With the wrong sign for a camera that is added, a game picks just as the scene does.
            is_fair = ANSWERS[way] in kinds_in(first, 3) or name == "camera_subtracted:added"
        if said != ANSWERS[way] or not is_fair:
            wrong += 1
            print(f"FAILED: it is {ANSWERS[way]}\n{json.dumps(first)[:1500]}\n{json.dumps(last)[:1500]}\n{log[:900]}")
    return 1 if wrong or parts[::2] != ways else 0


sys.exit(main(*sys.argv[1:]))
