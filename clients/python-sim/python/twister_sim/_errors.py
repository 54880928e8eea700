"""What can go wrong, besides a bad argument and the client's own errors."""

from twister_client import TwisterError


class NotDealtError(TwisterError):
    """Rooms and pieces are still being picked, so there is no game to sample."""
