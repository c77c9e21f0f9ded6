import asyncio
from dataclasses import dataclass
from pathlib import Path

import pytest
from textual.pilot import Pilot

from blogsum.reading import Options
from blogsum.render import saved
from blogsum.session import open_session
from tests.render.tallies import zorb_tally


@dataclass
class User:
    """Sits at the viewer, and sees only what is on its screen."""

    pilot: Pilot

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.wait()

    async def paste(self, text):
        self.pilot.app.focused.value = text
        await self.press("enter")

    async def click(self, words):
        y, line = next((y, line) for y, line in enumerate(self.sees().splitlines()) if words in line)
        await self.pilot.click(offset=(line.index(words), y))
        await self.wait()

    async def wait(self):
        """Until the work that the user asked for is done, and drawn."""
        app = self.pilot.app
        await self.pilot.pause()
        while len(app.screen_stack) == 1 and any(worker.group != "ahead" for worker in app.workers):
            await self.pilot.pause(0.01)
        await self.pilot.pause()

    async def wait_to_see(self, words):
        while words not in self.sees():
            await self.pilot.pause(0.05)

    def sees(self):
        return "\n".join(strip.text for strip in self.pilot.app.screen._compositor.render_strips())


@pytest.fixture
def use():
    def use(viewer, steps, size=(80, 24)):
        async def session():
            async with viewer.run_test(size=size, notifications=True) as pilot:
                await pilot.pause()
                await steps(User(pilot))

        asyncio.run(asyncio.wait_for(session(), timeout=300))

    return use


@pytest.fixture(scope="session")
def session(examples):
    return open_session([str(examples / "posts")], Options())


@pytest.fixture(scope="session")
def tally():
    return zorb_tally()


@pytest.fixture(scope="session")
def saved_answer():
    return saved.load(Path(__file__).parent.parent / "render" / "summary-version-1.json")[0]
