from rest_framework import serializers

from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, list_of
from campaigns.api.base.serializers import Shape
from campaigns.api.base.views import TokenView
from campaigns.systems.games import game_keys, game_named


class GameSerializer(Shape):
    key = serializers.CharField(help_text="Send it as a new campaign’s `system`.")
    name = serializers.CharField()
    summary = serializers.CharField()


class GameList(TokenView):
    @operation("games_list", answer=list_of(GameSerializer))
    def get(self) -> Page:
        """List the games that come with Rollbook."""
        return Page.of_all(map(game_named, game_keys()))
