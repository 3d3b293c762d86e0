"""How tables, which know nothing of events, reach them."""

from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "companion.tournaments"

    def ready(self) -> None:
        from companion.tables import api
        from companion.tables.common import codes, startup_signals
        from companion.tournaments import revocations
        from companion.tournaments.people import invitations
        from companion.tournaments.running import timekeeping
        from companion.tournaments.scores import results
        from companion.tournaments.views import public

        api.game_finished.connect(results.arrived)
        api.outage_noticed.connect(timekeeping.pause_for)
        api.time_passed.connect(timekeeping.note_time_calls)
        codes.not_a_table.connect(public.address_of_code)
        api.keeping_access.connect(revocations.keep)
        startup_signals.announcing.connect(invitations.announce_first)
