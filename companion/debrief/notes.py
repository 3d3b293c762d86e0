"""A seat's private notepad and suspicion marks, as a page that the table's page can also embed."""

from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from companion.debrief.models import Notepad
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.tables import api
from companion.tables.api import Place, Snapshot, render_for, viewer_of, with_table
from companion.tables.common import limits
from companion.tables.common.devices import device_of
from companion.tables.common.error_pages import problem
from companion.tables.models import Status

LONGEST = 4000
UNSURE = "unsure"
MARKS = {"trust": _("Trust"), UNSURE: _("Unsure"), "suspect": _("Suspect")}


# The form's token is bound to its seat and device, which does the work of Django's CSRF check.
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
@with_table
def notepad(request: HttpRequest, table: Snapshot) -> HttpResponse:
    device = device_of(request)
    seat = viewer_of(table, device, Place.PHONE).seat
    if seat is None:
        return problem(_("This device has no seat here, so it has no notepad."), 403)
    # Marks go by seat number, and the lobby can still change those.
    if table.status == Status.LOBBY:
        return problem(_("The notepad opens when the game begins."), 404)

    owner = table.seats[seat].id
    token = salted_hmac("companion.debrief.notes", f"{owner} {device}", algorithm="sha256")
    others = {str(number): name for number, name in enumerate(table.names) if number != seat}
    pad = Notepad.objects.filter(seat=owner).first() or Notepad()
    error = None
    if request.method == "POST":
        limits.spend_command(device)
        if not constant_time_compare(request.POST.get("token", ""), token.hexdigest()):
            return problem(_("That notepad belongs to another seat. Open yours again."), 409)
        pad.text = request.POST.get("text", pad.text).replace("\r\n", "\n").replace("\0", "")
        pad.marks = {n: request.POST.get(f"mark-{n}", pad.marks.get(n, UNSURE)) for n in others}
        error = _fault(pad)
        if error is None:
            Notepad.objects.update_or_create(
                seat_id=owner, defaults={"text": pad.text, "marks": pad.marks}
            )
            if table.seats[seat].has_pin:
                table = api.keep_seat_open(table.code, device, owner)
    context = {
        "code": table.code,
        "seat": seat,
        "token": token.hexdigest(),
        "text": pad.text,
        "longest": LONGEST,
        "marks": MARKS,
        "others": [(n, name, pad.marks.get(n, UNSURE)) for n, name in others.items()],
        "error": error,
        "saved": request.method == "POST" and error is None,
    }
    return render_for(request, table, seat, "debrief/notes.html", context, 422 if error else 200)


def _fault(pad: Notepad) -> Text | None:
    if len(pad.text) > LONGEST:
        return _("Notes can be at most %(most)s characters long. Shorten them.", most=LONGEST)
    if not MARKS.keys() >= set(pad.marks.values()):
        return _("Pick one of the three marks for each player.")
    return None
