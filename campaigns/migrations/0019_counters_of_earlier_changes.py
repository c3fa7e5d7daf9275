from django.apps.registry import Apps
from django.db import migrations

from campaigns.sheets.counters import counter_labelled


def name_their_counters(apps: Apps, schema_editor: object) -> None:
    changes = apps.get_model("campaigns", "CharacterChange").objects.filter(is_luck=False)
    for campaign in apps.get_model("campaigns", "Campaign").objects.exclude(counters=[]).iterator():
        own = changes.filter(character__campaign=campaign)
        for label in own.values_list("label", flat=True).distinct():
            if key := counter_labelled(label, campaign.counters, campaign.lists):
                own.filter(label=label).update(counter=key)


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0018_fill_notes")]

    operations = [migrations.RunPython(name_their_counters, migrations.RunPython.noop)]
