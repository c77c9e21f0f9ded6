import pytest


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("## Why {#why}\n\nIt hums.", "## Why\n\nIt hums."),
        ("## Why { #why .big }\n\nIt hums. {#p-1}", "## Why\n\nIt hums."),
        ("It [hums]() a lot.", "It hums a lot."),
        ("It [*hums*](<>) and ![a]()buzzes.", "It hums and buzzes."),
        ("![A lamp]({{ site.baseurl }}/a.png)\n\nIt hums.", "It hums."),
        ('It [hums]({% post_url 2024-01-31-a %}) a [lot]({{< ref "b.md" >}}).', "It hums a lot."),
        ("export const meta = {\n  title: 'A lamp',\n\n  tags: [\n'a'],\n}\n\nIt hums.", "It hums."),
        ("import {\n  Chart,\n} from './chart'\nexport default Layout\n\nIt hums.", "It hums."),
        ("We pay to\nimport lamps from China.", "We pay to import lamps from China."),
        ("It isnâ€™t [caption id=1]A lamp[/caption] bright.", "It isn’t bright."),
    ],
)
def test_a_site_generators_marks_are_left_out(read_one, markdown, expected):
    assert read_one("a.mdx", markdown)[0].text == expected
