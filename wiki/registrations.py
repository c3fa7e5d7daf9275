"""By registry, since the order within each is that of the page or of the archive."""

from django.db.models.signals import post_delete, post_save

from accounts.tasks.kinds import TASK_KINDS
from campaigns.actions.campaigns import AFTER_DESCRIBING
from campaigns.actions.notes import AFTER_WRITING
from campaigns.actions.sessions import AFTER_THE_SCENE, AFTER_UNDOING_START
from campaigns.archive.records import RECORDS
from campaigns.events.kinds import EVENT_KINDS
from campaigns.models import Campaign, Character, GameSession
from campaigns.slots import SLOT_KINDS
from rolls.history.log import ENTRY_KINDS
from rolls.table.panels import PANELS
from wiki.access.pictures import get_picture
from wiki.access.vault import TASK_KIND as VAULT_TASK
from wiki.links.filling import LinkSlots
from wiki.links.following import links_follow, notes_follow
from wiki.links.names import names_follow_save
from wiki.links.records import LinkRecord, NameRecord
from wiki.links.syntax import LINK
from wiki.models import Showing
from wiki.pictures.addresses import PICTURE
from wiki.pictures.filling import PictureSlots
from wiki.pictures.following import pictures_follow
from wiki.pictures.records import PictureRecord, PictureUseRecord
from wiki.sharing import lifetime
from wiki.sharing.images import SHARED_IMAGES
from wiki.showings import telling
from wiki.showings.entries import ShowingEntries
from wiki.showings.events import SHOWING
from wiki.showings.panel import SHOWN_PANEL
from wiki.showings.records import ShowingRecord
from wiki.texts import DESCRIPTIONS, FOLLOWERS, NOTES, TEXT_KINDS, description_follow
from wiki.vault.importing import import_work

SLOT_KINDS.register(LINK, LinkSlots())
SLOT_KINDS.register(PICTURE, PictureSlots())

EVENT_KINDS.register(telling.SHOWING_EVENT, SHOWING)
ENTRY_KINDS.register("showing", ShowingEntries())
PANELS.register("shown", SHOWN_PANEL)

TEXT_KINDS.register("note", NOTES)
TEXT_KINDS.register("description", DESCRIPTIONS)

FOLLOWERS.register("links", links_follow)
FOLLOWERS.register("pictures", pictures_follow)

RECORDS.register("name", NameRecord)
RECORDS.register("link", LinkRecord)
RECORDS.register("picture", PictureRecord)
RECORDS.register("picture_use", PictureUseRecord)
RECORDS.register("showing", ShowingRecord)

AFTER_WRITING.register("wiki", notes_follow)
AFTER_WRITING.register("showings", telling.showings_follow)
AFTER_WRITING.register("public_links", lifetime.end_with_pages)
AFTER_THE_SCENE.register("showings", lambda actor: telling.clear_display(actor.campaign))
AFTER_UNDOING_START.register("showings", telling.showings_release)
AFTER_UNDOING_START.register("public_links", lifetime.end_with_session)
AFTER_DESCRIBING.register("wiki", description_follow)

SHARED_IMAGES.register("picture", lambda viewer, key: get_picture(viewer, key).image)

TASK_KINDS.register(VAULT_TASK, import_work)

post_save.connect(names_follow_save, Character)
post_save.connect(names_follow_save, GameSession)
post_save.connect(lifetime.end_with_campaign, Campaign)
post_delete.connect(telling.announce_deletion, Showing)
