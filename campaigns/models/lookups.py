from functools import cache

from django.apps import apps
from django.db.models import Model

from campaigns.models import Campaign


def campaign_lookups() -> dict[type[Model], str]:
    """Every model that leads to a campaign, with its lookup to it. Parents come first."""
    return _lookups_of(*apps.get_models(include_auto_created=True)).copy()


@cache
def _lookups_of(*models: type[Model]) -> dict[type[Model], str]:
    lookups: dict[type[Model], str] = {Campaign: "id"}
    while links := [
        (field.null, f"{field.name}__{lookups[parent]}", model)
        for model in models
        if model not in lookups
        for field in model._meta.local_fields
        for parent in lookups
        if field.related_model is parent
    ]:
        # A link that may be null would miss rows, so it is the last resort.
        _, lookup, model = min(links, key=lambda link: (link[0], link[1].count("__")))
        lookups[model] = lookup
    return lookups
