import pytest
from django import forms
from django.core.exceptions import ValidationError
from django.urls import get_resolver

from campaigns.forms.fields import SignedIntegerField
from campaigns.numbers import read_whole_number


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        *[(" +5 ", 5), ("−3", -3), ("– 3", -3), ("45%", 45), ("45 %", 45), ("007", 7)],
        *[("3.0", 3), ("3,00", 3), ("0.000", 0), ("1e3", 1000), ("１２", 12)],
        *[("1 200", 1200), ("1\N{NO-BREAK SPACE}200", 1200), ("1'200", 1200)],
        *[("1,000,000", 1_000_000), ("1.000.000", 1_000_000)],
    ],
)
def test_a_number_is_read_as_it_is_meant(typed, number):
    assert read_whole_number(typed) == number


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("2.000", "could mean 2000 or 2."),
        ("1,500", "could mean 1500 or 1.5."),
        *[(typed, "is not a whole number") for typed in ("2.5", "3/4", "1 2", "--3", "nan", "1_0")],
        ("9" * 5000, "is not a whole number"),
    ],
)
def test_anything_else_is_refused_with_its_cause(typed, problem):
    with pytest.raises(ValidationError, match=problem):
        read_whole_number(typed)


def descendants(kind):
    return [each for child in kind.__subclasses__() for each in (child, *descendants(child))]


def test_every_form_reads_typed_numbers_that_way():
    assert get_resolver().url_patterns  # They import every form.
    numbers = {
        f"{form.__name__}.{name}": field
        for form in descendants(forms.Form)
        for name, field in form.base_fields.items()
        if isinstance(field, forms.IntegerField) and not field.widget.is_hidden
    }
    plain = {name for name, field in numbers.items() if not isinstance(field, SignedIntegerField)}
    # Links and buttons carry these, and nobody types them.
    assert plain == {"ScopeForm.before", "VersionForm.revision"}
