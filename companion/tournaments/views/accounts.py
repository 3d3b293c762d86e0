"""Organizers' accounts, which are Django's own."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

from django.contrib import auth
from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm, UserCreationForm
from django.contrib.auth.models import User
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables import api
from companion.tables.common import disk, limits
from companion.tables.common.error_pages import problem
from companion.tournaments.people import invitations
from companion.tournaments.views.access import page_methods, sent, show, signed_in, tell, user_of

WRONG_PASSWORDS = limits.Limit(
    "wrong-passwords",
    10,
    timedelta(minutes=5),
    _("Too many wrong passwords have come from here. Wait five minutes."),
    each_address=50,
)


@page_methods
def sign_in(request: HttpRequest) -> HttpResponse:
    form = AuthenticationForm(request, sent(request))
    if form.is_bound:
        WRONG_PASSWORDS.check(*limits.caller(request))
        if form.is_valid():
            auth.login(request, form.get_user())
            wanted = request.GET.get("next", "")
            is_ours = wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, None)
            return api.unsent_after_sign_in(request, wanted) or redirect(
                wanted if is_ours else "events"
            )
        WRONG_PASSWORDS.count(*limits.caller(request))
    context = {"form": form, "nobody_yet": not User.objects.exists()}
    return show(request, "sign_in", None, context, 422 if form.is_bound else 200)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return redirect("events")


@signed_in
def password(request: HttpRequest, user: User) -> HttpResponse:
    form = PasswordChangeForm(user, sent(request))
    if form.is_bound:
        WRONG_PASSWORDS.check(*limits.caller(request))
        if form.is_valid():
            auth.update_session_auth_hash(request, form.save())
            tell(request, _("Your password is changed."))
            return redirect("events")
        WRONG_PASSWORDS.count(*limits.caller(request))
    return show(request, "password", None, {"form": form}, 422 if form.is_bound else 200)


@page_methods
def welcome(request: HttpRequest, key: str) -> HttpResponse:
    if (invitation := invitations.find(key)) is None:
        return problem(invitations.DEAD, 403)
    event = invitation.event
    onward = reverse("desk", args=[event.code]) if event else reverse("events")
    return join(
        request, event.name if event else None, partial(invitations.accept, invitation), onward
    )


def join(
    request: HttpRequest, joining: str | None, accept: Callable[[User], None], onward: str
) -> HttpResponse:
    """An invitation's page. It makes an account for a visitor who is not signed in."""
    user = user_of(request)
    form: UserCreationForm[User] = UserCreationForm(sent(request))
    if not form.is_bound or not (user or form.is_valid()):
        context = {"form": form, "joining": joining, "user": user}
        return show(request, "welcome", None, context, 422 if form.is_bound else 200)
    # Hashing the password is slow, so it is done before the write lock is taken.
    joiner = user or form.save(commit=False)
    try:
        with disk.all_or_nothing():
            joiner.save()
            accept(joiner)
    except disk.DiskFull:
        raise
    except (Refusal, IntegrityError):
        return problem(invitations.DEAD, 403)
    auth.login(request, joiner)
    return redirect(onward)
