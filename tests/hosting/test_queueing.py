"""Who waits for whom when more requests come than a worker runs at once."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, nullcontext
from functools import wraps
from uuid import UUID, uuid4

import httpx
import pytest
from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.core.asgi import get_asgi_application
from django.db import connection
from django.http import HttpResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

from accounts import queues
from accounts.actions.tasks import task_start
from accounts.queues import ARCHIVES, DOWNLOAD_BATCHES, REQUESTS, SLOW_WORK
from accounts.turns import slow_work, standing_by
from rollbook import urls
from rollbook.archive import views as archive_views
from rollbook.serving.queueing import with_queueing
from rollbook.views.unavailable import BUSY
from tests.support.cast import client_of
from tests.support.html import HTMX
from tests.support.waiting import PATIENCE

WAYS = {"plain": nullcontext, "slow": slow_work, "standing_by": standing_by}
TABLE = uuid4()


class Work:
    """Stops each view that comes to it, until the test lets them go."""

    def __init__(self):
        self.begun, self.go = [], threading.Event()

    def do(self):
        self.begun.append("pooled" if connection.connection and connection.pool else "free")
        assert self.go.wait(PATIENCE)

    async def settled_at(self, count):
        """Wait for that many to begin, and see that no more do."""
        await until(lambda: len(self.begun) >= count)
        await asyncio.sleep(0.1)
        assert len(self.begun) == count


@login_not_required
@csrf_exempt
def working(request, way, **_):
    connection.ensure_connection()
    with WAYS[way]():
        settings.WORK.do()
    return HttpResponse(b"done" * 100_000)


urlpatterns = [
    path("c/<uuid:campaign>/work/<way>", working),
    path("api/v1/campaigns/<uuid:campaign>/work/<way>", working),
    *urls.urlpatterns,
]
pytestmark = [pytest.mark.urls(__name__), pytest.mark.django_db(transaction=True)]


@pytest.fixture
def work(settings):
    settings.WORK = work = Work()
    yield work
    work.go.set()


def in_a_loop(test):
    @wraps(test)
    def run(*args, **kwargs):
        with ThreadPoolExecutor() as pool:  # A browser test may have left a loop in this thread.
            pool.submit(asyncio.run, test(*args, **kwargs)).result()

    return run


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.01)


def send(url, sender=None, method="GET", headers=None, **options):
    transport = httpx.ASGITransport(with_queueing(get_asgi_application()))
    client = httpx.AsyncClient(transport=transport, base_url="http://testserver")
    headers = {"Cookie": f"who={sender or uuid4()}", **(headers or {})}
    return asyncio.create_task(client.request(method, url, headers=headers, **options))


def ask_for(way="plain", *, campaign=None, **options):
    return send(f"/c/{campaign or uuid4()}/work/{way}", **options)


async def statuses(work, requests):
    work.go.set()
    return {response.status_code for response in await asyncio.gather(*requests)}


async def bystander_is_served():
    return (await send("/healthz")).status_code == 200


def test_the_queues_leave_connections_for_streams_and_jobs():
    pool = settings.DATABASES["default"]["OPTIONS"]["pool"]["max_size"]
    assert REQUESTS.in_all + SLOW_WORK.in_all + DOWNLOAD_BATCHES.in_all < pool


@in_a_loop
async def test_200_at_once_all_get_their_page(work):
    requests = [ask_for() for _ in range(200)]
    await work.settled_at(REQUESTS.in_all)
    assert await statuses(work, requests) == {200}
    assert len(work.begun) == 200


@in_a_loop
async def test_one_members_requests_leave_turns_for_their_table(work):
    requests = [ask_for(campaign=TABLE, sender="greedy") for _ in range(20)]
    await work.settled_at(REQUESTS.for_a_sender)
    requests.append(ask_for(campaign=TABLE))
    await work.settled_at(REQUESTS.for_a_sender + 1)
    assert await statuses(work, requests) == {200}


@in_a_loop
async def test_one_table_leaves_turns_for_the_others(work):
    requests = [ask_for(campaign=TABLE) for _ in range(16)]
    requests += [send(f"/api/v1/campaigns/{TABLE}/work/plain") for _ in range(16)]
    await work.settled_at(REQUESTS.for_a_campaign)
    assert await bystander_is_served()
    assert await statuses(work, requests) == {200}


@pytest.mark.parametrize(("way", "at_once"), [("slow", 1), ("standing_by", 20)])
@in_a_loop
async def test_who_makes_way_holds_no_turn_and_no_connection(work, way, at_once):
    requests = [ask_for(way) for _ in range(20)]
    await work.settled_at(at_once)
    assert await bystander_is_served()
    assert await statuses(work, requests) == {200}
    assert work.begun == ["free"] * 20


@in_a_loop
async def test_a_full_line_says_busy_at_once_and_only_to_those_in_it(work):
    room = 1 + SLOW_WORK.waiting_for_each
    requests = [ask_for("slow", sender="greedy") for _ in range(room + 1)]
    (refused,), waiting = await asyncio.wait(requests, return_when=asyncio.FIRST_COMPLETED)
    assert (refused.result().status_code, refused.result().headers["Retry-After"]) == (503, "5")
    assert "too busy" in refused.result().text
    assert await statuses(work, [*waiting, ask_for("slow")]) == {200}


@in_a_loop
async def test_after_too_long_a_wait_each_is_told_in_their_own_way(work, monkeypatch):
    running = [ask_for() for _ in range(REQUESTS.in_all)]
    await work.settled_at(REQUESTS.in_all)
    monkeypatch.setattr(queues, "PATIENCE_SECONDS", 0.01)

    form = await ask_for(method="POST", data={"note": "An ambush at the ford"})
    assert form.status_code == 503
    assert BUSY.message in form.text
    assert "database" not in form.text
    assert 'name="note" value="An ambush at the ford"' in form.text
    assert (await ask_for(headers=HTMX)).text == BUSY.message
    assert (await send("/api/v1/campaigns/")).json() == {
        "errors": [{"field": None, "code": "busy", "message": BUSY.message}]
    }
    assert await statuses(work, running) == {200}
    assert len(work.begun) == REQUESTS.in_all


class Reader:
    """One sender's request, who can leave, and who never takes the answer."""

    def __init__(self):
        self.incoming, self.is_answered = asyncio.Queue(), False
        self.incoming.put_nowait({"type": "http.request"})
        scope = {"type": "http", "method": "GET", "path": f"/c/{TABLE}/work/plain"}
        scope["headers"] = [(b"host", b"testserver"), (b"cookie", b"who=reader")]
        application = with_queueing(get_asgi_application())
        self.request = asyncio.create_task(application(scope, self.incoming.get, self._stall))

    def leave(self):
        self.incoming.put_nowait({"type": "http.disconnect"})
        return self.request

    async def _stall(self, message):
        self.is_answered = True
        await asyncio.Future()


