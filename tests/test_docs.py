import re
import subprocess
import sys

import pytest


@pytest.fixture
def root(examples):
    return examples.parent


def test_the_command_reference_is_current(root):
    command = "blogsum.cli.app utils docs --name blogsum --title Commands"
    generated = subprocess.check_output([sys.executable, "-m", "typer", *command.split()], encoding="utf-8")
    assert generated.strip() == (root / "docs" / "commands.md").read_text("utf-8").strip(), "run `make docs`"


def test_the_library_example_runs(root, monkeypatch, capsys):
    monkeypatch.chdir(root)
    (example,) = re.findall(
        r"```python\n(.*?)```", (root / "docs" / "library.md").read_text("utf-8"), re.DOTALL
    )
    exec(example, {})
    assert "The hinge broke in a week." in capsys.readouterr().out


def test_links_lead_somewhere(root):
    for page in [root / "README.md", *root.glob("docs/*.md"), *root.glob("taggers/*.md")]:
        prose = re.sub(r"`[^`]*`", "", page.read_text("utf-8"))
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
                assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings], (
                    anchor
                )
