"""What each demo holds besides its rolls. One test asks it all, since a demo is slow to make."""

from django.urls import reverse

from campaigns.access.notes import pages
from campaigns.secret_blocks import split_secrets
from tests.support.cast import account, client_of
from tests.support.html import soup, text
from wiki.models import Link


def assert_shows_a_world(gm):
    campaign, wiki = gm.campaign, list(pages(gm))
    assert 6 <= len(wiki) <= 10
    assert all(page.category and page.tags for page in wiki)
    assert campaign.pictures.count() == 2
    assert campaign.showings.get().session == campaign.live_session
    links = Link.objects.filter(campaign=campaign)
    assert links.filter(note__session__isnull=False).exists()
    assert links.filter(note=None).exists()
    assert len(dead_ends(client_of(gm), [*wiki, *campaign.sessions.all()])) == 1

    (handout,) = (page for page in wiki if page.readers)
    (for_gms,) = (page for page in wiki if page.for_gms)
    player = campaign.members.get(id=handout.readers[0])
    player.user = account(f"reader-{campaign.system}")
    player.save()
    client, theirs = client_of(player), list(pages(player))
    assert set(wiki) - set(theirs) == {for_gms}
    # To a player, a link to an NPC would be one more link to nothing.
    assert len(dead_ends(client, [*theirs, *campaign.sessions.exclude(started_at=None)])) == 1
    secrets = [(page, secret) for page in theirs for secret in split_secrets(page.body)[1]]
    assert secrets
    for page, secret in secrets:
        assert secret.strip()[-20:] not in text(client.get(page.get_absolute_url()))


def dead_ends(client, places):
    shown = (soup(client.get(place.get_absolute_url())) for place in places)
    return [link.text for page in shown for link in page.select(".wiki-link.missing")]


def assert_shows_belongings(gm):
    campaign = gm.campaign
    assert campaign.items.exclude(saved_test=None).exists()
    assert campaign.items.exclude(in_use_since=None).exists()
    assert campaign.stash_changes.exists()
    assert campaign.awards.count() >= 3
    for hero in campaign.characters.filter(is_npc=False):
        moved = hero.changes.exclude(counter="").values("counter").distinct()
        assert moved.count() >= 2


def assert_shows_dates(gm):
    poll = gm.campaign.polls.get(closed_at=None)
    assert poll.title in text(client_of(gm).get(reverse("campaign_home", args=[gm.campaign_id])))
    assert all(option.answers.count() >= 3 for option in poll.options.all())
    assert all(session.attended for session in gm.campaign.sessions.exclude(ended_at=None))
