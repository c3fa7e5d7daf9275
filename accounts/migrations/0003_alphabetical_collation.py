from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_spent_keys"),
    ]

    operations = [
        # Unicode's order for no language in particular, with runs of digits read as numbers.
        # It is there already if 0.1.0, which knew of no collation, restored over a later database.
        migrations.RunSQL(
            "CREATE COLLATION IF NOT EXISTS alphabetical "
            "(provider = icu, locale = 'und-u-kn-true')",
            "DROP COLLATION alphabetical",
        ),
    ]
