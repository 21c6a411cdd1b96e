"""The installed man page and completions, in the shells themselves. RIPPLERANGE is the program."""
import os
import re
import subprocess
from pathlib import Path

import pytest

PROGRAM = Path(os.environ["RIPPLERANGE"])
SHARE = PROGRAM.parents[1] / "share"
HELP = subprocess.check_output([PROGRAM, "--help"], text=True)
OPTIONS = set(re.findall(r"^  (--\S+)", HELP, re.M))

BASH = """
source "$1/bash-completion/completions/ripplerange"
COMP_WORDS=(ripplerange "${@:2}") COMP_CWORD=$(($# - 1))
_ripplerange ripplerange "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
printf '%s\\n' "${COMPREPLY[@]}"
"""
FISH = """
source $argv[1]/fish/vendor_completions.d/ripplerange.fish
complete --do-complete "ripplerange $argv[2..]" | cut -f 1
"""
# zsh completes only on a terminal. Here Tab puts every match on the line, which is then printed.
ZSH = """
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell "fpath=(${(q)1}/zsh/site-functions \\$fpath); autoload compinit; compinit -uD"
zpty -w shell "zstyle ':completion:*' completer _all_matches _complete"
zpty -w shell "zstyle ':completion:*' insert true"
zpty -w shell "ripplerange() { print -r -- BEG''IN \\$@ E''ND }"
zpty -w shell "ripplerange ${@[2,-1]}"$'\\t'
zpty -r shell line '*END*'
words=(${=${${line##*BEGIN}%END*}})
print -l -- ${words[ARGC-1,-1]}
"""
SHELLS = {"bash": ["bash", "-c", BASH, "bash"], "zsh": ["zsh", "-fc", ZSH, "zsh"],
          "fish": ["fish", "--no-config", "-c", FISH, "--"]}


def completions(shell, *words):
    path = f"{PROGRAM.parent}:{os.environ['PATH']}"
    return set(subprocess.check_output([*SHELLS[shell], SHARE, *words], text=True, timeout=150,
                                       env=os.environ | {"PATH": path}).split())


def test_the_man_page_has_every_option():
    page = subprocess.check_output(["mandoc", "-T", "ascii", SHARE / "man/man6/ripplerange.6"])
    text = re.sub(".\b", "", page.decode())
    assert len(OPTIONS) > 30 and set(re.findall(r"^ +(--\S+)", text, re.M)) >= OPTIONS


@pytest.mark.parametrize("shell", SHELLS)
def test_every_option_is_offered(shell):
    assert {word.rstrip("=") for word in completions(shell, "--")} == OPTIONS


@pytest.mark.parametrize("shell", SHELLS)
def test_an_option_s_choices_are_offered(shell):
    assert completions(shell, "--weather", "s") == {"shower", "storm"}
