from campaigns.access.sessions import next_session
from campaigns.models import GameSession, Member


def session_in_hand(viewer: Member) -> GameSession | None:
    """The one being played or, between sessions, the next that is planned."""
    return viewer.campaign.live_session or next_session(viewer)
