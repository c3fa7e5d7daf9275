"""Django's settings. Importing them never starts a database or writes a file."""

from datetime import timedelta

import django_stubs_ext
import environ
from csp.constants import NONE, SELF

from rollbook import environment
from rollbook.api import settings as api_settings
from rollbook.database.address import database_url, django_database
from rollbook.folders import DataFolder

django_stubs_ext.monkeypatch()

env = environ.Env()
data = DataFolder.from_environment()
url = environment.public_url()
email_server = environment.email_server()

ROLLBOOK_URL = url.geturl()
# Where `rollbook serve` notes the address that others can open.
ROLLBOOK_ADDRESS_FILE = data.path / "address"
ROLLBOOK_ROLLS_PER_MINUTE = environment.whole_number("ROLLBOOK_ROLLS_PER_MINUTE", default=120)
ROLLBOOK_POSTS_PER_MINUTE = environment.whole_number("ROLLBOOK_POSTS_PER_MINUTE", default=60)
ROLLBOOK_IMPORT_MEGABYTES = environment.whole_number("ROLLBOOK_IMPORT_MEGABYTES", default=4096)
ROLLBOOK_PICTURES_MEGABYTES = environment.whole_number("ROLLBOOK_PICTURES_MEGABYTES", default=1024)
ROLLBOOK_TRUSTED_PROXIES = environment.trusted_proxies()
# Where every post goes. An empty value turns posting off.
ROLLBOOK_DISCORD_API = env.str("ROLLBOOK_DISCORD_API", "https://discord.com/api/v10").rstrip("/")
# The application whose commands this site answers. Without one there are none.
ROLLBOOK_DISCORD_APPLICATION_ID, ROLLBOOK_DISCORD_PUBLIC_KEY = environment.discord_application()
ROLLBOOK_DISCORD_CLIENT_SECRET = env.str("ROLLBOOK_DISCORD_CLIENT_SECRET", "").strip()
# Without a public address, a link in an email would follow whatever host name a stranger sent.
ROLLBOOK_SENDS_EMAIL = bool(ROLLBOOK_URL and email_server)

DEBUG = False
SECRET_KEY = env.str("ROLLBOOK_SECRET_KEY", default="") or data.read("secret-key")

DATABASES = {"default": django_database(database_url())}
DATABASES["default"]["CONN_HEALTH_CHECKS"] = True
# Left to itself the pool retries at ever longer intervals, and misses the database's return.
DATABASES["default"]["OPTIONS"]["pool"] = {
    "min_size": 1,
    "max_size": 14,  # The turns in `accounts.queues`, with some over for streams and jobs.
    "timeout": 3,
    "reconnect_timeout": 2,
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "rollbook",
    "bridges",
    "scenes",
    "wiki",
    "rolls",
    "campaigns",
    "accounts",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.postgres",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
    "corsheaders",
    "csp",
    "django_filters",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "pgtrigger",
    "rest_framework",
    "template_partials",
]

# The innermost is synchronous, so Django runs all but the first two in one visit to one thread.
MIDDLEWARE = [
    "django_htmx.middleware.HtmxMiddleware",  # First, because any error page asks it.
    "servestatic.middleware.ServeStaticMiddleware",
    "corsheaders.middleware.CorsMiddleware",  # Above all that can refuse a request.
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "wiki.sharing.visitors.VisitorMiddleware",
    "rollbook.cookies.OwnCookiesMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "rollbook.middleware.UnavailableMiddleware",
    "rollbook.middleware.RefusalMiddleware",
    "accounts.lapsed.LoginRequiredMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
    "accounts.devices.KnownDeviceMiddleware",
    "accounts.middleware.TimeZoneMiddleware",
]

ROOT_URLCONF = "rollbook.urls"
CSRF_FAILURE_VIEW = "rollbook.views.errors.csrf_failure"
DATA_UPLOAD_MAX_MEMORY_SIZE = 8 * 2**20  # A spreadsheet's preview posts its cells back.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000  # A long sheet, or a form with a row for each member.

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "campaigns.notices.counting.unread",
            ],
            "builtins": [
                "template_partials.templatetags.partials",
                "rollbook.templatetags.commands",
                "rollbook.templatetags.forms",
                "rollbook.templatetags.icons",
            ],
        },
    }
]
FORM_RENDERER = "rollbook.rendering.FormRenderer"

AUTH_USER_MODEL = "accounts.User"
LOGIN_URL = "sign_in"
LOGIN_REDIRECT_URL = "home"
LOGOUT_REDIRECT_URL = "sign_in"
SESSION_COOKIE_AGE = 180 * 24 * 60 * 60  # Groups may go weeks between evenings.
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
]

# Locking the pair means that a stranger's guesses never shut a player out. The address is
# REMOTE_ADDR, which uvicorn takes from X-Forwarded-For only for ROLLBOOK_TRUSTED_PROXIES.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "rollbook.lockout.attempted_name"
AXES_CLIENT_IP_CALLABLE = "rollbook.lockout.attempting_address"
AXES_HANDLER = "rollbook.lockout.Handler"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_ENABLE_RETRY_AFTER_HEADER = True
AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_TEMPLATE = "accounts/locked_out.html"

ALLOWED_HOSTS = ["*"]
if url.hostname:
    public_host = f"[{url.hostname}]" if ":" in url.hostname else url.hostname
    ALLOWED_HOSTS = [public_host, "localhost", "127.0.0.1", "[::1]"]
    CSRF_TRUSTED_ORIGINS = [ROLLBOOK_URL]
    DEFAULT_FROM_EMAIL = env.str("ROLLBOOK_EMAIL_FROM", default=f"rollbook@{public_host}")
if url.scheme == "https":
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = url.netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # HSTS for subdomains, and preloading, would bind the host's other sites too.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

# Pages from these origins may call the API with a token. Cookies are never allowed.
CORS_ALLOWED_ORIGINS = environment.api_origins()
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_HEADERS = ["Authorization", "Content-Type", "Idempotency-Key", "Last-Event-ID"]
CORS_EXPOSE_HEADERS = ["Content-Disposition", "Retry-After", "WWW-Authenticate"]
CORS_ALLOW_PRIVATE_NETWORK = True  # Or a browser may keep them from a site on a home network.

EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
EMAIL_TIMEOUT = 10
if ROLLBOOK_SENDS_EMAIL:
    vars().update(email_server)

REST_FRAMEWORK = api_settings.REST_FRAMEWORK
SPECTACULAR_SETTINGS = api_settings.SPECTACULAR_SETTINGS

LANGUAGE_CODE = "en-gb"
TIME_ZONE = "UTC"
USE_I18N = False

STATIC_URL = "/static/"
STATIC_ROOT = data.static
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "rollbook.serving.static.Storage"},
}
SERVESTATIC_MAX_AGE = 0  # For names without a hash; those with one are kept for good.

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "filters": {"without_secrets": {"()": "wiki.sharing.visitors.WithoutSecrets"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.request": {"filters": ["without_secrets"]},
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        "psycopg.pool": {"level": "ERROR"},
    },
}
