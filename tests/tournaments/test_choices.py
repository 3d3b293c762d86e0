"""Whatever an organizer is offered in the preview can be picked, and gives what it showed."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.engine.refusal import Refusal
from companion.tournaments.roster.choices import Choices, Column, choices_of
from companion.tournaments.roster.sheets import opened
from tests.tournaments.test_roster import EXPECTED, SAMPLES, workbook
from tests.tournaments.test_roster import read as read_sheet


def choices(content, sheet=None, encoding=None):
    """The preview offers none for a file that does not open."""
    try:
        return choices_of(opened(content, encoding), sheet)
    except Refusal:
        return Choices([], [])


@pytest.mark.parametrize(
    ("sheet", "headings", "columns"),
    [
        ("Name,Name\nAnn,Cy\nBob,Di", ["Name", "Name"], ["Ann Bob", "Cy Di"]),
        ("Name,3,1\nAnn,x,y\nBob,2,1", ["Name", "3", "1"], ["Ann Bob", "x 2", "y 1"]),
        ("1,Ann,Cy\n2,Bob,Di", ["", "", ""], ["1 2", "Ann Bob", "Cy Di"]),
        ("Kto;Wiek\nAnn;30\nBob;40", ["Kto", "Wiek"], ["Ann Bob", "30 40"]),
        ("Kto;Gra\nAnn;yes\nBob;no", ["Kto", "Gra"], ["Ann Bob", "yes no"]),
        ("Our day\nKto,Club\nAnn,X\nBob,Y", ["Kto", "Club"], ["Ann Bob", "X Y"]),
        ("Name\nAnn,X\nBob,Y", ["Name", ""], ["Ann Bob", "X Y"]),
        ("Ann,a@email.org\nBob,b@email.org", ["", ""], ["Ann Bob", "a@email.org b@email.org"]),
    ],
)
def test_a_columns_number_reads_that_column_without_its_heading(sheet, headings, columns):
    offered = choices(sheet.encode()).columns
    read = [read_sheet(sheet, columns=[str(each.number)]).names for each in offered]
    assert [each.heading for each in offered] == headings
    assert [" ".join(names) for names in read] == columns
    assert [each.sample for each in offered] == [names[0] for names in read]


@pytest.mark.parametrize("sample", EXPECTED)
def test_each_column_of_each_sample_begins_with_what_was_shown(sample):
    content = (SAMPLES / sample).read_bytes()
    offered = choices(content).columns
    assert len(offered) > 1
    for each in offered:
        assert read_sheet(content, columns=[str(each.number)]).names[0] == each.sample


def test_sheets_are_offered_first_and_then_the_columns_of_the_one_picked():
    book = workbook(Friday=[["Name"], ["Ann"]], Saturday=[[None, "Name", "Age"], [None, "Bob", 3]])
    assert choices(book) == choices(book, sheet="Gone") == Choices(["Friday", "Saturday"], [])
    assert choices(book, sheet="Saturday").columns == [
        Column(2, "Name", "Bob"),
        Column(3, "Age", "3"),
    ]


@pytest.mark.parametrize(
    "content",
    [b"", b"Ann\nBob", b"%PDF", b"PK\x03\x04", workbook(Only=[["Ann"]])],
    ids=["empty", "list", "pdf", "damaged", "one sheet"],
)
def test_nothing_is_offered_where_there_is_no_choice(content):
    assert choices(content) == Choices([], [])


@given(
    st.binary(max_size=40) | st.text('a1,;\t"\n\r @', max_size=40).map(str.encode),
    st.sampled_from([None, "utf-16", "nonsense", "hex", "\0"]),
)
def test_any_file_has_an_answer(content, encoding):
    assert len(choices(content, encoding=encoding).columns) != 1
