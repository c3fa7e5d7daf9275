from django.apps import AppConfig

from campaigns.registries import load_registrations
from rollbook.moves import keep_released_names


class RollbookConfig(AppConfig):
    name = "rollbook"

    def import_models(self) -> None:
        super().import_models()
        keep_released_names()  # Before `ready`, as another app's models may use them.

    def ready(self) -> None:
        from accounts.actions.owner import owner_created
        from rollbook.demo.actions import demo_claim

        load_registrations()
        owner_created.connect(demo_claim)
