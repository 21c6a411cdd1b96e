"""Writes the man page and the shell completions from the program's --help.

Arguments: MAN_TEMPLATE PROGRAM, then the files to write: MAN BASH ZSH FISH.
"""
import itertools
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

# A heading, or an option: its name, any argument, and the help on this line and those below.
ENTRY = re.compile(r"^(\S.*):$|^  --(\S+)(?: (\S+))?\s+(.*(?:\n {4,}.*)*)", re.MULTILINE)


@dataclass
class Option:
    group: str
    name: str
    argument: str
    help: str
    limits: str

    @property
    def choices(self) -> str:
        return self.argument.replace("|", " ") if "|" in self.argument else ""

    @property
    def takes_path(self) -> bool:
        return self.argument.startswith(("FILE", "PATH", "FOLDER"))


def read_options(help_text: str) -> list[Option]:
    options, group = [], ""
    for heading, name, argument, description in ENTRY.findall(help_text):
        group = heading or group
        if name:
            text, _, limits = description.partition("\n")
            options.append(Option(group, name, argument, text, limits.strip()))
    return options


def roff(text: str) -> str:
    return text.replace("\\", r"\e").replace("-", r"\-")


def man_section(options: list[Option]) -> str:
    lines = []
    for group, members in itertools.groupby(options, lambda option: option.group):
        lines.append(f".SS {group}")
        for option in members:
            font = "B" if option.choices else "I"
            argument = rf" \f{font}{option.argument}\fR" if option.argument else ""
            lines += [".TP", rf"\fB{roff('--' + option.name)}\fR" + argument.replace("-", r"\-")]
            sentence = [option.help, option.limits] if option.limits else [option.help]
            lines.append("\n".join(map(roff, sentence)) + ".")
    return "\n".join(lines)


def bash(options: list[Option]) -> str:
    cases = "".join(f"        --{option.name}) words='{option.choices}' ;;\n"
                    for option in options if option.argument and not option.takes_path)
    names = " ".join(f"--{option.name}" for option in options)
    return f"""# shellcheck shell=bash
_ripplerange() {{
    local word=$2 option=$3 words
    [[ $option != = ]] || option=${{COMP_WORDS[COMP_CWORD - 2]}}
    case $option in
{cases}        *)
            [[ $word == -* ]] || return 0 # a file
            words='{names}'
            ;;
    esac
    compopt +o default 2> /dev/null
    read -ra COMPREPLY <<< "$(compgen -W "$words" -- "$word" | tr '\\n' ' ')"
}}
complete -o default -F _ripplerange ripplerange
"""


def quoted(text: str) -> str:
    """For zsh and fish alike."""
    return "'" + text.replace("'", "'\\''") + "'"


def zsh(options: list[Option]) -> str:
    lines = ["#compdef ripplerange", "_arguments \\"]
    for option in options:
        action = "_files" if option.takes_path else f"({option.choices})" if option.choices else " "
        equals, value = ("=", f":{option.name}:{action}") if option.argument else ("", "")
        lines.append(f"  {quoted(f'--{option.name}{equals}[{option.help}]{value}')} \\")
    return "\n".join(lines + ["  '*:picture, folder or model:_files'", ""])


def fish(options: list[Option]) -> str:
    lines = []
    for option in options:
        value = "-r" if option.takes_path else f"-x -a '{option.choices}'" * bool(option.argument)
        lines.append(f"complete -c ripplerange -l {option.name} -d {quoted(option.help)} {value}")
    return "\n".join(lines + [""])


def main() -> None:
    template, program, *outputs = map(Path, sys.argv[1:])

    def ask(option: str) -> str:
        return subprocess.check_output([program.resolve(), option], encoding="utf-8")

    options = read_options(ask("--help"))
    page = template.read_text(encoding="utf-8").replace("@VERSION@", ask("--version").strip())
    texts = [page.replace("@OPTIONS@", man_section(options)),
             bash(options), zsh(options), fish(options)]
    for output, text in zip(outputs, texts):
        output.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
