"""Phase 8's Location Cards, when the app draws them: the NPCs, the Shack and the Leader Token."""

from companion.engine.steps import Play
from companion.games.norwegian_outpost.data import Room
from companion.games.norwegian_outpost.news import Event, News
from companion.games.norwegian_outpost.state import Public, State


def roam(play: Play[State]) -> None:
    public = play.state.public
    # With nobody to set free, the Shack card would have nothing to do.
    deck = [*public.locations, Room.SHACK] if public.shack else list(public.locations)
    public.npc_rooms, public.vacated = [], []
    while True:
        card = deck.pop(play.chance.below(len(deck)))
        if card is Room.SHACK:
            public.shack = 0
            play.announce(News(Event.SHACK_OPENED))
        elif len(public.npc_rooms) < public.npcs - public.shack:
            public.npc_rooms.append(card)
            play.announce(News(Event.NPC_MOVED, thing=card))
        else:
            place_token(play, card)
            return


def place_token(play: Play[State], room: Room) -> None:
    play.state.public.token = room
    play.announce(News(Event.TOKEN, thing=room))


def capture(play: Play[State], room: Room) -> None:
    play.state.public.npc_rooms.remove(room)
    play.state.public.shack += 1
    play.announce(News(Event.CAPTURED, thing=room))


def lose(play: Play[State], room: Room) -> None:
    public = play.state.public
    public.npc_rooms.remove(room)
    public.npcs = max(0, public.npcs - 1)
    play.announce(News(Event.NPC_LOST, thing=room))


def recount(public: Public) -> None:
    """After a correction of their number. One that is corrected back returns to its room."""
    rooms, free = public.npc_rooms + public.vacated, public.npcs - public.shack
    public.npc_rooms, public.vacated = rooms[:free], rooms[free:]
