"""The shipped settings, kept away from real games."""

import atexit
import os
import shutil
import tempfile

_scratch = tempfile.mkdtemp(prefix="outpost-tests-")
atexit.register(shutil.rmtree, _scratch, ignore_errors=True)
_database = os.environ.get("OUTPOST_TEST_DATABASE_URL", "")
os.environ.update(OUTPOST_DATA_DIR=_scratch, DATABASE_URL=_database, REDIS_URL="", TZ="UTC")

from config.settings import *  # noqa: E402, F403
