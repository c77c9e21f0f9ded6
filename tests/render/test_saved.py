import json
from dataclasses import replace

import pytest

from blogsum import BlogsumError
from blogsum.render import saved


def test_a_version_1_file_still_opens(version_1):
    (answer,) = saved.load(version_1)
    quote = answer.quotes[0]
    assert (quote.before, quote.text) == ("I bought a Zorb. ", "The hinge is flimsy and loose.")
    assert (quote.support, quote.supporters[0].document.author) == (2, "moth_magnet")
    assert answer.runners_up[0].reason == "it repeats a quote"
    assert [aspect.name for aspect in answer.aspects] == ["hinge", "light"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("count", [1, 2])
def test_what_is_saved_opens_as_it_was(answer, tmp_path, count, encoding):
    answers = [answer, replace(answer, quotes=(), aspects=None, read="Café \x1b\u2028\u202e")][:count]
    path = tmp_path / "summary.json"
    path.write_text(saved.dumps(answers), encoding=encoding)
    assert saved.is_saved(path)
    assert saved.load(path) == answers


def test_sorted_keys_and_unknown_keys_do_no_harm(answer, tmp_path):
    path = tmp_path / "summary"
    path.write_text(json.dumps(json.loads(saved.dumps([answer])) | {"added": 1}, sort_keys=True))
    assert saved.is_saved(path)
    assert saved.load(path) == [answer]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "version 2.*Upgrade blogsum"),
        ({"version": None}, "version None"),
        ({"format": "blogsum-aspects"}, "is not a summary"),
        ({"quotes": [{"text": "Hello."}]}, r"damaged summary \(quotes.0.document"),
        ({"people": "many"}, r"damaged summary \(people"),
        ({"summaries": 3}, r"damaged summary \(summaries"),
    ],
)
def test_other_files_are_refused_with_the_reason(answer, tmp_path, change, message):
    path = tmp_path / "summary.json"
    path.write_text(json.dumps(json.loads(saved.dumps([answer])) | change))
    with pytest.raises(BlogsumError, match=message):
        saved.load(path)


def test_a_file_that_was_cut_short_is_refused(answer, tmp_path):
    path = tmp_path / "summary.json"
    path.write_text(saved.dumps([answer])[:500])
    assert saved.is_saved(path)
    with pytest.raises(BlogsumError, match="cut short"):
        saved.load(path)


@pytest.mark.parametrize(
    "content",
    [json.dumps({"text": '{"format": "blogsum-summary"}'}), 'It says "format": "blogsum-summary".', ""],
)
def test_posts_are_not_taken_for_a_summary(tmp_path, content):
    (tmp_path / "posts.json").write_text(content)
    assert not saved.is_saved(tmp_path / "posts.json")
