"""Phase 4 on the phones: each character draws, takes a room and hands in a card, or rests."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Play, Step
from companion.engine.text import Text, commas, names
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost.data import KATE, LABELS, Room
from companion.games.norwegian_outpost.news import Event, News
from companion.games.norwegian_outpost.phases import action_cards
from companion.games.norwegian_outpost.state import Public, State
from companion.games.norwegian_outpost.view import secrets


class SetOut(Step[State], tag="set-out"):
    """Each move is public as it is made, so the table keeps its own turn order."""

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        action_cards.refill(play)
        for seat in play.state.public.in_play:
            play.open(Move(seat, may_swap=play.state.public.crew[seat].character == KATE))


class Move(Step[State], tag="move"):
    seat: int
    may_swap: bool

    def ask(self, state: State) -> Ask:
        return Ask((self.seat,))

    def call(self, state: State) -> Text:
        return _("%(who)s moves.", who=names(self.seat))

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public, hand = state.public, secrets(state, self.seat)
        rooms = tuple(Option(room, LABELS[room], _found_in(public, room)) for room in public.rooms)
        room = Choice("room", _("Go to"), rooms)
        if public.dark:
            hint = _("In the dark, one of your cards is taken at random.")
            move = Prompt("move", _("Your move"), (room,), hint=hint)
        else:
            card = action_cards.card_field(state, self.seat, _("Hand in, face down"))
            hint = _("Pick a card to hand in face down, and then the room that you go to.")
            menu = action_cards.hand_menu(state, self.seat, then=room)
            move = Prompt("move", _("Your move"), (room, card), hint=hint, secret=hand, menu=menu)
        rest = _("Rest in the Dormitory")
        prompts = [
            move,
            Prompt("rest", rest, button=rest, undoable=True, aside=True, fallback=True),
        ]
        if self.may_swap:
            card = action_cards.card_field(state, self.seat, _("Discard, and draw another"))
            title, menu = _("As Kate, swap a card first"), action_cards.hand_menu(state, self.seat)
            prompts.append(Prompt("swap", title, (card,), hint=card.label, secret=hand, menu=menu))
        return prompts

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        state, [answer] = play.state, answers
        member, cards = state.public.crew[self.seat], state.hands[self.seat].cards
        if answer.prompt == "swap":
            discarded = action_cards.chosen_card(state, self.seat, answer)
            cards.append(action_cards.draw(play))
            state.discards.append(discarded)
            play.announce(News(Event.SWAPPED, (self.seat,)))
            play.open(Move(self.seat, may_swap=False))
        elif answer.prompt == "rest":
            member.room = Room.DORMITORY
            play.announce(News(Event.RESTS, (self.seat,)))
        else:
            member.room = Room(answer.choice("room"))
            play.announce(News(Event.MOVED, (self.seat,), thing=member.room))
            if state.public.dark:
                state.pile.append(cards.pop(play.chance.below(len(cards))))
            else:
                state.pile.append(action_cards.chosen_card(state, self.seat, answer))
            play.tell(self.seat, News(Event.YOU_GAVE, thing=state.pile[-1]))


def _found_in(public: Public, room: Room) -> Text | None:
    found = [Text("%(who)s", {"who": names(seat)}) for seat in public.in_room(room)]
    found += [_("NPC")] * (room in public.npc_rooms) + [_("Leader Token")] * (room is public.token)
    return commas(found) if found else None
