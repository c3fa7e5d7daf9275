from campaigns.models import Note
from tests.api.calls import Caller
from tests.support.downloads import body
from tests.vault.support import files_in, zipped

VAULT = zipped({"Mill.md": "Grain.", "song.mp3": ""})


def test_a_vault_is_previewed_imported_opened_and_downloaded(d100):
    gm, player = Caller(d100.gm), Caller(d100.player)
    gm.refused("GET", "vault/import/", status=404)
    shown = gm("PUT", "vault/import/", VAULT)
    assert (shown["pages"], shown["remarks"][0]["files"]) == (1, ["song.mp3"])
    assert gm("GET", "vault/import/")["state"] == "held"
    gm("POST", "vault/import/start/", {"upload": shown["id"]}, status=202)
    assert gm("GET", "vault/import/")["message"] == "Imported 1 page, for GMs only."
    assert gm("POST", "pages/open/", {"pages": [str(Note.objects.get().id)]}) == {"opened": 1}
    assert files_in(body(player.send("GET", "vault/")))["Mill.md"].endswith("Grain.")


def test_a_repeated_upload_gets_the_first_answer(d100):
    gm = Caller(d100.gm)
    first = gm("PUT", "vault/import/", VAULT, Idempotency_Key="a")
    gm("POST", "vault/import/start/", {"upload": first["id"]}, status=202)
    assert gm("PUT", "vault/import/", VAULT, Idempotency_Key="a") == first


def test_bad_uploads_are_refused(d100):
    gm = Caller(d100.gm)
    assert gm.refused("PUT", "vault/import/", b"Not a zip") == (None, "invalid")
    assert gm.refused("PUT", "vault/import/?code_page=klingon", VAULT)[0] == "code_page"
    Caller(d100.player).refused("PUT", "vault/import/", VAULT, status=403)
