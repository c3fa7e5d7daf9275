"""By registry, since the order within each is that of the page or of the archive."""

from django.db.models.signals import post_save

from campaigns.actions.campaigns import AFTER_DESCRIBING
from campaigns.actions.notes import AFTER_WRITING
from campaigns.archive.records import RECORDS
from campaigns.models import Character, GameSession
from campaigns.slots import SLOT_KINDS
from wiki.links.filling import LinkSlots
from wiki.links.following import links_follow, notes_follow
from wiki.links.names import names_follow_save
from wiki.links.records import LinkRecord, NameRecord
from wiki.links.syntax import LINK
from wiki.texts import DESCRIPTIONS, FOLLOWERS, NOTES, TEXT_KINDS, description_follow

SLOT_KINDS.register(LINK, LinkSlots())

TEXT_KINDS.register("note", NOTES)
TEXT_KINDS.register("description", DESCRIPTIONS)

FOLLOWERS.register("links", links_follow)

RECORDS.register("name", NameRecord)
RECORDS.register("link", LinkRecord)

AFTER_WRITING.register("wiki", notes_follow)
AFTER_DESCRIBING.register("wiki", description_follow)

post_save.connect(names_follow_save, Character)
post_save.connect(names_follow_save, GameSession)
