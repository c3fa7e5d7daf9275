from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F

from campaigns.secret_blocks import open_text
from campaigns.text import fold
from campaigns.text_index import pieces_of


def fill_notes(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    notes = apps.get_model("campaigns", "Note").objects
    notes.filter(session=None, character=None, revision=1).update(author=F("updated_by"))
    for key, title, body in notes.values_list("id", "title", "body").iterator(100):
        whole, opened = (fold("\n".join(filter(None, [title, t]))) for t in (body, open_text(body)))
        notes.filter(id=key).update(
            search_text=whole, open_search_text=opened, search_pieces=pieces_of(whole)
        )
    # The checks of the new keys would otherwise wait, and stop a later change to the table.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0017_pages_journal_and_polls")]

    operations = [migrations.RunPython(fill_notes, migrations.RunPython.noop)]
