from campaigns.actions.events import event_for
from campaigns.actions.locking import GMS, locked
from tests.seams.weather.models import Forecast


def forecast_make(*, actor, text, for_gms=False):
    with locked(actor, GMS) as actor:
        campaign = actor.campaign
        forecast = Forecast.objects.create(
            campaign=campaign,
            session_id=campaign.live_session_id,
            created_at=campaign.clock,
            text=text,
            for_gms=for_gms,
        )
        event_for(campaign, "forecast", subject=forecast.id, public=not for_gms).save()
        return forecast
