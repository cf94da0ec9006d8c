"""Errors whose message is written for the person who will read it."""


class CoachError(Exception):
    """A mistake or a refusal. The message names the cause and the fix, and is shown as it stands."""


class WrongChannel(CoachError):
    """A refusal whose message is followed by links to the channels where the thing belongs."""

    def __init__(self, message: str, channel_ids: list[int]) -> None:
        super().__init__(message)
        self.channel_ids = channel_ids


class UnsavedText(CoachError):
    """A refusal that gives the member's words back, since they may have been spoken, or have no place left to go."""

    def __init__(self, message: str, text: str) -> None:
        super().__init__(message)
        self.text = text


class NotYet(CoachError):
    """Work that is under way must end first. A post or a timed job that meets this is tried again shortly."""
