"""docs/reference.md lists these, and they are promised to stay."""

from django.urls import include, path

from companion.clubs.views import desk, evenings, members, own, paper, public, seasons, setting_up

_desk = [
    path("", desk.desk, name="club-desk"),
    path("members/", members.listing, name="club-members"),
    path("members/<int:number>/", members.member_page, name="club-member"),
    path("import/", members.upload, name="club-import"),
    path("import/<int:key>/", members.preview, name="club-preview"),
    path("evenings/", evenings.listing, name="club-evenings"),
    path("evenings/<str:event>/", evenings.evening_page, name="club-evening"),
    path("evenings/add/<str:event>/", evenings.add, name="club-add-event"),
    path("seasons/", seasons.listing, name="club-seasons"),
    path("seasons/new/", seasons.season_page, name="club-new-season"),
    path("seasons/<int:key>/", seasons.season_page, name="club-season"),
    path("seasons/<int:key>/certificate/", paper.certificate, name="season-certificate"),
    path("seasons/<int:key>/standings.csv", paper.standings_csv, name="season-csv"),
    path("seasons/<int:key>/standings.xlsx", paper.standings_xlsx, name="season-xlsx"),
    path("badges/", paper.badges, name="club-badges"),
    path("poster/", paper.poster, name="club-poster"),
    path("club.json", paper.club_file, name="club-json"),
    path("set-up/", setting_up.set_up, name="club-set-up"),
    path("staff/", setting_up.staff, name="club-staff"),
    path("door/", own.door, name="club-door"),
]
_pages = [
    path("", public.season, name="club"),
    path("season/<int:key>/", public.season, name="season"),
    path("member/<int:number>/", public.member, name="member"),
    path("projector/", public.projector, name="club-projector"),
]
urlpatterns = [
    path("clubs/", setting_up.listing, name="clubs"),
    path("clubs/new/", setting_up.new, name="new-club"),
    path("clubs/restore/", setting_up.restore, name="restore-club"),
    path("clubs/welcome/<str:key>/", setting_up.welcome, name="club-welcome"),
    path("clubs/<str:club>/", include(_desk)),
    path("c/<slug:link>/", include(_pages)),
    path("m/<str:key>/", own.page, name="member-own"),
]
