"""How a programme has changed, in words for its members."""

from __future__ import annotations

from collections.abc import Iterator

from bot.programme.calendar import Programme
from bot.schedule.zones import zone_name
from bot.screens.templating import plural


def differences(before: Programme, after: Programme) -> Iterator[str]:
    """A sentence for each."""
    if after.track_id != before.track_id:
        yield f"It now prepares for {after.track.title}, in place of {before.track.title}."
    if days := (after.starts_on - before.starts_on).days:
        span = plural(abs(days), "day") if days % 7 else plural(abs(days) // 7, "week")
        what = "All that is still to come" if before.this_week else "The start"
        yield f"{what} is {span} {'later' if days > 0 else 'earlier'}."
    if len(after.weeks) != len(before.weeks):
        yield f"It now lasts {len(after.weeks)} weeks, not {len(before.weeks)}."
    if _meeting_time(after) != _meeting_time(before):
        yield f"Meetings are now on {_meeting_time(after)}, not {_meeting_time(before)}."
    if after.channel_id != before.channel_id:
        yield "Its posts and meetings are now in this channel."
    for old, new in zip(before.weeks, after.weeks, strict=False):
        pairs = (old.theme, new.theme), (old.meeting_name, new.meeting_name)
        if changed := [f"{now} (was {was})" for was, now in pairs if was != now]:
            yield f"Week {new.number}: {'; '.join(changed)}."


def _meeting_time(programme: Programme) -> str:
    return f"{programme.meeting_weekday}s at {programme.meeting_at:%H:%M} ({zone_name(programme.zone.key)})"
