"""From a move to its scenes."""

from functools import partial

from companion.engine.game import AnyGame
from companion.engine.log import EVERYONE
from companion.engine.moves import Applied
from companion.engine.outcome import Outcome, Result
from companion.engine.show import stock
from companion.engine.show.director import Moment
from companion.engine.show.scenes import Drawing, Mood, Scene
from companion.engine.text import gettext_noop as _
from companion.engine.text import names


def scenes_of(game: AnyGame, move: Applied, outcome: Outcome | None) -> list[Scene]:
    public = [each.entry for each in move.log if each.reader == EVERYONE]
    moment = Moment(public, partial(game.public_view, move.match.position.state))
    scenes = list(game.director.scenes(moment))
    if outcome is None:
        return scenes
    if ending := game.director.ending(moment.view):
        scenes.append(ending)
    return [*scenes, _finale(game, moment.view, outcome)]


def _finale(game: AnyGame, view: object, outcome: Outcome) -> Scene:
    humans, labels = game.sides[0].key, {side.key: side.label for side in game.sides}
    winners = {each.final_side for each in outcome.seats if each.result is Result.WIN}
    mood = Mood.BAD if winners - {humans} else Mood.GOOD if winners else Mood.PLAIN
    verdict = stock.verdict(outcome.headline, mood)
    if game.director.has_unmasked(view):
        return Scene(Drawing.CAMP, _("The end"), (verdict,))
    cards = [
        stock.role_card(
            names(seat),
            labels[standing.final_side],
            standing.final_side != humans,
            game.director.fate(view, seat),
        )
        for seat, standing in enumerate(outcome.seats)
    ]
    return stock.unmasking(_("The unmasking"), cards, verdict)
