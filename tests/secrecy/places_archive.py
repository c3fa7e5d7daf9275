"""The archive holds every secret, so all that anyone but a GM may get is the refusal."""


def places(view):
    if not view.viewer.is_gm:
        yield "archive", view.client.get(view.cast.url("campaign_export"))
