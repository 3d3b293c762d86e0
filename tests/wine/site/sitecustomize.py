"""Every Python under Wine runs this first. It makes up for what Wine 8 lacks and Windows has."""

import os
import sys
import webbrowser
from pathlib import Path
from unittest.mock import MagicMock

# These need bcryptprimitives.dll. Twisted and Autobahn import them for TLS and WAMP, and the app
# uses neither. One module of Autobahn's cannot do without them, so it gets a stand-in.
sys.modules["cryptography"] = sys.modules["OpenSSL"] = sys.modules["cbor2"] = None
sys.modules["autobahn.wamp.auth"] = MagicMock()

# Wine resolves a share to the folder behind it on drive Z. Windows leaves it a share.
realpath = os.path.realpath
os.path.realpath = lambda path, **options: (
    os.fspath(path) if os.fspath(path).startswith("\\\\") else realpath(path, **options)
)

# The address is noted in the data folder, and no browser starts.
webbrowser.open = lambda address: Path(os.environ["OUTPOST_DATA_DIR"], "opened").write_text(address)
