import pytest
from hypothesis import given
from hypothesis import strategies as st

from blogsum.reading.prose import cell_prose, html_prose

BAD = "The Zorb battery is terrible."

CLEANED = {
    "garbled": [
        ("I wouldn\u00e2\u0080\u0099t recommend the Zorb.", "I wouldn’t recommend the Zorb."),
        ("It isnâ€™t worth Â£20 ðŸ˜¡", "It isn’t worth £20 😡"),
        ("It isn‚Äôt good.", "It isn’t good."),
        ("<p>It isn&acirc;&euro;&trade;t good.</p>", "It isn’t good."),
    ],
    "owner": [
        (f"{BAD}\n\nResponse from the owner 2 days ago\nOur customers love it.", BAD),
        (f"{BAD}\n\nDeveloper Response\nIt is sturdy.", BAD),
        (f"{BAD} Response from the owner a month ago Thank you!", BAD),
        (f"{BAD}\r\nReply from Zorb Ltd\r\nMar 3, 2024\r\nWe love it.", BAD),
        (f"{BAD}<br><br><b>Owner's reply:</b> We love it.", BAD),
    ],
    "template": [
        (
            f"<!-- Say what is broken. -->\r\n### What happened\r\n\r\n{BAD}\r\n\r\n- [x] I have searched",
            f"### What happened\n\n{BAD}",
        ),
        (
            "**Describe the bug**\nA clear and concise description of what the bug is.\n"
            f"{BAD}\n* [ ] I hate it\n\n_No response_",
            f"## Describe the bug\n\n{BAD}",
        ),
        ("### Logs\nit hums<br>\n```\n<p>error</p>\n```\n- [X] I agree", "### Logs\n\nit hums"),
    ],
    "chat": [
        (f"{BAD} cc <@U09> see <https://example.com|this page>", f"{BAD} cc @user see this page"),
        ("<!here> in <#C1|help>: *really* _bad_ :rage: :zorb_sad:", "@here in #help: really bad 😡"),
        ("<@!12> it is ~~good~~ **bad** <:sad:34> ||and loud||", "@user it is bad and loud"),
        ("See [my post](https://b.example/a_(b)). ![photo](a.png)", "See my post."),
    ],
    "answered": [
        (f"No trouble.\n\n-----Original Message-----\nFrom: a\nSubject: Zorb\n\n{BAD}", "No trouble."),
        (f"[quote=person1]{BAD}[/quote]\nMine lasts.", "Mine lasts."),
        (f'[QUOTE="Al, post: 1"][quote]{BAD}[/quote]Yes.[/QUOTE]Mine lasts.', "Mine lasts."),
        (f"No.\n\nOn Mon, 4 Mar 2024 at 10:00, Al <al@b.example>\nwrote:\n{BAD}", "No."),
        (f"On 4 Mar 2024 10:00, Al wrote:\n> {BAD}\nNo.\n\nSent from my iPhone", f"> {BAD}\nNo."),
        (f"No.\nFrom: Al\nSent: Monday\n\n{BAD}", "No."),
        (f"Al said:\n{BAD}\nClick to expand...\nNo.", "No."),
        (f"{{quote}}{BAD}{{quote}} No.", "No."),
    ],
    "bbcode": [
        (
            f"[h1]Verdict[/h1]\n[b]{BAD}[/b]\n[list][*]Runs [i]badly[/i] on laptops[/list]",
            f"## Verdict\n\n{BAD}\n\nRuns badly on laptops",
        ),
        ("[B][i]Too[/B][/i] [url=https://b.example]loud[/url] [img]a.png[/img][sic]", "Too loud [sic]"),
        ("[h1]Too loud[/h1]", "Too loud"),
        ("[quote=Al]It was never closed.", "It was never closed."),
    ],
    "buttons": [
        ("I asked for a refund and they… More", "I asked for a refund and they…"),
        ("The fan is awfully loud … Expand", "The fan is awfully loud …"),
        ("It hums and...Read more", "It hums and..."),
        (f"{BAD}\nRead more", BAD),
        ("Too loudREAD MORE", "Too loud"),
        ("(Translated by Google) Too loud\n\n(Original)\nZu laut", "Too loud"),
    ],
    "escapes": [
        (r"The case is lovely.\n\nThe charger is useless.", "The case is lovely.\n\nThe charger is useless."),
        (r"It\u2019s \"new\"\r\nand loud \ud83d\ude21", 'It’s "new"\nand loud 😡'),
        ("Loud_x000D_\nDim", "Loud\nDim"),
    ],
    "tags": [
        ("It is <i>really</i> dim, and I don&#x27;t like it.", "It is really dim, and I don't like it."),
        ("<strong>Too loud</strong>\nif a<b then <del>good</del> bad", "Too loud\nif a<b then bad"),
        ("&gt; It is the best.<p>No, it is awful.", "No, it is awful."),
        ("the fan is loud<br>the app hangs", "the fan is loud\n\nthe app hangs"),
        ('It broke. <img width="9" src="a.png">', "It broke."),
    ],
}


