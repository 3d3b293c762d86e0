"""docs/reference.md lists these, and they are promised to stay."""

from django.urls import path

from companion.debrief import notes, views

urlpatterns = [
    path("history/", views.history, name="history"),
    path("history/plays.bgsplay", views.all_plays, name="all-plays"),
    path("t/<str:code>/debrief/", views.debrief, name="debrief"),
    path("t/<str:code>/play.bgsplay", views.one_play, name="one-play"),
    path("t/<str:code>/notes/", notes.notepad, name="notes"),
]
