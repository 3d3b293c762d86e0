"""The page on which a device is lent and taken back, and the guard on its owner's other pages."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables.common import disk, error_pages, limits
from companion.tables.common.codes import read_code
from companion.tables.common.devices import device_of
from companion.tables.models import Loan
from companion.tables.seats import loans, pin_checks, pins
from companion.tables.state.viewers import Place


def ask_for_pin(request: HttpRequest, back: str = "") -> HttpResponse | None:
    """For a page that is the owner's alone. None if the device is not lent, or they have it."""
    loan, is_poll = loans.running(device_of(request)), "HX-Request" in request.headers
    if loan is None:
        return None
    if not _is_open(loan):
        address = f"{reverse('loan')}?{urlencode({'next': back or request.path})}"
        return HttpResponseClientRedirect(address) if is_poll else redirect(address)
    if not is_poll:
        still_open = Loan.objects.filter(pk=loan.pk, open_until__isnull=False)
        still_open.update(open_until=timezone.now() + pins.IDLE)
    return None


def _is_open(loan: Loan) -> bool:
    return loan.open_until is not None and loan.open_until > timezone.now()


@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest) -> HttpResponse:
    device = device_of(request)
    loan, refusal = loans.running(device), None
    if request.method == "POST":
        if device is None:
            return error_pages.form_expired()
        limits.spend_command(device)
        with disk.all_or_nothing():
            refusal = _act(request, device)
        if refusal is None:
            return redirect(_way_on(request))
    context = {
        "lent": loan is not None,
        "wanted": "next" in request.GET,
        "screen": read_code(request.GET.get("screen", "")),
        "hours": int(loans.LASTS.total_seconds()) // 3600,
        "error": refusal and refusal.reason,
    }
    return render(request, "loan.html", context, status=422 if refusal else 200)


def _act(request: HttpRequest, device: str) -> Refusal | None:
    """A refusal is returned, so that the count of wrong PINs is kept."""
    action, typed = request.POST.get("do"), request.POST.get("pin", "")
    loan = loans.held(device)
    if action == "lend":
        try:
            loans.begin(device, pin_checks.hash_of(typed, request.POST.get("again", "")))
        except Refusal as refusal:
            return refusal
    elif action == "lock":
        loans.lock_up(device)
    elif loan is None or loan.until is None:
        return Refusal(_("This device is not lent, so it needs no PIN."))
    elif wrong := pin_checks.check(loan, typed):
        return wrong
    else:
        loans.lock_up(device)
        _let_in(loan, action, read_code(request.GET.get("screen", "")))
    return None


def _let_in(loan: Loan, action: str | None, screen: str) -> None:
    if action == "remove":
        loans.end(loan)
    elif screen:
        loans.unlock_screen(loan, screen)
    else:
        now = timezone.now()
        loan.open_until, loan.until = now + pins.IDLE, now + loans.LASTS
        loan.save(update_fields=["open_until", "until"])


def _way_on(request: HttpRequest) -> str:
    if screen := read_code(request.GET.get("screen", "")):
        return reverse(Place.SCREEN, args=[screen])
    wanted = request.GET.get("next", "")
    is_ours = wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, None)
    return wanted if is_ours else reverse("home")
