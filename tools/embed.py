"""Writes files into a C table of EmbeddedFile. Arguments: [--shrink] TABLE OUTPUT.c FILE..."""
import sys
from pathlib import Path

ESCAPES = [f"\\{byte:03o}" for byte in range(256)]
BYTES_PER_LINE = 256


def literal(content: bytes) -> str:
    """A string literal, which compiles many times faster than a list of numbers."""
    lines = (content[start:start + BYTES_PER_LINE]
             for start in range(0, len(content), BYTES_PER_LINE))
    return '"' + '"\n"'.join("".join(ESCAPES[byte] for byte in line) for line in lines) + '"'


def main() -> None:
    shrinks = sys.argv[1] == "--shrink"
    table, output, *files = sys.argv[1 + shrinks:]
    if shrinks:
        from shrink_art import shrink  # which alone needs Pillow
    with open(output, "w", encoding="utf-8") as source:
        source.write(f'#include "base/embedded.h"\nconst EmbeddedFile {table}[] = {{\n')
        for path in map(Path, files):
            content = shrink(path) if shrinks else path.read_bytes()
            source.write(f'{{"{path.name}", {literal(content)}, {len(content)}}},\n')
        source.write("{0}};\n")


if __name__ == "__main__":
    main()
