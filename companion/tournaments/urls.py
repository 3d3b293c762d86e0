"""docs/reference.md lists these, and they are promised to stay."""

from django.urls import URLPattern, URLResolver, include, path

from companion.tournaments.views import (
    accounts,
    desk,
    importing,
    own,
    players,
    projector,
    public,
    seats,
    setting_up,
    sittings,
)

_desk = [
    path("", desk.desk, name="desk"),
    path("set-up/", setting_up.set_up, name="set-up"),
    path("staff/", setting_up.staff, name="staff"),
    path("players/", players.roster, name="players"),
    path("players/<int:number>/", players.player_page, name="player"),
    path("import/", importing.upload, name="import"),
    path("import/<int:key>/", importing.preview, name="preview"),
    path("round/<int:number>/", seats.round_page, name="round"),
    path("round/<int:round>/table/<int:number>/", sittings.sitting_page, name="sitting"),
    path("standings/", desk.standings_page, name="standings"),
    path("log/", desk.log, name="event-log"),
]
_event: list[URLPattern | URLResolver] = [
    path("", public.event_page, name="event"),
    path("projector/", projector.projector, name="projector"),
    path("table/<int:number>/", public.screen, name="event-screen"),
    path("table/<int:number>/<str:key>/", public.screen, name="event-slip"),
    path("me/", own.page, name="own-page"),
    path("me/round/<int:round>/", own.result, name="own-result"),
    path("seat/", own.seat, name="own-seat"),
    path("desk/", include(_desk)),
]
urlpatterns = [
    path("events/", setting_up.listing, name="events"),
    path("events/new/", setting_up.new, name="new-event"),
    path("events/copy/", setting_up.copy, name="copy-event"),
    path("organizers/sign-in/", accounts.sign_in, name="sign-in"),
    path("organizers/sign-out/", accounts.sign_out, name="sign-out"),
    path("organizers/password/", accounts.password, name="password"),
    path("organizers/welcome/<str:key>/", accounts.welcome, name="welcome"),
    path("p/<str:key>/", own.badge, name="badge"),
    path("e/<str:event>/", include(_event)),
    path("", include("companion.tournaments.paper.urls")),
]
