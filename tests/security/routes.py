from dataclasses import dataclass, field

from django.urls import URLResolver, get_resolver, reverse

SAFE_METHODS = ("GET", "HEAD", "OPTIONS")


@dataclass(frozen=True)
class Route:
    name: str
    view: object
    parameters: tuple[str, ...]
    defaults: dict = field(default_factory=dict, compare=False)

    @property
    def api_class(self):
        return getattr(self.view, "cls", None)

    @property
    def policy(self):
        return getattr(self.view, "access_policy", getattr(self.api_class, "access_policy", None))

    @property
    def methods(self):
        if not self.api_class:
            return ["GET", "POST"]
        every = "GET", "POST", "PUT", "PATCH", "DELETE"
        return [method for method in every if hasattr(self.api_class, method.lower())]

    @property
    def is_in_a_campaign(self):
        return "campaign_id" in self.parameters

    def path(self, arguments):
        return reverse(self.name, kwargs={name: arguments[name] for name in self.parameters})


def walk(patterns, prefix="", parameters=()):
    for each in patterns:
        so_far = (*parameters, *each.pattern.regex.groupindex)
        if isinstance(each, URLResolver):
            namespace = f"{each.namespace}:" if each.namespace else ""
            yield from walk(each.url_patterns, prefix + namespace, so_far)
        else:
            yield Route(f"{prefix}{each.name}", each.callback, so_far, each.default_args)


ROUTES = list(walk(get_resolver().url_patterns))
NAMED = {route.name: route for route in ROUTES}
