"""How tables, which know nothing of clubs, reach them."""

from django.apps import AppConfig


class ClubsConfig(AppConfig):
    name = "companion.clubs"

    def ready(self) -> None:
        from companion.clubs import revocations
        from companion.clubs.members import badges
        from companion.tables import api
        from companion.tables.common import codes

        codes.not_a_table.connect(badges.address_of_code)
        api.keeping_access.connect(revocations.keep)
