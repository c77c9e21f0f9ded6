"""The viewer on a saved summary, with no sources and no models."""

from dataclasses import replace

from blogsum.counts import Count
from blogsum.render import saved
from blogsum.render.records import Figure
from blogsum.viewer.app import Viewer


def test_by_keyboard_from_a_quote_to_its_post_reasons_and_supporters(use, saved_answer):
    async def steps(user):
        assert "Looking for criticism of Zorb." in user.sees()
        assert "I bought a Zorb. The hinge is flimsy and loose. I tighten it daily." in user.sees()
        assert "s Save" in user.sees() and "Ask" not in user.sees()
        await user.press("w")
        assert "topic-opinion" in user.sees()
        await user.press("w", "enter", "down")
        assert "Who makes this point: 2 of 3 people" in user.sees()
        assert "b.csv, row 2" in user.sees()
        await user.press("escape", "down")
        assert "▌1+  The battery" in user.sees()
        assert "terrible. The light is lovely." in user.sees()
        await user.press("2")
        assert "but it repeats a quote." in user.sees()
        await user.press("3", "down", "enter")
        assert "Praise from 1 person" in user.sees()
        await user.press("4")
        assert "Skipped b.csv row 4" in user.sees()
        await user.press("question_mark")
        assert "Change the length" in user.sees()
        await user.press("escape", "q")
        assert user.pilot.app.return_code == 0

    use(Viewer(answers=[saved_answer]), steps)


def test_by_mouse_in_a_wide_terminal(use, saved_answer):
    async def steps(user):
        assert "I bought a Zorb." in user.sees() and "topic-opinion" in user.sees()
        await user.click("1+  The battery")
        assert "b.csv, row 3" in user.sees() and "Who makes" not in user.sees()
        await user.click("1+  The battery")
        assert "Who makes this point: at least 1 of 3 people" in user.sees()
        await user.click("Back")
        assert "Who makes" not in user.sees()
        await user.click("Aspects")
        await user.click("hinge 2")
        assert "Criticism from 2 people" in user.sees()

    use(Viewer(answers=[saved_answer]), steps, size=(140, 30))


def test_figures_come_first_and_an_estimate_shows_its_margin(use, saved_answer):
    other = Figure(5, 102, label="Blix")
    quote = replace(saved_answer.quotes[0], count=Count(1073, 2866, 0.031), counterpart=other)
    answer = replace(saved_answer, quotes=(quote,), figures=(Figure(2, 3, label="Prefer Zorb"),))

    async def steps(user):
        first, _, rest = user.sees().partition("~1,070  The hinge")
        assert "Prefer Zorb: 2 of 3 people (67%)" in first
        assert "about 1,070 of 2,866 (37%, ±3); Blix: 5 of 102 people" in rest
        await user.press("5")
        assert "only the points that it quotes" in user.sees()

    use(Viewer(answers=[answer]), steps)


def test_a_long_post_is_scrolled_to_the_quote(use, saved_answer):
    quotes = [
        replace(quote, before="Earlier words.\n\n" * lines, after=f" Ending {lines}.\n\n" + "Later.\n\n" * 30)
        for quote, lines in zip(saved_answer.quotes, (10, 40), strict=True)
    ]

    async def steps(user):
        await user.wait()
        assert "loose. Ending 10." in user.sees()
        await user.press("down")
        assert "terrible. Ending 40." in user.sees()

    use(Viewer(answers=[replace(saved_answer, quotes=tuple(quotes))]), steps)


def test_several_questions_and_one_with_no_answer(use, saved_answer):
    question = replace(saved_answer.question, text="Why do people dislike Mozart?")
    empty = replace(saved_answer, question=question, quotes=(), runners_up=(), aspects=None)

    async def steps(user):
        await user.press("right_square_bracket", "right_square_bracket", "enter", "w", "c", "down")
        assert "Mozart?" in user.sees() and "Nothing answers this." in user.sees()
        await user.press("3")
        assert "no aspects to show" in user.sees()
        await user.press("1", "left_square_bracket")
        assert "1/2" in user.sees() and "flimsy" in user.sees()

    use(Viewer(answers=[saved_answer, empty]), steps)


def test_saving_spares_the_inputs_and_asks_before_replacing(use, saved_answer, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("in.json", "old.json"):
        (tmp_path / name).write_text("Mine.")

    async def steps(user):
        await user.press("s")
        await user.paste("in.json")
        await user.press("enter")
        assert "among the inputs" in user.sees()
        await user.paste("old.json")
        assert "Save again to replace it" in user.sees()
        assert (tmp_path / "old.json").read_text() == "Mine."
        await user.click("All 2 questions")
        await user.click("  Save  ")
        assert "Wrote old.json." in user.sees()

    use(Viewer(answers=[saved_answer] * 2, inputs=["in.json"]), steps)
    assert (tmp_path / "in.json").read_text() == "Mine."
    assert saved.load(tmp_path / "old.json") == [saved_answer] * 2


def test_markup_stays_text(use, saved_answer, monkeypatch):
    markup = "[@click=app.quit]a[/] \x1b[2J"
    origin = replace(saved_answer.quotes[0].document, author=markup, title=None, url="javascript:" + markup)
    quote = replace(saved_answer.quotes[0], text=markup, before=markup, heading=markup, document=origin)
    question = replace(saved_answer.question, text=markup, topic=markup)
    viewer = Viewer(answers=[replace(saved_answer, question=question, quotes=(quote,), lexicon=markup)])
    opened = []
    monkeypatch.setattr(viewer, "open_url", opened.append)

    async def steps(user):
        # The question, the topic and its reading; the heading and the row; the post's four; the status.
        assert user.sees().count(r"[@click=app.quit]a[/] \x1b[2J") >= 9
        await user.press("o", "c")
        assert "no web address" in user.sees()
        assert "\x1b" not in user.sees() + viewer.clipboard
        assert viewer.clipboard.startswith("“[@click=app.quit]a[/]")

    use(viewer, steps, size=(200, 30))
    assert not opened
