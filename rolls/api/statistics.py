from rest_framework import serializers

from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, list_of
from campaigns.api.base.serializers import Input, Shape
from campaigns.api.base.views import MemberView
from engine.dice import FATE
from rolls.statistics.fairness import Verdict, dice_in
from rolls.statistics.report import Report, report_on
from rolls.statistics.scope import get_scope
from rolls.statistics.tallies import Fortune


class ScopeQuery(Input):
    session = serializers.UUIDField(required=False)
    character = serializers.UUIDField(required=False)
    skill = serializers.CharField(required=False, help_text="Its key.")


class ReportQuery(ScopeQuery):
    sessions_before = serializers.IntegerField(
        min_value=1, required=False, help_text="Start `by_session` below this number."
    )


class TallySerializer(Shape):
    tests = serializers.IntegerField()
    successes = serializers.IntegerField(help_text="As the dice fell, before Luck and rulings.")
    expected = serializers.FloatField(help_text="The successes that the odds led one to expect.")
    standard_deviation = serializers.FloatField(source="spread")
    fortune = serializers.CharField(help_text=f"By successes. One of: {', '.join(Fortune)}.")
    rank = serializers.FloatField(
        help_text="The chance of a worse outcome plus half its own, on average. 0.5 is ordinary."
    )
    rank_standard_deviation = serializers.FloatField(source="rank_spread")
    luck = serializers.CharField(help_text="By rank, with the same values as `fortune`.")
    without_odds = serializers.IntegerField(
        help_text="Further tests, which count in none of these figures as they have no odds."
    )
    put_off = serializers.IntegerField(
        help_text="Further tests, whose odds there was no time to work out. Ask again for more."
    )


class NamedTallySerializer(Shape):
    key = serializers.CharField(help_text="A session’s or a character’s id, or a skill’s key.")
    name = serializers.CharField()
    tally = TallySerializer()


class OutcomeCountSerializer(Shape):
    outcome = serializers.CharField(source="outcome.key")
    count = serializers.IntegerField()
    expected = serializers.FloatField()


class DistributionSerializer(Shape):
    test = serializers.CharField(help_text="Its key in a rulebook, and otherwise empty.")
    free = serializers.BooleanField(help_text="Whether these are free dice against a target.")
    opposed = serializers.BooleanField()
    tests = serializers.IntegerField()
    outcomes = OutcomeCountSerializer(many=True)


class ContenderSerializer(Shape):
    name = serializers.CharField()
    character = serializers.UUIDField(source="character_id", allow_null=True)


class RivalrySerializer(Shape):
    first = ContenderSerializer()
    second = ContenderSerializer()
    contests = serializers.IntegerField()
    won = serializers.IntegerField(help_text="By the first.")
    drawn = serializers.IntegerField()
    lost = serializers.IntegerField()


class FiguresSerializer(Shape):
    tally = TallySerializer()
    distributions = DistributionSerializer(
        many=True, help_text="One for each set of outcomes that a test can end in."
    )
    by_session = NamedTallySerializer(source="by_session.sessions", many=True)
    next_sessions_before = serializers.IntegerField(source="by_session.earlier", allow_null=True)
    by_character = NamedTallySerializer(many=True, help_text="Unless you chose one.")
    by_skill = NamedTallySerializer(many=True, help_text="If you chose a character and no skill.")


class StatisticsSerializer(FiguresSerializer):
    opposing = TallySerializer(
        help_text="With a character or a skill: the contests in which it was the second side."
    )
    rivalries = RivalrySerializer(many=True)
    own = FiguresSerializer(
        help_text="As on the Luck page: the character’s sides, or else the table’s, each from its "
        "own point of view. The figures outside it are of every acting side, NPCs included."
    )


class DieStatisticsSerializer(Shape):
    die = serializers.CharField(source="name", help_text="Such as `d6`, or `dF` for Fate dice.")
    faces = serializers.IntegerField(help_text=f"For Fate dice it is {FATE}, as they are not d3s.")
    typed = serializers.BooleanField()
    counts = serializers.ListField(
        child=serializers.IntegerField(),
        help_text="For each face, from 1 up, or for Fate dice from −1.",
    )
    throws = serializers.IntegerField()
    throws_needed = serializers.IntegerField(help_text="For a verdict.")
    p_value = serializers.FloatField(allow_null=True, help_text="From a chi-square test.")
    verdict = serializers.CharField(help_text=f"One of: {', '.join(Verdict)}.")


class Statistics(MemberView):
    @operation("statistics_read", query=ReportQuery, answer=StatisticsSerializer)
    def get(self) -> Report:
        """Compare the outcomes with their odds, in the rolls that you see in full."""
        before = self.query.pop("sessions_before", None)
        return report_on(self.viewer, get_scope(self.viewer, **self.query), before=before)


class DiceStatistics(MemberView):
    @operation("statistics_list_dice", query=ScopeQuery, answer=list_of(DieStatisticsSerializer))
    def get(self) -> Page:
        """Count the faces of each kind of die, and test whether it is fair."""
        return Page(dice_in(self.viewer, get_scope(self.viewer, **self.query)))
