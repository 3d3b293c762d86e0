"""A name under .local for this laptop. A cookie belongs to a name, so its seats outlive a move."""

import logging
from collections.abc import Sequence
from typing import TYPE_CHECKING

from django.utils.crypto import salted_hmac

from companion.tables.common import addresses

if TYPE_CHECKING:
    from zeroconf import Zeroconf

logger = logging.getLogger(__name__)

_SERVICE = "_http._tcp.local."


def name() -> str:
    """Made from the secret key, so that it stays the same and two laptops in a room differ."""
    return f"outpost-{salted_hmac('local name', '', algorithm='sha256').hexdigest()[:4]}.local"


class Announcer:
    def __init__(self, port: int) -> None:
        self._port = port
        self._host: str | None = None
        self._responder: Zeroconf | None = None

    def follow(self, hosts: Sequence[str]) -> None:
        """Only the first is announced, and never loopback.

        Every responder hears every network's questions, so a bridge's would answer a phone too.
        """
        host = next((each for each in hosts if not addresses.only_this_machine(each)), None)
        if host == self._host:
            return
        if self._responder:
            self._responder.close()
        self._host, self._responder = host, self._announce(host) if host else None
        addresses.note_name(name() if self._responder else None)

    def _announce(self, host: str) -> "Zeroconf | None":
        # It takes megabytes, which a server on loopback can spare.
        import zeroconf

        responder = None
        try:
            service = zeroconf.ServiceInfo(
                _SERVICE,
                f"{name().removesuffix('.local')}.{_SERVICE}",
                self._port,
                server=f"{name()}.",
                parsed_addresses=[host],
            )
            responder = zeroconf.Zeroconf(interfaces=[host], use_asyncio=False)
            # Without a probe, which the record of this server's last run would fail.
            responder.register_service(service, cooperating_responders=True)
        except (OSError, RuntimeError, ValueError, zeroconf.Error):
            logger.warning("The name %s could not be announced on %s.", name(), host)
            if responder:
                responder.close()
            return None
        return responder
