"""The forms that make a club and set it up."""

import datetime
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.translation import gettext_lazy

from companion.clubs.models import MOST_COUNTED, Club
from companion.clubs.seasons.calendar import EARLIEST, LATEST
from companion.engine.game import AnyGame
from companion.games import LISTED
from companion.tournaments.forms import NameField, setting_fields


class DayField(forms.DateField):
    """As a browser's date box sends it, whatever the page's language."""

    def __init__(self, label: Any) -> None:
        super().__init__(
            label=label,
            input_formats=["%Y-%m-%d"],
            widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
            validators=[MinValueValidator(EARLIEST), MaxValueValidator(LATEST)],
        )


class NewClub(forms.Form):
    name = NameField(gettext_lazy("The club’s name"))


class SetUp(NewClub):
    def __init__(self, club: Club, data: Any = None) -> None:
        super().__init__(data, initial={"name": club.name})
        for slug, game in LISTED.items():
            self.fields |= setting_fields(game, club.settings_for(game), f"{slug}-")

    @property
    def by_game(self) -> list[tuple[AnyGame, list[forms.BoundField]]]:
        return [
            (game, [self[f"{slug}-{each.name}"] for each in game.settings])
            for slug, game in LISTED.items()
        ]

    def settings(self) -> dict[str, dict[str, str]]:
        return {
            slug: {it.name: str(self.cleaned_data[f"{slug}-{it.name}"]) for it in game.settings}
            for slug, game in LISTED.items()
        }


class SeasonForm(forms.Form):
    name = NameField(gettext_lazy("The season’s name"))
    starts = DayField(gettext_lazy("First day"))
    ends = DayField(gettext_lazy("Last day"))
    best = forms.IntegerField(
        label=gettext_lazy("Evenings that count"),
        help_text=gettext_lazy("Each member’s best evenings count, up to this many."),
        min_value=1,
        max_value=MOST_COUNTED,
    )


class Dated(forms.Form):
    date = DayField(gettext_lazy("The evening’s date"))

    def __init__(self, day: datetime.date, data: Any = None) -> None:
        super().__init__(data, initial={"date": day})
