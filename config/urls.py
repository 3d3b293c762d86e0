"""Every HTTP route. docs/reference.md lists them, and they are promised to stay."""

from django.urls import include, path

from companion.tables.common import error_pages
from companion.tables.ops import backup_views
from companion.tables.state.viewers import Place
from companion.tables.web import (
    aids,
    deleting_views,
    home,
    languages,
    learning,
    loan_views,
    polling,
    records,
    recovery_views,
    unreadable_views,
    views,
)

urlpatterns = [
    path("", home.home, name="home"),
    path("join/", home.enter_code, name="enter-code"),
    path("backups/", backup_views.page, name="backups"),
    path("backups/<str:name>", backup_views.download, name="backup"),
    path("pin/", loan_views.page, name="loan"),
    path("language/<slug:language>/", languages.choose, name="language"),
    path("rules/<slug:slug>/", home.rules, name="rules"),
    path("learn/<slug:slug>/", learning.learn, name="learn"),
    path("kit/<slug:slug>/", home.kit, name="kit"),
    path("aid/<slug:slug>/", aids.aid, name="aid"),
    path("t/<str:code>/", views.table, {"place": Place.PHONE}, name=Place.PHONE),
    path("t/<str:code>/screen/", views.table, {"place": Place.SCREEN}, name=Place.SCREEN),
    path("t/<str:code>/watch/", views.table, {"place": Place.WATCH}, name=Place.WATCH),
    path("t/<str:code>/screen/<str:key>/", views.add_screen, name="add-screen"),
    path("t/<str:code>/live/", polling.live, name="live"),
    path("t/<str:code>/recover/<str:key>/", recovery_views.screen, name="recover-screen"),
    path("t/<str:code>/seat/<str:key>/", recovery_views.seat, name="recover-seat"),
    path("t/<str:code>/close/", unreadable_views.close, name="close"),
    path("t/<str:code>/delete/", deleting_views.delete, name="delete"),
    path("t/<str:code>/log/", records.log, name="log"),
    path("t/<str:code>/record.json", records.record, name="record"),
    path("", include("companion.debrief.urls")),
    path("", include("companion.tournaments.urls")),
    path("", include("companion.clubs.urls")),
]

handler400 = error_pages.bad_request
handler404 = error_pages.not_found
handler500 = error_pages.server_error
