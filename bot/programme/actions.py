"""What a programme's controls ask for. `token` names the programme, or for a draft's controls the draft."""

from dataclasses import KW_ONLY
from datetime import date

from bot.programme.calendar import MeetingKind
from bot.screens.actions import Action
from bot.screens.links import ShowProgramme, ShowScores


class JoinProgramme(Action, name="programme-join"):
    """Take part, from the start or late."""

    token: str


class LeaveProgramme(Action, name="programme-leave"):
    """Stop taking part."""

    token: str


class SignUp(Action, name="meeting-sign-up"):
    """Sign up for a week's meeting and its reminder, or withdraw."""

    token: str
    week: int
    coming: bool


class ShowCalendar(Action, name="programme-calendar"):
    """Show every week."""

    token: str


class OfferPaper(Action, name="programme-test"):
    """Say what a common test is, before its clock starts."""

    token: str
    paper: str


class StartPaper(Action, name="programme-test-start"):
    """Start a test or a checkpoint, or return to it."""

    token: str
    paper: str


class ManageProgramme(Action, name="programme-manage"):
    """Show an organiser the programme, or the draft of one."""


class EditProgramme(Action, name="programme-edit"):
    """Begin a draft of changes."""


class PauseProgramme(Action, name="programme-pause"):
    """Pause it, or go on."""

    token: str
    paused: bool


class ShiftProgramme(Action, name="programme-shift"):
    """Move what is left by a week. It names the new date, so a second press moves nothing."""

    token: str
    starts_on: date


class EndProgramme(Action, name="programme-end"):
    """End it early, after asking."""

    token: str
    sure: bool


class DraftTrack(Action, name="draft-track"):
    """Choose the draft's track."""

    token: str
    track_id: str


class DraftWeeks(Action, name="draft-weeks"):
    """Choose the draft's length."""

    token: str
    weeks: int


class PickMeeting(Action, name="draft-meeting"):
    """Offer the kinds of meeting for one week."""

    token: str
    week: int


class DraftMeeting(Action, name="draft-meeting-kind"):
    """Choose the kind of one week's meeting."""

    token: str
    week: int
    kind: MeetingKind


class AskForTimes(Action, name="draft-times"):
    """Open the form for the draft's start, meeting time and zone."""

    token: str


class DraftTimes(Action, name="draft-times-typed"):
    """Change them, as typed."""

    token: str
    _: KW_ONLY
    date: str = ""
    day: str = ""
    time: str = ""
    timezone: str = ""


class ConfirmDraft(Action, name="draft-confirm"):
    """Start the programme, or save the changes to it."""

    token: str


MemberAction = (
    ShowProgramme | JoinProgramme | LeaveProgramme | SignUp | ShowCalendar | ShowScores | OfferPaper | StartPaper
)
ManagingAction = PauseProgramme | ShiftProgramme | EndProgramme
DraftAction = (
    ManageProgramme
    | EditProgramme
    | DraftTrack
    | DraftWeeks
    | PickMeeting
    | DraftMeeting
    | AskForTimes
    | DraftTimes
    | ConfirmDraft
)
