"""The viewer on the bundled posts."""

import asyncio
from threading import Event

import openpyxl
import pytest

from blogsum.corpus import Corpus
from blogsum.errors import BlogsumError
from blogsum.progress import track
from blogsum.render import saved
from blogsum.session import Arguments, Loaded
from blogsum.viewer.app import Viewer
from blogsum.viewer.engine import Engine

DISLIKE = "Why do people dislike the Zorb?"
WANT = "What do people want from the Zorb?"


def test_ask_change_the_length_and_method_ask_again_and_save(use, session, tmp_path):
    viewer = Viewer(Engine(session))

    async def steps(user):
        await user.wait()
        assert "Read 22 documents" in user.sees()
        await user.press("enter")
        assert "The question is empty" in user.sees()
        viewer.clear_notifications()
        await user.paste(DISLIKE)
        assert "how many of 22 people" in user.sees()
        await user.press("l", "x", "enter")
        assert "Give a whole number" in user.sees()
        await user.paste("40")
        await user.press("m")
        assert "of 40 words · blogsum method" in user.sees()
        await user.press("t", *"Zorb", "shift+tab")
        await user.paste(WANT)
        assert "wishes and suggestions about Zorb" in user.sees()
        await user.press("left_square_bracket", "3")
        assert DISLIKE in user.sees() and "▆│" in user.sees()
        await user.press("s")
        await user.paste(str(tmp_path / "out.json"))

    use(viewer, steps)
    (answer,) = saved.load(tmp_path / "out.json")
    assert (answer.question.text, answer.method, answer.max_words) == (DISLIKE, "blogsum", 40)
    assert answer.quotes and answer.aspects


def test_points_with_no_topic_are_opened_counted_by_a_column_and_saved(use, tally, monkeypatch, tmp_path):
    asked = []

    def points(corpus, topic, by):
        asked.append((topic, by))
        if by == "colour":
            raise BlogsumError("No document has a field 'colour'.")
        return tally

    monkeypatch.setattr(Corpus, "points", points)
    loaded = Loaded(Corpus([]), "")

    async def steps(user):
        await user.press("escape", "5")
        assert "“Zorb” was taken" in user.sees() and "Theme: build" in user.sees()
        for line in ("▲ model: Mini: 3 of 40 people (8%)", "▼ model: Maxi: 0 of 60 people (0%)"):
            assert f"▌     {line}" in user.sees()
        assert "Maxi  0 of 60 people (0%) ▼" in user.sees()
        await user.press("enter", "down")
        assert "Who makes this point: 3 of 100 people (3%)" in user.sees()
        assert "Well. The hinge is loose. Sad." in user.sees()
        await user.press("escape", "end", "enter")
        assert "It came on Monday." in user.sees()
        await user.press("b")
        await user.paste("colour")
        assert "No document has a field 'colour'." in user.sees()
        await user.press("b")
        await user.paste("model")
        await user.press("s")
        await user.paste(str(tmp_path / "points.xlsx"))
        await user.press("1", "t")
        await user.paste("lamp")
        assert "Theme: build" in user.sees() and "was taken" not in user.sees()

    use(Viewer(Engine(lambda topic, question: loaded)), steps, size=(140, 40))
    assert asked == [(None, None), (None, "colour"), (None, "model"), ("lamp", "model")]
    assert openpyxl.load_workbook(tmp_path / "points.xlsx")["Points"].max_row == 4


def test_the_analysis_ahead_is_for_the_latest_topic(session, monkeypatch):
    topics = []
    monkeypatch.setattr(Corpus, "prepare", lambda corpus, topic: iter(topics.append(topic) or [1.0]))

    async def steps(engine):
        await engine.open(Arguments(""))
        for arguments in (Arguments(DISLIKE), Arguments(WANT), Arguments(WANT, "lamp")):
            await engine.answer(arguments)
        engine.close()

    asyncio.run(steps(Engine(session)))
    assert topics == [None, "Zorb", "lamp"]


@pytest.fixture
def endless():
    """Work that reports its progress, and ends only when it is stopped."""
    stopped = Event()

    def work(*arguments):
        try:
            for _ in track(iter(lambda: stopped.wait(0.01), True), "Digging"):
                pass
        finally:
            stopped.set()

    work.stopped = stopped
    yield work
    stopped.set()


def test_keys_work_during_an_answer_and_a_new_question_stops_it(use, session, endless):
    viewer = Viewer(
        Engine(lambda topic, question: (endless if question == DISLIKE else session)(topic, question))
    )

    async def steps(user):
        viewer.focused.value = DISLIKE
        await user.pilot.press("enter")
        await user.wait_to_see("Answering… Digging")
        await user.pilot.press("question_mark")
        assert "Change the length" in user.sees()
        await user.pilot.press("escape", "slash")
        assert not endless.stopped.is_set()
        await user.paste(WANT)
        assert endless.stopped.is_set()

    use(viewer, steps)
    assert [answer.question.text for answer in viewer.history.answers] == [WANT]


def test_a_question_does_not_wait_for_the_aspects(use, session, endless, monkeypatch):
    monkeypatch.setattr(Corpus, "aspects", endless)

    async def steps(user):
        await user.pilot.press("escape", "3", "slash")
        await user.wait_to_see("Finding the aspects… Digging")
        await user.paste(WANT)
        assert "how many of 22 people" in user.sees()

    use(Viewer(Engine(session)), steps)


def test_quitting_during_a_save_asks_first(use, session, endless, monkeypatch, tmp_path):
    monkeypatch.setattr(Corpus, "aspects", endless)
    monkeypatch.chdir(tmp_path)

    async def steps(user):
        await user.wait()
        await user.press("s")
        user.pilot.app.focused.value = "summary.json"
        await user.pilot.press("enter")
        await user.wait_to_see("Saving… Digging")
        await user.pilot.press("q")
        await user.wait_to_see("not written yet")
        await user.pilot.press("q")
        assert user.pilot.app.return_code == 0

    use(Viewer(Engine(session), Arguments(WANT)), steps)
    assert endless.stopped.wait(60)
    assert not list(tmp_path.iterdir())


def test_a_failure_is_shown_and_the_viewer_goes_on(use, session):
    def fussy(topic, question):
        if question == DISLIKE:
            raise BlogsumError("No document matches [/that].")
        return session(topic, question)

    async def steps(user):
        await user.wait()
        assert "No document matches [/that]." in user.sees()
        await user.press("slash")
        await user.paste(WANT)
        assert "wishes and suggestions" in user.sees()

    use(Viewer(Engine(fussy), Arguments(DISLIKE)), steps)


def test_analysis_ahead_changes_no_answer_and_posts_are_whole(session):
    async def steps(engine):
        before = await engine.answer(Arguments(DISLIKE))
        await engine.prepare()
        assert engine.prepared == 1
        assert await engine.answer(Arguments(DISLIKE)) == before
        texts = {document.id: document.text for document in engine.loaded.corpus.documents}
        cut = [other for other in before.runners_up if other.more_before or other.more_after]
        assert cut
        for post in map(engine.in_its_post, cut):
            assert post.before + post.text + post.after == texts[post.document.id]
        engine.close()

    asyncio.run(steps(Engine(session)))


def test_work_ahead_ends_quietly_once_the_viewer_is_closed(session):
    engine = Engine(session)
    engine.close()
    asyncio.run(engine.prepare())
    assert engine.prepared == 0
