"""How tables, which know nothing of events, reach them."""

from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "companion.tournaments"

    def ready(self) -> None:
        from companion.tables.common import codes, startup_signals
        from companion.tables.ops import restore_devices
        from companion.tables.state import event_state
        from companion.tables.store import heartbeat, outages
        from companion.tournaments import invitations, results, revocations, timekeeping
        from companion.tournaments.views import public

        event_state.finished.connect(results.arrived)
        outages.noticed.connect(timekeeping.pause_for)
        heartbeat.played.connect(timekeeping.note_time_calls)
        codes.not_a_table.connect(public.address_of_code)
        restore_devices.keeping_access.connect(revocations.keep)
        startup_signals.announcing.connect(invitations.announce_first)