@in_a_loop
async def test_reloading_starts_no_more_work_and_what_nobody_waits_for_is_dropped(work):
    readers = [Reader() for _ in range(10)]
    await work.settled_at(REQUESTS.for_a_sender)
    requests = [reader.leave() for reader in readers]
    await work.settled_at(REQUESTS.for_a_sender)
    work.go.set()
    await asyncio.gather(*requests)
    assert len(work.begun) == REQUESTS.for_a_sender


@in_a_loop
async def test_readers_who_take_no_answer_hold_no_turn_and_no_connection(work):
    work.go.set()
    readers = [Reader() for _ in range(connection.pool.max_size + 1)]
    await until(lambda: all(reader.is_answered for reader in readers))
    assert len(work.begun) == len(readers)
    assert await bystander_is_served()
    await asyncio.gather(*(reader.leave() for reader in readers))


def test_twelve_archives_are_written_in_turn_and_outside_the_pool(d100, work, monkeypatch):
    def export(*, viewer, file, write=archive_views.campaign_export):
        connection.ensure_connection()
        work.do()
        write(viewer=viewer, file=file)

    monkeypatch.setattr(archive_views, "campaign_export", export)
    cookie = {"Cookie": client_of(d100.gm).cookies.output(attrs=[], header="", sep=";")}

    @in_a_loop
    async def download():
        requests = [send(d100.url("campaign_export"), headers=cookie) for _ in range(12)]
        await work.settled_at(ARCHIVES.for_a_sender)
        assert (await send(d100.url("table"), headers=cookie)).status_code == 200
        assert await statuses(work, requests) == {200}
        assert len({request.result().content for request in requests}) == 1

    download()
    assert work.begun == ["free"] * 12


def test_an_upload_that_is_being_stored_does_not_wait_for_slow_work(outsider, work, monkeypatch):
    def store(*, user, file, key):
        return task_start(user=user, kind="any", title="Storing", file=file)

    monkeypatch.setattr(archive_views, "import_start", store)
    monkeypatch.setattr(archive_views, "answer_with", lambda _, task: HttpResponse(task.state))
    cookies = client_of(outsider).cookies.output(attrs=[], header="", sep=";")
    headers = {"Cookie": f"{cookies}; csrftoken={'a' * 32}", "X-CSRFToken": "a" * 32}

    @in_a_loop
    async def upload():
        picture = ask_for("slow")
        await work.settled_at(1)
        answer = await send("/import/", method="POST", headers=headers, files={"file": b"x"})
        assert (answer.text, picture.done()) == ("waiting", False)
        assert await statuses(work, [picture]) == {200}

    upload()


def test_a_pool_that_is_all_in_use_is_busy_and_not_down(client, monkeypatch):
    connection.close()
    pool = connection.pool
    with ExitStack() as taken, closing(connection):
        for _ in range(pool.max_size):
            taken.enter_context(pool.connection())
        monkeypatch.setattr(pool, "timeout", 0.01)
        response = client.get("/healthz")
    assert (response.status_code, response.text) == (503, BUSY.message)


@pytest.mark.parametrize("image", ["", f"{UUID(int=1)}/{UUID(int=2)}/"], ids=["page", "image"])
@in_a_loop
async def test_visitors_share_one_thread_and_leave_the_turns_to_members(work, monkeypatch, image):
    monkeypatch.setattr("wiki.sharing.reading.working_link", lambda _: work.do())
    requests = [send(f"/shared/{uuid4()}/{image}") for _ in range(20)]
    await work.settled_at(1)
    members = [ask_for() for _ in range(REQUESTS.in_all)]
    await work.settled_at(1 + REQUESTS.in_all)
    assert await statuses(work, members) == {200}
    assert await statuses(work, requests) == {404}
