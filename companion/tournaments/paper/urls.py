"""docs/reference.md lists these, and they are promised to stay."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
