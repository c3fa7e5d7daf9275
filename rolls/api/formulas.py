from uuid import UUID

from rest_framework import serializers

from campaigns import limits
from campaigns.access.characters import get_character
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, PageQuery, list_of
from campaigns.api.base.serializers import Input, Shape
from campaigns.api.base.views import MemberView
from rolls.access.formulas import get_formula, recent_formulas, visible_formulas
from rolls.actions.formulas import formula_remove, formula_save
from rolls.api.free_dice import NotationInput
from rolls.models import Formula


class FormulaSerializer(Shape):
    id = serializers.UUIDField()
    name = serializers.CharField()
    notation = serializers.CharField(source="dice")
    character = serializers.UUIDField(
        source="character_id", allow_null=True, help_text="Null for one of your own."
    )


class NewFormulaSerializer(NotationInput):
    name = serializers.CharField(max_length=limits.NAME_LENGTH)


class RecentFormulaSerializer(Shape):
    notation = serializers.CharField()


class FormulaQuery(PageQuery):
    character = serializers.UUIDField(required=False, help_text="Only this character’s.")


class RecentFormulaQuery(Input):
    character = serializers.UUIDField(
        required=False, help_text="Without one, those that you rolled as nobody."
    )


class FormulaList(MemberView):
    @operation("formulas_list", query=FormulaQuery, answer=list_of(FormulaSerializer))
    def get(self) -> Page:
        """List your saved formulas, and those of the characters that you roll for."""
        formulas = visible_formulas(self.viewer)
        if character_id := self.query.get("character"):
            formulas = formulas.filter(character=get_character(self.viewer, character_id))
        return self.page(formulas)

    @operation("formulas_save", body=NewFormulaSerializer, answer=FormulaSerializer, status=201)
    def post(self) -> Formula:
        """Save a formula for a character, or for yourself.

        It replaces a formula of theirs that has the same name.
        """
        return formula_save(actor=self.viewer, **self.body)


class RecentFormulas(MemberView):
    @operation(
        "formulas_list_recent", query=RecentFormulaQuery, answer=list_of(RecentFormulaSerializer)
    )
    def get(self) -> Page:
        """List the formulas of the latest free rolls that you see in full, each once."""
        if character_id := self.query.get("character"):
            get_character(self.viewer, character_id)
        return Page([{"notation": text} for text in recent_formulas(self.viewer, character_id)])


class FormulaDetail(MemberView):
    @operation("formulas_read", answer=FormulaSerializer)
    def get(self, formula_id: UUID) -> Formula:
        """Read a saved formula."""
        return get_formula(self.viewer, formula_id)

    @operation("formulas_remove")
    def delete(self, formula_id: UUID) -> None:
        """Remove a saved formula."""
        formula_remove(actor=self.viewer, formula_id=formula_id)
