from rest_framework import serializers

from campaigns.api.base.serializers import Shape


class LineSerializer(Shape):
    id = serializers.UUIDField()
    created_at = serializers.DateTimeField()
    text = serializers.CharField()
    is_secret = serializers.BooleanField()
    is_heading = serializers.BooleanField()
