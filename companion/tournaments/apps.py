"""How tables, which know nothing of events, reach them."""

from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "companion.tournaments"

    def ready(self) -> None:
        from companion.tables import codes, heartbeat, hosting, outages, reseating, starting
        from companion.tournaments import invitations, results, revocations, timekeeping
        from companion.tournaments.views import public

        hosting.finished.connect(results.arrived)
        outages.noticed.connect(timekeeping.pause_for)
        heartbeat.played.connect(timekeeping.note_time_calls)
        codes.not_a_table.connect(public.address_of_code)
        reseating.keeping_access.connect(revocations.keep)
        starting.announcing.connect(invitations.announce_first)
