"""A download holds what its viewer may read, and no trace of the rest."""

from asgiref.sync import async_to_sync
from django.core.files.base import ContentFile

from campaigns.actions.notes import note_write, page_create, page_update, pages_share
from campaigns.models import Character, Role
from tests.support.cast import client_of
from tests.vault.support import download, files_in, imported, png
from wiki.actions.pictures import picture_add
from wiki.models import Picture
from wiki.pictures.encoding import encoded
from wiki.vault import exporting


def test_secrets_make_no_difference_to_a_players_download(d100):
    gm, text = d100.gm, "To [[Lair]], [[Inn]] and [[Gate guard]]."
    road = page_create(actor=gm, title="Road", body=text)
    page_create(actor=gm, title="inn")
    before = files_in(download(d100, d100.player))

    picture = picture_add(actor=gm, encoded=encoded(ContentFile(png()))).markdown()
    lair = page_create(actor=gm, title="Lair", body=picture, for_gms=True)
    page_update(actor=gm, note_id=lair.id, title="Dragon’s lair")
    page_create(actor=gm, title="Inn", readers=[d100.other_player.id])
    page_create(actor=gm, title="Vex", for_gms=True)
    page_update(actor=gm, note_id=road.id, body=f"{text}\n::: secret\n{picture}\n:::")
    note_write(actor=gm, character_id=d100.vex.id, body="Cursed", for_gms=True)
    note_write(actor=gm, character_id=d100.zoe.id, body="::: secret\nA spy\n:::")
    note_write(actor=gm, character_id=d100.guard.id, body="Bribed")
    Character.objects.filter(id=d100.guard.id).update(introduced=True)

    assert files_in(download(d100, d100.player)) == before
    assert "Dragon’s lair.md" in files_in(download(d100, gm))


def test_the_address_of_a_secret_picture_does_not_fetch_it(d100):
    picture = picture_add(actor=d100.gm, encoded=encoded(ContentFile(png())))
    page_create(actor=d100.player, title="Guess", body=picture.markdown())
    assert all(name.endswith(".md") for name in files_in(download(d100, d100.player)))


def test_a_gm_who_is_demoted_gets_no_more_secrets(d100, monkeypatch):
    monkeypatch.setattr(exporting, "BATCH", 1)
    for title in "AB":
        page_create(actor=d100.gm, title=title, for_gms=True)
    response = client_of(d100.gm).get(d100.url("vault_download"))

    async def read():
        await d100.campaign.members.filter(id=d100.gm.id).aupdate(role=Role.PLAYER)
        return b"".join([chunk async for chunk in response.streaming_content])

    assert set(files_in(async_to_sync(read)())) == {
        "A.md",
        "Characters/Vex.md",
        "Characters/Zoë.md",
    }


def test_an_opened_import_keeps_what_obsidian_hid(d100):
    note = (
        "---\nculprit: SECRET\n---\nGrain. %%SECRET #SECRET ![[a.png]]%%\n\n> [!secret]\n> SECRET"
    )
    mill = imported(d100, {"Mill.md": note, "a.png": png()})["Mill"]
    player = client_of(d100.player)
    assert player.get(mill.get_absolute_url()).status_code == 404
    pages_share(actor=d100.gm, note_ids=[mill.id])
    shown = player.get(mill.get_absolute_url()).text
    assert ("Grain." in shown, "SECRET" in shown) == (True, False)
    assert player.get(Picture.objects.get().get_absolute_url()).status_code == 404
