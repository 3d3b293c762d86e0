"""A game with the tracker on, whose rows tests can set, tap and read by name."""

from companion.tables.common.translation import as_text
from tests.games.who_goes_there.camp import TABLET, Camp


class TrackedCamp(Camp):
    def __init__(self, *names, **settings):
        super().__init__(*names, tracker="on", **settings)

    @property
    def tracker(self):
        return self.state.public.tracker

    def row(self, name):
        return self.tracker.rows[self.seat(name)]

    def standing(self, name):
        return next(each.standing for each in self.view.crew if each.seat == self.seat(name))

    def given(self, name, **counts):
        """Arrange a row, with no consequences."""
        for track, count in counts.items():
            setattr(self.row(name), track, count)
        return self

    def marks(self, name, *changes):
        """Tap buttons of one's own row, such as "outside" or "strikes-1"."""
        for change in changes:
            self.tap(name, f"row-{self.seat(name)}", change=change)
        return self

    def camp_gets(self, *changes):
        for change in changes:
            self.tap(TABLET, "camp", change=change)
        return self

    def knock_out(self, name):
        return self.marks(name, "strikes-1", "strikes-2", "strikes-3")

    @property
    def active(self):
        return next((self.names[each.seat] for each in self.view.crew if each.active), None)

    def end_turns(self, count=1):
        for _turn in range(count):
            self.tap(TABLET, "end-turn")
        return self

    def next_round(self):
        return self.end_turns(len(self.state.public.still_to_play))

    def each(self, track):
        return [getattr(row, track) for row in self.tracker.rows]

    def wounds(self, name):
        row = self.row(name)
        counts = {"strikes": row.strikes, "critical": row.critical, "frostbite": row.frostbite}
        return {track: count for track, count in counts.items() if count}

    def dead(self):
        return [self.names[seat] for seat in self.state.public.dead]

    def spelled(self, words):
        return as_text(words, self.names)
