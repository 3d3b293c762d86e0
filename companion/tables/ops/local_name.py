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
        self._hosts: list[str] = []
        self._responders: list[Zeroconf] = []

    def follow(self, hosts: Sequence[str]) -> None:
        """Each network is told only the address that it can reach. Loopback is told nothing."""
        hosts = [host for host in hosts if not addresses.only_this_machine(host)]
        if hosts == self._hosts:
            return
        self.close()
        self._hosts = hosts
        self._responders = list(filter(None, map(self._announce, hosts)))
        addresses.note_name(name() if self._responders else None)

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

    def close(self) -> None:
        addresses.note_name(None)
        while self._responders:
            self._responders.pop().close()
