"""Settings come from the environment: see docs/reference.md."""

import os
from pathlib import Path

from jinja2 import ChainableUndefined
from tzlocal import get_localzone

from config import logs, services
from config.data import data_folder, secret_key

BASE_DIR = Path(__file__).resolve().parent.parent
# The wheel keeps templates and static files inside the package; a checkout has them at the top.
ASSETS_DIR = BASE_DIR / "companion" if (BASE_DIR / "companion/templates").is_dir() else BASE_DIR
DATA_DIR = data_folder()

SECRET_KEY = os.environ.get("OUTPOST_SECRET_KEY") or secret_key(DATA_DIR)
DEBUG = os.environ.get("OUTPOST_DEBUG") == "1"

# A laptop's address cannot be listed ahead. companion.tables.common.addresses checks the host.
ALLOWED_HOSTS = ["*"]
OUTPOST_HOSTS = os.environ.get("OUTPOST_HOSTS", "").lower().replace(",", " ").split()

INSTALLED_APPS = [
    "daphne",
    "servestatic",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "companion.tables",
    "companion.debrief",
    "companion.tournaments",
    "companion.clubs",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "companion.tables.web.middleware.static_files",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "companion.tables.web.health.answer",
    "companion.tables.web.middleware.guard",
    "companion.tables.common.devices.remember_device",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "companion.tables.common.error_pages.FullDisk",
    "companion.tables.common.error_pages.UnstorableText",
    "companion.tables.common.error_pages.OverALimit",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    # The last is synchronous only, so Django runs all of them in one trip to the request's thread.
    "companion.tables.store.presence.note_visits",
]
ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
CSRF_FAILURE_VIEW = "companion.tables.web.unsent.csrf_failure"
# Browsers ignore this header on plain HTTP, and log an error about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY: str | None = None
if os.environ.get("OUTPOST_HTTPS") == "1":
    SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin"
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^health/$"]
    SECURE_HSTS_SECONDS = 30 * 24 * 60 * 60
    # These two would bind every other site under the same name, which is not this app's to do.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

CACHES = {
    # The counts of companion.tables.common.limits: a few for each device in a hall.
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    },
}

TEMPLATES = [
    {
        # Every tap draws for seven screens, and Jinja takes a fifth of the time that Django's do.
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [ASSETS_DIR / "templates"],
        "OPTIONS": {
            "environment": "config.jinja2.environment",
            # As in Django's own templates, whatever is missing is empty and false.
            "undefined": ChainableUndefined,
            "keep_trailing_newline": True,
            # Keep them all, which also spares each include the upkeep of a bounded cache.
            "cache_size": -1,
        },
    }
]
STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
SERVESTATIC_USE_FINDERS = True

# Only organizers have accounts. A cookie belongs to a host, whatever its port, hence its own name.
SESSION_COOKIE_NAME = "outpost_organizer"
LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "events"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}"}
    for name in ("MinimumLengthValidator", "CommonPasswordValidator")
]

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ru", "Russian")]
LOCALE_PATHS = [BASE_DIR / "companion/locale"]
TIME_ZONE = "UTC"
# The players' own time, for files that hold no zone. It is read before Django sets TZ.
GIVEN_TZ = os.environ.get("TZ")
LOCAL_ZONE = get_localzone()

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES = {"default": services.database(os.environ.get("DATABASE_URL", ""), DATA_DIR)}

REDIS_URL = os.environ.get("REDIS_URL", "")
REDIS_PREFIX = services.redis_prefix(SECRET_KEY, DATABASES["default"]["NAME"])
CHANNEL_LAYERS = {"default": services.channel_layer(REDIS_URL, REDIS_PREFIX)}

LOGGING = logs.LOGGING
