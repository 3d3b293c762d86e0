"""All that the other apps may use of tables, beside `models` and `common`.

Tables know nothing of those apps, which hear from tables through the signals here.
"""

from companion.tables.actions.commands import keep_open as keep_seat_open
from companion.tables.actions.event_api import Opening, give_seat, reseat
from companion.tables.actions.event_api import amend as amend_hosting
from companion.tables.actions.event_api import delete_all as delete_tables
from companion.tables.actions.event_api import forget as forget_seats
from companion.tables.actions.event_api import lock as lock_tables
from companion.tables.actions.event_api import open_all as open_tables
from companion.tables.ops.restore_devices import add_devices, keeping_access
from companion.tables.ops.restore_devices import read as read_if_possible
from companion.tables.render.rendering import draw
from companion.tables.seats.loans import running as running_loan
from companion.tables.seats.screens import add as add_screen
from companion.tables.state.entries import load_entry
from companion.tables.state.event_state import ROUND_STOPPED, Hosting
from companion.tables.state.event_state import finished as game_finished
from companion.tables.state.event_state import if_readable as hosting_if_readable
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.unreadable_summary import outline as outline_of
from companion.tables.state.viewers import Place, place_named, viewer_of
from companion.tables.store.deleting import proposed as proposed_deletion
from companion.tables.store.heartbeat import catch_up as catch_up_with_outages
from companion.tables.store.heartbeat import follow_new_clock
from companion.tables.store.heartbeat import played as time_passed
from companion.tables.store.heartbeat import unnoticed as unnoticed_outage
from companion.tables.store.manual_result import RESULTS
from companion.tables.store.outages import Outage
from companion.tables.store.outages import noticed as outage_noticed
from companion.tables.web.code_throttle import View, with_code
from companion.tables.web.loan_views import ask_for_pin
from companion.tables.web.private_pages import render_for
from companion.tables.web.staff_rulings import rule as rule_on_proposal
from companion.tables.web.staff_rulings import waiting_at as proposals_at
from companion.tables.web.unsent import after_sign_in as unsent_after_sign_in
from companion.tables.web.unsent import keep as keep_unsent
from companion.tables.web.view_decorators import with_table

__all__ = [
    "RESULTS",
    "ROUND_STOPPED",
    "Hosting",
    "Opening",
    "Outage",
    "Place",
    "Snapshot",
    "View",
    "add_devices",
    "add_screen",
    "amend_hosting",
    "ask_for_pin",
    "catch_up_with_outages",
    "delete_tables",
    "draw",
    "follow_new_clock",
    "forget_seats",
    "game_finished",
    "give_seat",
    "hosting_if_readable",
    "keep_seat_open",
    "keep_unsent",
    "keeping_access",
    "load_entry",
    "lock_tables",
    "open_tables",
    "outage_noticed",
    "outline_of",
    "place_named",
    "proposals_at",
    "proposed_deletion",
    "read_if_possible",
    "render_for",
    "reseat",
    "rule_on_proposal",
    "running_loan",
    "time_passed",
    "unnoticed_outage",
    "unsent_after_sign_in",
    "viewer_of",
    "with_code",
    "with_table",
]
