"""docs/reference.md lists these, and they are promised to stay."""

from django.urls import URLPattern, URLResolver, include, path

from companion.tournaments.paper import downloads, printing

_paper = [
    path("", printing.paper, name="paper"),
    path("badges/", printing.badges, name="print-badges"),
    path("poster/", printing.poster, name="print-poster"),
    path("standings/", printing.standings, name="print-standings"),
    path("certificate/", printing.certificate, name="print-certificate"),
    path("round/<int:number>/list/", printing.seating_list, name="print-list"),
    path("round/<int:number>/slips/", printing.slips, name="print-slips"),
    path("standings.csv", downloads.standings_csv, name="standings-csv"),
    path("seats.csv", downloads.seats_csv, name="seats-csv"),
    path("event.xlsx", downloads.workbook, name="event-xlsx"),
    path("event.json", downloads.event_file, name="event-json"),
]
urlpatterns: list[URLPattern | URLResolver] = [
    path("e/<str:event>/desk/paper/", include(_paper)),
    path("events/restore/", downloads.restore, name="restore-event"),
]
