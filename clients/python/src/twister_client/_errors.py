"""What can go wrong."""

from .wire import ApiError


class TwisterError(Exception):
    """Any of this package's errors."""

    retryable: bool = False
    """Whether the same call may succeed a little later."""


class UnreachableError(TwisterError):
    """The server could not be reached, or did not answer in time."""

    retryable = True


class RefusedError(TwisterError):
    """The server said no."""

    code: str
    """Stable, for programs: one of the server's error codes, or the rule that a command broke."""
    message: str
    """A sentence for people."""

    def __init__(self, error: ApiError) -> None:
        super().__init__(error)
        self.code = error["code"]
        self.message = error["message"]
        self.retryable = error["retryable"]

    def __str__(self) -> str:
        return f"{self.message} ({self.code})"


class BotError(TwisterError):
    """The bot's function raised an exception, which is the cause, or chose an illegal command."""


class NoGameError(TwisterError):
    """The table was closed before its start, or the challenge was not accepted."""
