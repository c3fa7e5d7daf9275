"""Handwritten SQL must store and read exactly what the ORM would."""

from django.forms import model_to_dict

from campaigns.access.members import get_viewer
from campaigns.models import Campaign, Member
from rolls.access.rolls import get_roll
from rolls.models import Roll, Side
from tests.support.rolling import roll, side

AWKWARD = "a \"quoted\" \\ 100%s {brace}, 'null' 🎲"


def values(instance):
    return model_to_dict(instance) | {"id": instance.id}


def test_a_roll_is_stored_and_read_as_it_was_made(cast):
    made = roll(cast.gm, side(cast.vex, (AWKWARD, -2)), side("null", 3), label=AWKWARD)
    read = get_roll(cast.gm, made.id)
    assert read.label == AWKWARD
    assert values(made) == values(read) == values(Roll.objects.get())
    by_the_orm = [values(each) for each in Side.objects.order_by("position")]
    assert [values(each) for each in made.side_list] == by_the_orm
    assert [values(each) for each in read.side_list] == by_the_orm


def test_the_viewer_comes_with_their_campaign(cast, django_assert_num_queries):
    with django_assert_num_queries(1):
        viewer = get_viewer(cast.player.user, cast.campaign.id)
        campaign = viewer.campaign
    assert values(viewer) == values(Member.objects.get(id=cast.player.id))
    assert values(campaign) == values(Campaign.objects.get())
