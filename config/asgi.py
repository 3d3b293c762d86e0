"""HTTP, a table's socket and an event's."""

import os
from typing import Any

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import re_path

from config.handler import OneTripHandler
from config.headers import refuse_unreadable

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)
http = OneTripHandler()

from companion.tables.ops.tuning import tune_interpreter  # noqa: E402
from companion.tables.web.consumers import TableConsumer  # noqa: E402  (it needs the models loaded)
from companion.tournaments.bell import BellConsumer  # noqa: E402

consumer: Any = TableConsumer.as_asgi()
bell: Any = BellConsumer.as_asgi()
sockets: list[Any] = [
    re_path(r"^e/(?P<event>[^/]+)/live/$", bell),
    re_path(r"^t/(?P<code>[^/]+)/live/$", consumer),
    # With no code the consumer refuses the handshake, where the router would raise.
    re_path(r"", consumer),
]
application = refuse_unreadable(ProtocolTypeRouter({"http": http, "websocket": URLRouter(sockets)}))
tune_interpreter()
