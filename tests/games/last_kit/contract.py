"""What the contract suite needs to know about The Last Kit."""

MODES = [{"kits": "3"}]
PROMPTS = {"role", "talk", "vote", "undo", "skip", "end"}
RARE = set()
FOREGONE = set()
CORRECTIONS = {"undo"}


def correction(move):
    return None


def check_cards(position):
    public = position.state.public
    assert 0 <= public.kits <= 3 - len(public.tested)


def twin(position, viewer, chance):
    """Somebody else is the Thing, if the viewer could not tell, and the others' friends differ."""
    state, seats = position.state, range(position.state.public.players)
    known = [*state.public.tested, *([] if viewer is None else [viewer, state.friends[viewer]])]
    if state.thing != viewer:
        state.thing = chance.one_of([seat for seat in seats if seat not in known])
    for seat in (seat for seat in seats if seat != viewer):
        ruled_out = (seat, state.thing, state.friends[seat])
        state.friends[seat] = chance.one_of([each for each in seats if each not in ruled_out])


def discloses(before, after, viewer):
    """A vote's result is the only thing that is ever shown."""
    return before.state.public.kits != after.state.public.kits
