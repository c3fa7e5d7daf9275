from django.apps import AppConfig


class RollbookConfig(AppConfig):
    name = "rollbook"

    def ready(self) -> None:
        from accounts.actions.owner import owner_created
        from rollbook.demo.actions import demo_claim

        owner_created.connect(demo_claim)
