from django.apps.registry import Apps
from django.db import migrations

TEXTS = {
    "cool_success": "The price is 20% better, and they add a gift.",
    "success": "The price is 20% better.",
    "fade": "The price is 20% better, but their attitude drops.",
    "glitch": "The price is 20% worse, and their attitude drops.",
}
PRICE = {
    "label": "Price",
    "better": {"cool_success": 20, "success": 20, "fade": 20, "glitch": -20},
    "gift": "cool_success",
}


def give_haggle_its_price(apps: Apps, schema_editor: object) -> None:
    """Only where it still has the words that it started with, since those promise the 20%."""
    tricks = apps.get_model("campaigns", "SavedTest").objects.filter(campaign__system="2d10")
    for trick in tricks.filter(chart__texts=TEXTS).iterator():
        trick.chart["price"] = PRICE
        trick.save(update_fields=["chart"])


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0013_signatures")]

    operations = [migrations.RunPython(give_haggle_its_price, migrations.RunPython.noop)]
