from campaigns.actions.characters import character_retire
from campaigns.actions.lists import counter_create
from campaigns.actions.sessions import session_end, session_start
from scenes.actions.awards import award_give
from tests.scenes.awards.support import held
from tests.support.cast import client_of
from tests.support.html import HTMX, form_data, soup, text


def opened(client, address):
    return form_data(soup(client.get(address)).select_one("main form.stack"))


def test_an_amount_is_all_that_the_first_award_needs_and_a_retry_gives_it_once(d100):
    client, address = client_of(d100.gm), d100.url("award_give")
    first_tab, second_tab = opened(client, address), opened(client, address)
    for _ in range(2):
        page = client.post(address, first_tab | {"amount": "1 500"}, follow=True)
    assert "1,500 Experience each Vex, Zoë" in text(page, ".award")
    client.post(address, second_tab | {"amount": "1"})
    assert held(d100, "experience") == {"Vex": 1_501, "Zoë": 1_501}


def test_it_offers_experience_and_money_first(d100):
    for name in "Health", "Gold":
        counter_create(actor=d100.gm, name=name)
    page = client_of(d100.gm).get(d100.url("award_give"))
    assert text(page, "[name=counter] option") == "Experience (a new counter) Gold Health"


def test_a_stale_form_gives_nothing_and_keeps_what_was_typed(d100):
    client, address = client_of(d100.gm), d100.url("award_give")
    typed = opened(client, address) | {"amount": "5", "reason": "The ford"}
    character_retire(actor=d100.gm, character_id=d100.zoe.id)
    page = client.post(address, typed)
    assert "has left the party" in text(page)
    client.post(address, form_data(soup(page).select_one("main form.stack")))
    assert (held(d100, "experience"), d100.campaign.awards.get().reason) == ({"Vex": 5}, "The ford")


def test_gms_reach_it_from_the_screen_the_list_and_a_session(d100):
    session = session_start(actor=d100.gm)
    session_end(actor=d100.gm, session_id=session.id)
    client, link = client_of(d100.gm), f"a[href^='{d100.url('award_give')}']"
    for address in d100.url("screen"), d100.url("characters"), session.get_absolute_url():
        (button,) = soup(client.get(address)).select(link)
        assert not soup(client_of(d100.player).get(address)).select(link)
    client.post(button["href"], opened(client, button["href"]) | {"amount": "5"})
    assert "Award: 5 Experience each" in text(client.get(d100.url("session_record", session.id)))


def test_everyone_reads_awards_and_a_gm_undoes_one_with_a_press(d100):
    player, gm = client_of(d100.player), client_of(d100.gm)
    assert "Nothing has been awarded" in text(player.get(d100.url("awards")))
    award = award_give(actor=d100.gm, amount=7, counter_name="Gold", divided=True, reason="<b>")
    page = player.get(d100.url("awards"))
    assert "7 Gold, divided · <b> Vex 3, Zoë 3, the stash 1" in text(page)
    assert not soup(page).select(".award button")
    undo = soup(gm.get(award.get_absolute_url())).select_one(".award button")["formaction"]
    assert text(gm.post(undo, headers=HTMX), ".award .badge") == "Undone"
    assert "already undone" in gm.post(undo, headers=HTMX).text
    assert held(d100, "gold") == {}
