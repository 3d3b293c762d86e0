"""Choosing a PIN, and checking one within the limit on wrong tries."""

import re
from datetime import timedelta
from math import ceil

from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.utils import timezone

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.engine.text import ngettext_noop as ngettext
from companion.tables.models import Loan, Seat

TRIES = 5
BARRED_FOR = timedelta(minutes=5)
# No cost could protect a few digits from whoever has the database, and the hash is worked out
# under the table's lock. It is the limit on tries that protects a PIN.
_ITERATIONS = 10_000


def hash_of(pin: str, again: str) -> str:
    if not re.fullmatch("[0-9]{4,8}", pin):
        raise Refusal(_("A PIN is 4 to 8 digits."))
    if again != pin:
        raise Refusal(_("The two PINs differ. Type the same one twice."))
    hasher = PBKDF2PasswordHasher()
    return hasher.encode(pin, hasher.salt(), _ITERATIONS)


def check(lock: Loan | Seat, typed: str) -> Refusal | None:
    """None for the right PIN. The caller holds the device's row, and commits a wrong try too."""
    now, refusal = timezone.now(), None
    if lock.barred_until and lock.barred_until > now:
        return _barred(lock.barred_until - now)
    if PBKDF2PasswordHasher().verify(typed, lock.pin):
        lock.wrong_pins = 0
    elif lock.wrong_pins + 1 < TRIES:
        lock.wrong_pins += 1
        refusal = Refusal(
            ngettext(
                "Wrong PIN. %(count)s try is left.",
                "Wrong PIN. %(count)s tries are left.",
                TRIES - lock.wrong_pins,
            )
        )
    else:
        lock.barred_until, lock.wrong_pins, refusal = now + BARRED_FOR, 0, _barred(BARRED_FOR)
    # A rematch copies a PIN to another table, which must not give five more tries.
    for model in (Loan, Seat):
        model.objects.filter(device=lock.device_id, pin=lock.pin).update(
            wrong_pins=lock.wrong_pins, barred_until=lock.barred_until
        )
    return refusal


def _barred(left: timedelta) -> Refusal:
    return Refusal(
        ngettext(
            "Too many wrong PINs. Wait %(count)s minute, or ask the table for your seat.",
            "Too many wrong PINs. Wait %(count)s minutes, or ask the table for your seat.",
            ceil(left / timedelta(minutes=1)),
        )
    )
