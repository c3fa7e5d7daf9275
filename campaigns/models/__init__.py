from campaigns.models.campaigns import Campaign, Posting
from campaigns.models.characters import Attitude, Character, CharacterChange, Portrait
from campaigns.models.events import Event
from campaigns.models.invitations import Invitation
from campaigns.models.members import Member, Role
from campaigns.models.notes import Editors, Note, NoteVersion
from campaigns.models.notice_choices import MailPause, NoticeChoice
from campaigns.models.notices import Notice
from campaigns.models.polls import Poll, PollAnswer, PollOption
from campaigns.models.renderings import Rendering
from campaigns.models.rulebooks import RulebookVersion
from campaigns.models.saved_tests import Pin, SavedTest, Signature
from campaigns.models.sessions import CalendarFeed, GameSession, Reply
from campaigns.models.tokens import Token

__all__ = [
    "Attitude",
    "CalendarFeed",
    "Campaign",
    "Character",
    "CharacterChange",
    "Editors",
    "Event",
    "GameSession",
    "Invitation",
    "MailPause",
    "Member",
    "Note",
    "NoteVersion",
    "Notice",
    "NoticeChoice",
    "Pin",
    "Poll",
    "PollAnswer",
    "PollOption",
    "Portrait",
    "Posting",
    "Rendering",
    "Reply",
    "Role",
    "RulebookVersion",
    "SavedTest",
    "Signature",
    "Token",
]
