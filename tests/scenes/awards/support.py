from campaigns.models import Character


def held(game, key):
    """By name, for those who have any."""
    characters = Character.objects.filter(campaign=game.campaign)
    return {each.name: each.counters[key] for each in characters if each.counters.get(key)}


def logged(game):
    return list(game.campaign.lines.order_by("created_at").values_list("text", flat=True))
