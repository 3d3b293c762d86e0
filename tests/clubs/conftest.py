from tests.tables.conftest import later  # noqa: F401
from tests.tournaments.conftest import _quick_passwords  # noqa: F401
