from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Case, Exists, OuterRef, Subquery, When


def find_players(apps: Apps, schema_editor: object) -> None:
    """A side's roll says who played it. Without one, only the character's present player is known."""
    sides = apps.get_model("rolls", "RequestSide").objects.exclude(character=None)
    rolled = apps.get_model("rolls", "Side").objects.filter(
        roll__request=OuterRef("request"), character=OuterRef("character")
    )
    character = apps.get_model("campaigns", "Character").objects.filter(id=OuterRef("character"))
    sides.exclude(confirmed_by=None, request__cancelled=False).update(
        played_by=Case(
            When(Exists(rolled), then=Subquery(rolled.values("player")[:1])),
            default=Subquery(character.values("player")),
        )
    )


class Migration(migrations.Migration):
    dependencies = [
        ("rolls", "0006_request_side_played_by"),
    ]

    operations = [
        migrations.RunPython(find_players, migrations.RunPython.noop),
    ]
