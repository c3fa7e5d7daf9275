from uuid import UUID

from django.urls import include, path

from campaigns.access.roles import require_gm
from campaigns.api.base.operations import operation
from campaigns.api.base.views import MemberView
from scenes.access.fights import SeenFight, get_fight
from scenes.access.initiative import initiative_of
from scenes.actions import fights as actions
from scenes.actions.initiative import initiative_set
from scenes.actions.turns import turn_back, turn_give, turn_next
from scenes.api.fight_shapes import (
    EntryChangeSerializer,
    FightSerializer,
    InitiativeChangeSerializer,
    InitiativeSerializer,
    JoiningEntrySerializer,
    NewFightSerializer,
    NextTurnSerializer,
    NumbersSerializer,
    TurnSerializer,
)
from scenes.fights.joining import Newcomer
from scenes.models import Initiative


class FightDetail(MemberView):
    @operation("fight_read", answer=FightSerializer)
    def get(self) -> SeenFight:
        """Read the fight, or get a 404 without one.

        Only a GM gets hidden entries. While one acts, everyone else gets the turn before.
        """
        return get_fight(self.viewer)

    @operation("fight_start", body=NewFightSerializer, answer=FightSerializer, status=201)
    def post(self) -> SeenFight:
        """Start a fight, with the highest initiative first. During another, this is a 409."""
        entries = [Newcomer(**each) for each in self.body["entries"]]
        actions.fight_start(actor=self.viewer, entries=entries, roll=self.body["roll"])
        self.viewer.campaign.refresh_from_db()
        return get_fight(self.viewer)

    @operation("fight_end")
    def delete(self) -> None:
        """End the fight. Its copies and bare names leave the campaign."""
        actions.fight_end(actor=self.viewer)


class NextTurn(MemberView):
    @operation("fight_next", body=NextTurnSerializer, answer=FightSerializer)
    def post(self) -> SeenFight:
        """End a turn, as a GM or as the entry's player. If it has already ended, this is a 409.

        Those who are down are skipped. If that is everyone, nothing changes.
        """
        return turn_next(actor=self.viewer, **self.body)


class EarlierTurn(MemberView):
    @operation("fight_back", body=TurnSerializer, answer=FightSerializer)
    def post(self) -> SeenFight:
        """Give the turn back to whoever had it last. If `from` has ended, this is a 409."""
        turn_back(actor=self.viewer, **self.body)
        return get_fight(self.viewer)


class InitiativeRoll(MemberView):
    @operation("fight_roll_initiative", answer=FightSerializer)
    def post(self) -> SeenFight:
        """Roll initiative for everyone in the fight.

        A round that has just begun starts again from the top. Otherwise the turn stays.
        """
        actions.initiative_roll(actor=self.viewer)
        return get_fight(self.viewer)


class InitiativeNumbers(MemberView):
    @operation("fight_set_initiative", body=NumbersSerializer, answer=FightSerializer)
    def post(self) -> SeenFight:
        """Give several entries their initiative at once, as from dice on the table (GM).

        A fight that had no numbers, and whose round has just begun, starts again from the top.
        """
        numbers = {each["entry"]: each["initiative"] for each in self.body["numbers"]}
        actions.entries_number(actor=self.viewer, numbers=numbers)
        return get_fight(self.viewer)


class EntryList(MemberView):
    @operation("fight_add_entry", body=JoiningEntrySerializer, answer=FightSerializer, status=201)
    def post(self) -> SeenFight:
        """Add an entry, placed by its initiative. Without one it comes last."""
        roll = self.body.pop("roll")
        actions.entries_add(actor=self.viewer, entries=[Newcomer(**self.body)], roll=roll)
        self.viewer.campaign.refresh_from_db()  # It may have gained a counter for health.
        return get_fight(self.viewer)


class EntryDetail(MemberView):
    @operation("fight_update_entry", body=EntryChangeSerializer, answer=FightSerializer)
    def patch(self, entry_id: UUID) -> SeenFight:
        """Give an entry a number, move it, hide it or reveal it. The turn stays where it is."""
        actions.entry_update(actor=self.viewer, entry_id=entry_id, changes=self.body)
        return get_fight(self.viewer)

    @operation("fight_remove_entry")
    def delete(self, entry_id: UUID) -> None:
        """Take an entry out of the fight. If it has the turn, that passes on."""
        actions.entry_remove(actor=self.viewer, entry_id=entry_id)


class EntryTurn(MemberView):
    @operation("fight_give_turn", answer=FightSerializer)
    def post(self, entry_id: UUID) -> SeenFight:
        """Let an entry act now. It moves ahead of the one that had the turn, which goes next."""
        turn_give(actor=self.viewer, entry_id=entry_id)
        return get_fight(self.viewer)


class InitiativeDetail(MemberView):
    @operation("initiative_read", answer=InitiativeSerializer)
    def get(self) -> Initiative:
        """Read how the campaign rolls initiative, as a GM."""
        require_gm(self.viewer)
        return initiative_of(self.viewer.campaign)

    @operation("initiative_update", body=InitiativeChangeSerializer, answer=InitiativeSerializer)
    def patch(self) -> Initiative:
        """Change how the campaign rolls initiative."""
        return initiative_set(actor=self.viewer, **self.body)


of_the_fight = [
    path("", FightDetail.as_view(), name="fight"),
    path("next/", NextTurn.as_view(), name="fight_next"),
    path("back/", EarlierTurn.as_view(), name="fight_back"),
    path("roll-initiative/", InitiativeRoll.as_view(), name="fight_roll"),
    path("set-initiative/", InitiativeNumbers.as_view(), name="fight_numbers"),
    path("entries/", EntryList.as_view(), name="fight_entries"),
    path("entries/<uuid:entry_id>/", EntryDetail.as_view(), name="fight_entry"),
    path("entries/<uuid:entry_id>/act/", EntryTurn.as_view(), name="fight_entry_act"),
]

urlpatterns = [
    path("fight/", include(of_the_fight)),
    path("initiative/", InitiativeDetail.as_view(), name="initiative"),
]
