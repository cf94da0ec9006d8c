"""What the controls of a member's home, goal and reminders ask for."""

from dataclasses import KW_ONLY

from bot.screens.actions import Action
from bot.screens.links import FinishPlacement, ShowHome, ShowReadiness


class GoTo(Action, name="home-go"):
    """Open an entry of the home screen's menu."""

    place: str


class ShowHelp(Action, name="help"):
    """List every command."""


class ChooseRole(Action, name="welcome-role"):
    """Set a newcomer's track, and ask for their date."""

    track_id: str


class OfferPlacement(Action, name="welcome-placement"):
    """The welcome's last question."""


class ShowGoal(Action, name="goal"):
    """Show the member's goal and its plan."""


class EditGoal(Action, name="goal-edit"):
    """Open the goal's form. During the welcome, its placement follows."""

    welcome: bool = False


class SaveGoal(Action, name="goal-edited"):
    """Change the goal, as typed in its form."""

    welcome: bool = False
    _: KW_ONLY
    date: str = ""
    minutes: str = ""
    timezone: str = ""


class PastePosting(Action, name="posting"):
    """Open the form for a job posting."""


class SavePosting(Action, name="posting-pasted"):
    """Weigh the plan to a job posting."""

    _: KW_ONLY
    text: str = ""


class ChooseTrack(Action, name="goal-track"):
    """Change the goal's track."""

    track_id: str


class RemoveGoal(Action, name="goal-remove"):
    """Remove the goal, and keep the answers and reviews."""


class ShowReminders(Action, name="reminders"):
    """Show whether reminders are on, and when."""


class StartReminders(Action, name="reminders-on"):
    """Turn reminders on."""


class StopReminders(Action, name="reminders-off"):
    """Turn reminders off."""


class EditReminders(Action, name="reminders-edit"):
    """Open the reminders' form."""


class SaveReminders(Action, name="reminders-edited"):
    """Turn reminders on at the typed time."""

    _: KW_ONLY
    time: str = ""
    timezone: str = ""


HomeAction = ShowHome | GoTo | ShowHelp | ShowReadiness | ChooseRole | OfferPlacement | FinishPlacement
GoalAction = ShowGoal | EditGoal | SaveGoal | ChooseTrack | PastePosting | SavePosting | RemoveGoal
ReminderAction = ShowReminders | StartReminders | StopReminders | EditReminders | SaveReminders
