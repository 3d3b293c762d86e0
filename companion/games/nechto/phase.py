"""One phase as it resolves: its dice, and who perceives what."""

from collections.abc import Iterable

from msgspec.structs import replace

from companion.engine.steps import Play
from companion.games.nechto import reports
from companion.games.nechto.data import Place
from companion.games.nechto.news import News
from companion.games.nechto.state import State

D10 = 10


class Phase:
    def __init__(self, play: Play[State]) -> None:
        self.play, self.state = play, play.state
        self.people, self.public = play.state.people, play.state.public
        self._turn = self.public.turn
        # Whoever dies in this phase still gets its report. After that his view is frozen.
        self._reports: dict[int, list[News]] = {seat: [] for seat in play.state.living}
        # As the phase begins: the lights may have changed by the time that it is reported.
        self._lit = [play.state.is_lit(person.place) for person in self.people]

    def dice(self) -> list[int]:
        """One for every seat, needed or not, so that no secret changes what anybody rolls."""
        return [self.play.chance.between(1, D10) for _person in self.people]

    def announce(self, news: News) -> None:
        self.play.announce(news)
        self.public.news.append(news)

    def tell(self, seats: int | Iterable[int], news: News) -> None:
        for seat in {seats} if isinstance(seats, int) else set(seats):
            self._reports[seat].append(news)

    def onlookers(self, place: Place, *taking_part: int) -> list[int]:
        """Everybody there if it is lit, and in the dark only these."""
        return self.state.at(place) if self.state.is_lit(place) else list(taking_part)

    def suspect(self, seats: Iterable[int], *infected: int) -> None:
        for seat in seats:
            known = {*self.people[seat].suspects, *infected} - {seat}
            self.people[seat].suspects = sorted(known)

    def deliver(self) -> None:
        for seat, perceived in self._reports.items():
            report = self.people[seat].report = reports.told(perceived, seat, self._lit[seat])
            for news in report:
                self.play.tell(seat, replace(news, turn=self._turn))
