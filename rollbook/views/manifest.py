from django.http import HttpRequest, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts.policies import public


@public
@require_safe
@cache_control(max_age=24 * 60 * 60)
def web_manifest(request: HttpRequest) -> JsonResponse:
    """Lets a phone add the site to its home screen. A view, as the icons' names carry a hash."""
    icons = [
        {"src": static(f"icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    manifest = {
        "name": "Rollbook",
        "start_url": reverse("home"),
        "display": "standalone",
        "background_color": "#f5efe2",
        "theme_color": "#4a1618",
        "icons": [icon | {"purpose": "any maskable"} for icon in icons],
    }
    return JsonResponse(manifest, content_type="application/manifest+json")