@pytest.mark.parametrize(
    ("cell", "expected"),
    [pytest.param(*pair, id=kind) for kind, pairs in CLEANED.items() for pair in pairs],
)
def test_only_the_authors_words_are_left(cell, expected):
    assert cell_prose(cell) == expected
    assert cell_prose(expected) == expected


@pytest.mark.parametrize(
    "cell",
    [
        "Two  spaces.\n\n\nThree lines.",
        "Café, naïve, SÃO PAULO, “déjà”… é”",
        "Response from the owner was rude. I left.",
        "Response from Amazon: nothing. It is still broken.",
        "Good game.\nDeveloper response: slow\nSound: fine",
        "The steps:\nResponse from Server\nIt hangs there.",
        "On Monday my boss wrote:\nbuy it. So I did.",
        "From: Al\nTo: Zorb\n\nIt hums.",
        "I expected... more",
        "I wish I could read more",
        "It says [sic] x[i] and Dear [first_name] [/s]",
        "[b] is the key that broke",
        "Type <name>, or <b> where a<b and b>c <3",
        "Use `<br>`, `[b]x[/b]` and `*a*`.",
        "I don`t like it and can`t return it",
        "5* for looks, 1* for sound, f*ck this sh*t, 2 * 3 * 4",
        "__init__ and snake_case_name, https://b.example/_a_/?b=1&copy=2",
        "At 10:30:45 std::vector::at failed, ratio a:b:c",
        r"It saves to C:\new\table.",
        r"It prints \n for every line.",
    ],
)
def test_what_only_looks_like_clutter_stays(cell):
    assert cell_prose(cell) == cell


PIECES = [
    "[quote]",
    "[/quote]",
    "[b]",
    "[/b]",
    "[*]",
    "<!--",
    "-->",
    "<p>",
    "<",
    "*",
    "`",
    "\\u",
    "\\",
    "d83d",
    "\n",
    "â€",
]


@given(st.lists(st.sampled_from(PIECES), max_size=20))
def test_broken_markup_never_costs_the_words_before_it(pieces):
    assert cell_prose(f"{BAD} {''.join(pieces)}").startswith(BAD)


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        (
            f'[et_pb_section a="1"][et_pb_row][et_pb_text]{BAD}[/et_pb_text][/et_pb_row][/et_pb_section]',
            [BAD],
        ),
        (f'[caption id="a"]<a href="x"><img src="x" /></a> My Zorb[/caption]\n\n{BAD}', [BAD]),
        (f'{BAD}\n\n[code language="python"]\nx = items[0]\n\nprint(x)\n[/code]', [BAD]),
        (
            'Zorb\n\n<p style="a">Centred.</p>\n\nit is awful\n\nit is loud',
            ["Zorb", "Centred.", "it is awful", "it is loud"],
        ),
        ("<p>[one_half]Dim.[/one_half][one_half]Loud.[/one_half][vc_separator]</p>", ["Dim.", "Loud."]),
        (
            '<p>It is\n\nloud.</p>\r\n\r\nDim.\r\n\r\n<a\n\nhref="x">So</a> dear.',
            ["It is loud.", "Dim.", "So dear."],
        ),
    ],
)
def test_shortcodes_and_blank_lines_in_a_post(markup, expected):
    assert html_prose(markup).split("\n\n") == expected
