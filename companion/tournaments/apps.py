"""How tables, which know nothing of events, reach them."""

from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "companion.tournaments"

    def ready(self) -> None:
        from companion.tables import codes, hosting, starting
        from companion.tournaments import invitations, results
        from companion.tournaments.views import public

        hosting.finished.connect(results.arrived)
        codes.not_a_table.connect(public.address_of_code)
        starting.announcing.connect(invitations.announce_first)
