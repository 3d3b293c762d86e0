"""The log. A public entry names a card only if it was played face up."""

from companion.engine.log import Entry
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.card_game.cards import Card, listed, named
from companion.games.card_game.state import Nature

# For everyone.


class Deals(Entry, tag="deals"):
    who: int

    def words(self) -> Text:
        return _("%(who)s is the dealer.", who=names(self.who))


class DeckRanOut(Entry, tag="deck-ran-out"):
    def words(self) -> Text:
        return _("The discards become the deck, unshuffled.")


class Discarded(Entry, tag="discarded"):
    who: int

    def words(self) -> Text:
        return _("%(who)s discards.", who=names(self.who))


class Passed(Entry, tag="passed"):
    who: int

    def words(self) -> Text:
        return _("%(who)s plays nothing.", who=names(self.who))


class Accused(Entry, tag="accused"):
    who: int
    by: int
    card: Card

    def words(self) -> Text:
        return _(
            "%(by)s plays %(card)s on %(who)s, who is in jeopardy.",
            by=names(self.by),
            card=named(self.card),
            who=names(self.who),
        )


class Flamed(Entry, tag="flamed"):
    who: int
    by: int
    card: Card
    hit: bool

    def words(self) -> Text:
        by, card, who = names(self.by), named(self.card), names(self.who)
        if self.hit:
            return _("%(by)s burns %(who)s with %(card)s.", by=by, card=card, who=who)
        return _("%(by)s misses %(who)s with %(card)s.", by=by, card=card, who=who)


class Survived(Entry, tag="survived"):
    who: int

    def words(self) -> Text:
        return _("%(who)s gives up a card, and lives.", who=names(self.who))


class Died(Entry, tag="died"):
    who: int
    monster: bool
    hand: list[Card]

    def words(self) -> Text:
        who, hand = names(self.who), listed(self.hand)
        if self.monster:
            return _("%(who)s dies a monster, and shows %(hand)s.", who=who, hand=hand)
        return _("%(who)s dies a human, and shows %(hand)s.", who=who, hand=hand)


class Blamed(Entry, tag="blamed"):
    who: int
    clubs: list[Card]

    def words(self) -> Text:
        return _(
            "%(who)s inherits %(clubs)s, and is in jeopardy.",
            who=names(self.who),
            clubs=listed(self.clubs),
        )


class Hissed(Entry, tag="hissed"):
    who: int

    def words(self) -> Text:
        return _("%(who)s hisses: a monster! This is a showdown.", who=names(self.who))


class Joined(Entry, tag="joined"):
    seats: tuple[int, ...]

    def words(self) -> Text:
        if self.seats:
            return _("Joining the showdown: %(who)s.", who=names(*self.seats))
        return _("Nobody joins the showdown.")


class HeldFire(Entry, tag="held-fire"):
    def words(self) -> Text:
        return _("Nobody plays a diamond.")


class Attacked(Entry, tag="attacked"):
    who: int
    by: int
    card: Card

    def words(self) -> Text:
        return _(
            "%(by)s attacks %(who)s with %(card)s.",
            by=names(self.by),
            who=names(self.who),
            card=named(self.card),
        )


class Parried(Entry, tag="parried"):
    who: int
    card: Card

    def words(self) -> Text:
        return _("%(who)s answers with %(card)s.", who=names(self.who), card=named(self.card))


class Repelled(Entry, tag="repelled"):
    who: int

    def words(self) -> Text:
        return _("%(who)s holds out, and both take their cards back.", who=names(self.who))


class Unmasked(Entry, tag="unmasked"):
    who: int

    def words(self) -> Text:
        return _("%(who)s was a monster already, and is revealed.", who=names(self.who))


class Overcome(Entry, tag="overcome"):
    who: int

    def words(self) -> Text:
        return _("%(who)s runs out of hearts, and is a monster now.", who=names(self.who))


# For their owner, or for the end of the game.


class Dealt(Entry, tag="dealt"):
    who: int
    hand: list[Card]
    nature: Nature

    def words(self) -> Text:
        who, hand = names(self.who), listed(self.hand)
        if self.nature is Nature.MONSTER:
            return _("%(who)s was dealt %(hand)s: a monster.", who=who, hand=hand)
        return _("%(who)s was dealt %(hand)s: a human.", who=who, hand=hand)


class Drew(Entry, tag="drew"):
    who: int
    card: Card

    def words(self) -> Text:
        return _("%(who)s drew %(card)s.", who=names(self.who), card=named(self.card))


class PutDown(Entry, tag="put-down"):
    who: int
    card: Card

    def words(self) -> Text:
        return _("%(who)s put %(card)s face down.", who=names(self.who), card=named(self.card))


class Turned(Entry, tag="turned"):
    who: int

    def words(self) -> Text:
        return _("%(who)s let the last heart go, and became a monster.", who=names(self.who))


class Cured(Entry, tag="cured"):
    who: int

    def words(self) -> Text:
        return _("%(who)s drew a heart, and became human.", who=names(self.who))


ENTRIES: tuple[type[Entry], ...] = (
    *(Deals, DeckRanOut, Discarded, Passed, Accused, Flamed, Survived, Died, Blamed),
    *(Hissed, Joined, HeldFire, Attacked, Parried, Repelled, Unmasked, Overcome),
    *(Dealt, Drew, PutDown, Turned, Cured),
)
