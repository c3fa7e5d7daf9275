from rest_framework import serializers

from campaigns.api.base.serializers import Input, Shape
from campaigns.spreadsheets.encodings import CODE_PAGES, WESTERN
from campaigns.spreadsheets.grids import MOST_ROWS
from campaigns.spreadsheets.new_columns import COUNTER, MOST_OFFERED
from campaigns.systems.sheets import SKILL

CHOICE_HELP = "`add`, `skip`, or the id of what the row updates."


class DownloadQuery(Input):
    empty = serializers.BooleanField(default=False, help_text="Only the headings, as a template.")


class SpreadsheetQuery(Input):
    code_page = serializers.ChoiceField(
        list(CODE_PAGES), default=WESTERN, help_text="For a CSV that is not Unicode."
    )


class SpreadsheetCellSerializer(Shape):
    new = serializers.CharField()
    old = serializers.CharField(allow_null=True, help_text="What it replaces, if it differs.")


class SpreadsheetOptionSerializer(Shape):
    choice = serializers.CharField(help_text=CHOICE_HELP)
    label = serializers.CharField()


class SpreadsheetRowSerializer(Shape):
    row = serializers.IntegerField(help_text="Its number in the file.")
    place = serializers.CharField(help_text="`Row 3`, or `Column C` if the headings run down.")
    name = SpreadsheetCellSerializer()
    choice = serializers.CharField(
        allow_null=True, help_text=f"{CHOICE_HELP} Null if you must choose between namesakes."
    )
    options = SpreadsheetOptionSerializer(many=True)
    remark = serializers.CharField()
    cells = SpreadsheetCellSerializer(
        many=True, help_text="One for each heading, in the first 200 rows or fewer."
    )


class SpreadsheetColumnSerializer(Shape):
    column = serializers.IntegerField(help_text="Its place in the file, from 0.")
    title = serializers.CharField()
    cells = serializers.ListField(child=serializers.CharField(), help_text="The first few.")
    can_be = serializers.ListField(child=serializers.CharField(), help_text="For `add_as`.")


class SpreadsheetPreviewSerializer(Shape):
    previewed = serializers.CharField(help_text="The file’s cells, signed. Send it back as it is.")
    seen = serializers.CharField(help_text="Stands for the values that these rows may replace.")
    headings = serializers.ListField(child=serializers.CharField(), help_text="Besides the name.")
    rows = SpreadsheetRowSerializer(many=True)
    unknown_columns = SpreadsheetColumnSerializer(
        many=True, help_text="Those that a GM may add to the campaign. Otherwise they are left out."
    )
    left_out = serializers.ListField(child=serializers.CharField(), help_text="All else that is.")


class SpreadsheetChoiceSerializer(Input):
    row = serializers.IntegerField()
    choice = serializers.CharField(help_text=CHOICE_HELP)


class SpreadsheetChoicesSerializer(Input):
    previewed = serializers.CharField(help_text="From the preview.")
    choices = serializers.ListField(
        child=SpreadsheetChoiceSerializer(),
        max_length=MOST_ROWS,
        required=False,
        help_text="A row that is left out here keeps the choice of the first preview.",
    )
    as_new = serializers.BooleanField(
        default=False, help_text="Add every row that is not skipped, even if its name is taken."
    )


class SpreadsheetImportSerializer(SpreadsheetChoicesSerializer):
    seen = serializers.CharField(
        help_text="From the preview. If those values have changed since, the answer is a 409."
    )


class NewColumnSerializer(Input):
    column = serializers.IntegerField(help_text="From the preview’s `unknown_columns`.")
    add_as = serializers.ChoiceField([COUNTER, SKILL])
    uses = serializers.ListField(
        child=serializers.CharField(),
        required=False,
        help_text="For a skill: the keys of the traits that it is usually rolled with.",
    )


class CharactersImportSerializer(SpreadsheetImportSerializer):
    columns = serializers.ListField(
        child=NewColumnSerializer(), max_length=MOST_OFFERED, required=False
    )


class SpreadsheetImportedSerializer(Shape):
    imported = serializers.IntegerField(help_text="How many rows were not skipped.")
