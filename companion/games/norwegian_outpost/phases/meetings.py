"""Who met whom: told by the table with real cards, or found from the rooms on the phones."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option, Pick
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.refusal import Refusal
from companion.engine.steps import Play
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost.at_hand import InTheBase
from companion.games.norwegian_outpost.data import DEREK, LABELS, Room
from companion.games.norwegian_outpost.news import Event, News
from companion.games.norwegian_outpost.phases.contagion import Contagion
from companion.games.norwegian_outpost.state import Public, State

ALONE, WITH_NPC, ROOMS = "alone", "npc", (1, 2, 3, 4)


class _BeforeContagion(InTheBase):
    """It stays on the agenda behind the checks, and is asked again if they are called off."""

    def ask(self, state: State) -> Ask | None:
        return None if state.public.contagion_done else Ask()


class Meetings(_BeforeContagion, tag="meetings"):
    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public = state.public
        rooms = [Option(str(room), room) for room in ROOMS[: len(public.in_play) // 2]]
        fields = tuple(
            Choice(
                f"seat_{each}",
                Text("%(who)s", {"who": names(each)}),
                (
                    Option(ALONE, _("Alone")),
                    Option(WITH_NPC, _("NPC"), enabled=public.crew[each].character != DEREK),
                    *rooms,
                ),
                ALONE,
            )
            for each in public.in_play
        )
        hint = _("Move on the board first. Then give players who share a room the same number.")
        title, button = _("Who met whom?"), _("Go on")
        return [
            Prompt("meetings", title, fields, button, hint, undoable=True, meant_for=public.leader)
        ]

    def check(self, state: State, answer: Answer) -> None:
        for room in ROOMS:
            if len(marked := _marked(state, answer, str(room))) == 1:
                raise Refusal(
                    _(
                        "Only %(who)s has the number %(room)s. A meeting takes two.",
                        who=names(*marked),
                        room=room,
                    )
                )

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        if answers:
            rooms = (_marked(play.state, answers[0], str(room)) for room in ROOMS)
            with_npc = _marked(play.state, answers[0], WITH_NPC)
            play.then(Contagion(tuple(sorted(filter(None, rooms))), with_npc), self)


def _marked(state: State, answer: Answer, mark: str) -> tuple[int, ...]:
    return tuple(seat for seat in state.public.in_play if answer.choice(f"seat_{seat}") == mark)


class Arrivals(_BeforeContagion, tag="arrivals"):
    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public = state.public
        rooms = tuple(room for room in public.npc_rooms if len(public.in_room(room)) > 1)
        options = tuple(Option(room, LABELS[room]) for room in rooms)
        captures = Pick("captured", _("Two can catch an NPC"), options, 0, len(rooms), rooms)
        title, hint = _("Everyone has moved"), _("A wrong room can be corrected under Table.")
        fields = (captures,) if rooms else ()
        arrivals = Prompt("arrivals", title, fields, _("Go on"), hint, meant_for=public.leader)
        # With no encounter to wait for, the Alien's placements are shown and the pile is shuffled.
        arrivals.undoable = any(_encounters(public))
        return [arrivals]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        if not answers:
            return
        public = play.state.public
        captured = tuple(map(Room, answers[0].values.get("captured", ())))
        for seat in _alone_with_an_npc(public):
            if public.crew[seat].character == DEREK:
                play.announce(News(Event.IGNORED_NPC, (seat,)))
        play.then(Contagion(*_encounters(public), captured), self)


def _alone_with_an_npc(public: Public) -> list[int]:
    company = (public.in_room(room) for room in public.npc_rooms)
    return sorted(seats[0] for seats in company if len(seats) == 1)


def _encounters(public: Public) -> tuple[tuple[tuple[int, ...], ...], tuple[int, ...]]:
    """The meetings, and those who must draw from the NPC bag."""
    company = (tuple(public.in_room(room)) for room in public.rooms)
    at_risk = (seat for seat in _alone_with_an_npc(public) if public.crew[seat].character != DEREK)
    return tuple(sorted(seats for seats in company if len(seats) > 1)), tuple(at_risk)
