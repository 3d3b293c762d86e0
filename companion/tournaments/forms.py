"""The forms that make an event and set it up."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
from django import forms
from django.utils.translation import gettext, gettext_lazy

from companion.engine.fields import Choice
from companion.engine.game import AnyGame
from companion.games import LISTED
from companion.tables.common.names import tidy
from companion.tables.common.translation import as_text
from companion.tournaments.models import LONGEST_NAME, MOST_PLAYERS, MOST_ROUNDS, Event
from companion.tournaments.scores.scoring import TIE_BREAK_NAMES, USUAL_TIE_BREAKS, Points

MOST_POINTS = 1000
MOST_MINUTES = 600


def setting_fields(game: AnyGame, chosen: Mapping[str, str], prefix: str) -> dict[str, forms.Field]:
    fields: dict[str, forms.Field] = {}
    for each in game.settings:
        shared: dict[str, Any] = {"label": as_text(each.label, ()), "initial": chosen[each.name]}
        if isinstance(each, Choice):
            options = [(o.value, as_text(o.label, ())) for o in each.options if o.enabled]
            fields[prefix + each.name] = forms.ChoiceField(choices=options, **shared)
        else:
            limits: dict[str, Any] = {"min_value": each.least, "max_value": each.most}
            fields[prefix + each.name] = forms.IntegerField(**limits, **shared)
    return fields


class NameField(forms.CharField):
    def __init__(self, label: Any) -> None:
        super().__init__(label=label, max_length=LONGEST_NAME)

    def clean(self, value: Any) -> str:
        if name := tidy(super().clean(value)):
            return name
        raise forms.ValidationError(gettext("Enter a name."))


class _Named(forms.Form):
    name = NameField(gettext_lazy("The event’s name"))
    expected = forms.IntegerField(
        label=gettext_lazy("Players expected"), min_value=3, max_value=MOST_PLAYERS, initial=24
    )


class NewEvent(_Named):
    game = forms.ChoiceField(
        label=gettext_lazy("Game"),
        choices=lambda: [(slug, as_text(game.name, ())) for slug, game in LISTED.items()],
    )
    field_order = ["name", "game", "expected"]  # noqa: RUF012  (Django's own attribute)


class CopyEvent(forms.Form):
    earlier = forms.ChoiceField(label=gettext_lazy("The event to copy"))
    name = NameField(gettext_lazy("The event’s name"))
    players = forms.BooleanField(
        label=gettext_lazy("Enter the same players"), required=False, initial=True
    )

    def __init__(self, events: Iterable[Event], data: Any = None) -> None:
        super().__init__(data)
        field = self.fields["earlier"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [(each.code, each.name) for each in events]


class SetUp(_Named):
    round_count = forms.IntegerField(
        label=gettext_lazy("Rounds in the event"), min_value=1, max_value=MOST_ROUNDS
    )
    table_size = forms.TypedChoiceField(label=gettext_lazy("Table size to aim for"), coerce=int)
    copies = forms.IntegerField(
        label=gettext_lazy("Copies of the game at hand"),
        help_text=gettext_lazy("Leave it empty if there are enough."),
        required=False,
        min_value=1,
        max_value=MOST_PLAYERS,
    )
    minutes = forms.IntegerField(
        label=gettext_lazy("Minutes in a round"),
        help_text=gettext_lazy("0 for no clock."),
        min_value=0,
        max_value=MOST_MINUTES,
    )
    finalists = forms.TypedChoiceField(label=gettext_lazy("Players in the final"), coerce=int)
    sign_up = forms.BooleanField(
        label=gettext_lazy("Players may sign up with the event’s QR code"), required=False
    )

    def __init__(self, event: Event, data: Any = None) -> None:
        super().__init__(data)
        self.event = event
        if event.casual:
            self.fields = {"name": self.fields["name"]}
        self._plain = list(self.fields)
        self.initial = {name: getattr(event, name) for name in self._plain}
        if not event.casual:
            sizes = [(size, str(size)) for size in event.rules.players]
            self._set_choices("table_size", sizes)
            self._set_choices("finalists", [(0, gettext("No final")), *sizes])
            self.fields |= setting_fields(event.rules, event.game_settings, "game_")
        self._add_scoring()

    def _set_choices(self, name: str, choices: list[tuple[int, str]]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices

    def _add_scoring(self) -> None:
        labels = {
            "win": gettext("A win"),
            "draw": gettext("A draw"),
            "loss": gettext("A loss"),
            "switched_win": gettext("A win after switching"),
            "switched_draw": gettext("A draw after switching"),
            "switched_loss": gettext("A loss after switching"),
        }
        for name, worth in msgspec.structs.asdict(self.event.scoring).items():
            self.fields[f"points_{name}"] = forms.IntegerField(
                label=labels[name], min_value=0, max_value=MOST_POINTS
            )
            self.initial[f"points_{name}"] = worth
        named = [(each.value, as_text(TIE_BREAK_NAMES[each], ())) for each in USUAL_TIE_BREAKS]
        for place in range(len(named)):
            self.fields[f"tie_{place}"] = forms.ChoiceField(
                label=gettext("Tie-break %(number)s") % {"number": place + 1},
                choices=[*named, ("", gettext("None"))],
                required=False,
            )
            self.initial[f"tie_{place}"] = next(iter(self.event.tie_breaks[place:]), "")

    def _group(self, prefix: str) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith(prefix)]

    @property
    def groups(self) -> dict[str, list[forms.BoundField]]:
        plain = [self[name] for name in self._plain]
        return {"plain": plain} | {n: self._group(f"{n}_") for n in ("game", "points", "tie")}

    def _cleaned(self, prefix: str) -> dict[str, Any]:
        return {f.name.removeprefix(prefix): self.cleaned_data[f.name] for f in self._group(prefix)}

    def values(self) -> dict[str, Any]:
        """By the names of Event's fields. A tie-break that is named twice counts once."""
        points = Points(**self._cleaned("points_"))
        return {name: self.cleaned_data[name] for name in self._plain} | {
            "settings": {name: str(value) for name, value in self._cleaned("game_").items()},
            "points": msgspec.to_builtins(points),
            "tie_breaks": list(dict.fromkeys(filter(None, self._cleaned("tie_").values()))),
        }
