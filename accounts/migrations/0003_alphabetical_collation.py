from django.contrib.postgres.operations import CreateCollation
from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_spent_keys"),
    ]

    operations = [
        # Unicode's order for no language in particular, with runs of digits read as numbers.
        CreateCollation("alphabetical", provider="icu", locale="und-u-kn-true"),
    ]
