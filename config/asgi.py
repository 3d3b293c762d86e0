"""HTTP and the table's socket."""

import os
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application
from django.urls import re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
http = get_asgi_application()

from companion.tables.consumers import TableConsumer  # noqa: E402  (it needs the models loaded)

consumer: Any = TableConsumer.as_asgi()
sockets: list[Any] = [
    re_path(r"^t/(?P<code>[^/]+)/live/$", consumer),
    # With no code the consumer refuses the handshake, where the router would raise.
    re_path(r"", consumer),
]
application = ProtocolTypeRouter({"http": http, "websocket": URLRouter(sockets)})
