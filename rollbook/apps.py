from django.apps import AppConfig

from accounts.registries import load_registrations
from rollbook.moves import keep_released_names

keep_released_names()  # Before any app's models are imported, since those may use them.


class RollbookConfig(AppConfig):
    name = "rollbook"

    def ready(self) -> None:
        from accounts.actions.owner import owner_created
        from rollbook.demo.actions import demo_claim

        load_registrations()
        owner_created.connect(demo_claim)
