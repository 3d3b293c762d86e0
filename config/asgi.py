"""HTTP, a table's socket and an event's."""

import os
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application
from django.urls import re_path

from config.headers import refuse_unreadable
from config.queues import queued

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
http = queued(get_asgi_application())

# These need the models loaded.
from companion.tables.web.consumers import TableConsumer  # noqa: E402
from companion.tournaments.consumers import EventConsumer  # noqa: E402

table: Any = TableConsumer.as_asgi()
event: Any = EventConsumer.as_asgi()
sockets: list[Any] = [
    re_path(r"^e/(?P<event>[^/]+)/live/$", event),
    re_path(r"^t/(?P<code>[^/]+)/live/$", table),
    # With no code the consumer refuses the handshake, where the router would raise.
    re_path(r"", table),
]
application = refuse_unreadable(ProtocolTypeRouter({"http": http, "websocket": URLRouter(sockets)}))
