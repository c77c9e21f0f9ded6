"""The README's pictures: a summary and the viewer, both on the bundled example.

Usage: python -m eval.pictures
"""

import asyncio
import io
import os
import re
from contextlib import chdir
from pathlib import Path

from rich.console import Console

from blogsum.reading import Options
from blogsum.render.recording import record_answer
from blogsum.render.text import page
from blogsum.session import Arguments, Session, open_session
from blogsum.viewer.app import Viewer
from blogsum.viewer.colours import DARK
from blogsum.viewer.engine import Engine

ROOT = Path(__file__).resolve().parent.parent
POSTS = "examples/posts"
QUESTION = "Why do people dislike the Zorb?"
SUMMARY_WORDS = 80
SUMMARY_WIDTH = 104
SCREEN = (120, 26)
# Rich's pictures would fetch their font, and name Rich's site in a comment.
_OUTSIDE = re.compile(r"@font-face\s*\{.*?\}|<!--.*?-->", re.DOTALL)


def summary_picture(session: Session) -> str:
    loaded = session(None, QUESTION)
    answer = record_answer(Arguments(QUESTION, max_words=SUMMARY_WORDS).put_to(loaded.corpus), loaded)
    console = Console(record=True, width=SUMMARY_WIDTH, file=io.StringIO())
    console.print(page([answer]))
    title = f'blogsum summarize -q "{QUESTION}" --words {SUMMARY_WORDS} {POSTS}'
    return console.export_svg(title=title, theme=DARK)


async def viewer_picture(session: Session) -> str:
    viewer = Viewer(Engine(session), Arguments(QUESTION))
    async with viewer.run_test(size=SCREEN) as pilot:
        while viewer.workers:
            await pilot.pause()
        await pilot.press("down")
        await pilot.pause(0.5)  # The status line is redrawn by a timer.
        return viewer.export_screenshot(title=f"blogsum view {POSTS}")


def main() -> None:
    os.environ.pop("NO_COLOR", None)
    with chdir(ROOT):
        session = open_session([POSTS], Options())
    pictures = {"summary": summary_picture(session), "viewer": asyncio.run(viewer_picture(session))}
    for name, picture in pictures.items():
        path = ROOT / "docs" / "images" / f"{name}.svg"
        lines = filter(None, map(str.strip, _OUTSIDE.sub("", picture).splitlines()))
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        print(f"{path.relative_to(ROOT)}: {path.stat().st_size / 1000:.0f} kB")


if __name__ == "__main__":
    main()
