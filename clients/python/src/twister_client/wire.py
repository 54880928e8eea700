"""The types of the protocol. `scripts/python generate` writes this file from its schema."""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict


AccessTokenId: TypeAlias = str
"""A token, as it is named in order to revoke it. It is not the secret."""


class AccountDeletion(TypedDict):
    """The body of `DELETE /api/v1/me`."""

    password: NotRequired[str | None]
    """A person's password. A guest needs none."""


AccountId: TypeAlias = str
"""An account. It is public, and proves nothing."""


AccountKind: TypeAlias = Literal["guest", "person", "bot"]
"""What stands behind an account."""


class AccountQuery(TypedDict):
    """The query of `GET /api/v1/accounts`."""

    after: NotRequired[str]
    """Only names that sort after this one, to fetch the next page."""
    limit: NotRequired[int | None]
    """The most accounts to list: 50 by default, and at most 200."""
    name: NotRequired[str]
    """Only names that start with this, in any letter case."""


ActKind: TypeAlias = Literal[
    "change_terms",
    "add_organiser",
    "remove_organiser",
    "add_entrant",
    "import",
    "reissue_link",
    "check_in",
    "withdraw",
    "reinstate",
    "disqualify",
    "start",
    "start_round",
    "swap",
    "pause",
    "resume",
    "add_time",
    "adjudicate",
    "amend",
    "call_off",
    "finish",
    "reopen",
    "rename",
]
"""The kinds of thing that an organiser does."""


class ActQuery(TypedDict):
    """The query of `GET /api/v1/tournaments/{id}/acts`."""

    before: NotRequired[int | None]
    """Only acts with a lower number, to fetch the next page."""
    limit: NotRequired[int | None]
    """The most to list: 50 by default, and at most 200."""


AnnouncementId: TypeAlias = str
"""An announcement of a tournament."""


class ApiError(TypedDict):
    """The body of every HTTP error."""

    code: str
    """Stable, for programs: one of the server's error codes, or the rule that a command broke."""
    message: str
    """A sentence for people."""
    retryable: bool
    """Whether the same request may succeed a little later."""


Aura: TypeAlias = Literal["anti-magic", "ultra-gravity"]
"""What an aura does."""


class BanQuery(TypedDict):
    """The query of `GET /api/v1/bans`."""

    after: NotRequired[AccountId | None]
    """Only the accounts listed after this one, to fetch the next page."""
    limit: NotRequired[int | None]
    """The most accounts to list: 50 by default, and at most 200."""


class CardOdds(TypedDict):
    """One Combat card of a hand, and the ways in which the other cards of the combat can fall."""

    card: int
    """The card."""
    losses: int
    """How many lose."""
    ties: int
    """How many tie."""
    wins: int
    """How many of them win."""


class CaseQuery(TypedDict):
    """The query of `GET /api/v1/tables/{id}/case`."""

    report: NotRequired[bool]
    """Starts before that step and plays its command, to report a ruling."""
    seq: NotRequired[int | None]
    """The step, by default the last."""


Cause: TypeAlias = Literal["combat", "fire", "terrain", "carrier_hit"]
"""What killed a character."""


ChallengeId: TypeAlias = str
"""A challenge."""


class ChallengeQuery(TypedDict):
    """The query of `GET /api/v1/challenges`."""

    before: NotRequired[ChallengeId | None]
    """Only challenges made before this one, to fetch the next page."""
    limit: NotRequired[int | None]
    """The most to list: 50 by default, and at most 200."""


ChallengeStatus: TypeAlias = Literal["pending", "accepted", "declined", "withdrawn", "expired"]
"""What has become of a challenge."""


class ChallengerChoice(TypedDict):
    """The body of `PUT /api/v1/me/challengers`."""

    registered_only: bool
    """Whether to refuse challenges from guests and bots."""


class ChangesQuery(TypedDict):
    """The query of `GET /api/v1/tournaments/{id}/changes`."""

    since: NotRequired[int | None]
    """The version of the caller's copy. Without one, the answer is `whole`."""


Channel: TypeAlias = Literal["players", "spectators", "team"]
"""Who hears a line. Nobody hears a channel that they cannot speak in."""


Character: TypeAlias = Literal[
    "cleric",
    "goblin",
    "mekanork",
    "thief",
    "troll",
    "wall-walker",
    "warrior",
    "wizard",
    "paladin",
    "red-dragon",
    "elf-scout",
    "ghost",
    "golem",
    "illusionist",
    "weapon-master",
    "pickpocket",
    "magophage",
    "acrobat",
    "barbarian",
    "fire-elemental",
    "courtesan",
    "prophet",
    "telekineticist",
    "water-elemental",
    "angel-of-darkness",
    "crossbowman",
    "assassin",
    "berserker",
    "golden-dragon",
    "general",
    "dwarven-trollslayer",
    "samurai",
    "druid",
    "earth-elemental",
    "plodovik",
    "ent",
    "elven-archer",
    "elven-enchantress",
    "araknis",
    "living-trap",
    "woodcutter",
    "undergrowth",
    "living-tree",
    "lightning-elemental",
    "ice-elemental",
    "werewolf",
    "mammoth",
    "ice-dragon",
    "beast-master",
    "ice-witch",
    "yeti",
    "angel-of-light",
    "undead-dragon",
    "specter",
    "vampire",
    "bat",
    "mummy",
    "shadow",
    "ghoul",
    "necromancer",
    "zombie",
]
"""A kind of character, or one of the two markers that fight as if they were."""


class Claim(TypedDict):
    """
    The body of `POST /api/v1/tournaments/{id}/claim`. With a token, the caller's own account takes
    the place; without one, a new guest does.
    """

    key: str
    """The key of a personal link."""


class ClientMessageHello(TypedDict):
    """The first message. Without a token, the socket can only watch. Answered by `welcome`."""

    language: NotRequired[str | None]
    """
    A tag such as `fr`, for the sentences and names that this socket is sent. By default,
    or if the server lacks it, English.
    """
    token: NotRequired[str | None]
    type: Literal["hello"]


class ClientMessageFollowGames(TypedDict):
    """Follows the account's own games. Answered by `games_changed`."""

    type: Literal["follow_games"]


class ClientMessagePing(TypedDict):
    """Answered by `pong`, for browsers, which cannot send a WebSocket ping."""

    type: Literal["ping"]


ColumnRole: TypeAlias = Literal["name", "first_name", "last_name", "team", "seed", "status"]
"""What a column is read as. Each is also a field of the query."""


CombatStage: TypeAlias = Literal[
    "declaration", "attack_window", "members", "defence_window", "card_count", "cards"
]
"""The steps of a combat at which seats are asked something, in order."""


class CommandPickRooms(TypedDict):
    """Picks a pair of rooms by its number."""

    pair: int
    type: Literal["pick_rooms"]


class CommandActionCard(TypedDict):
    """Plays an Action card."""

    card: int
    type: Literal["action_card"]


class CommandCombatCard(TypedDict):
    """Commits a Combat card in secret."""

    card: int
    type: Literal["combat_card"]


class CommandPass(TypedDict):
    """Declines what the prompt offers."""

    type: Literal["pass"]


class CommandEndTurn(TypedDict):
    """Ends the turn. AP left over are lost."""

    type: Literal["end_turn"]


Departure: TypeAlias = Literal["resigned", "forfeited"]
"""How a seat left the game."""


Direction: TypeAlias = Literal["north", "east", "south", "west"]
"""A side of a square, or the way out through it."""


DrawingId: TypeAlias = str
"""A hash of a drawing's content: an edited room has another id."""


Edge: TypeAlias = Literal[
    "wall", "portcullis", "arrow-slit", "secret-passage", "wall-sconce", "ice-slope"
]
"""What stands on the edge between two squares."""


Ending: TypeAlias = Literal[
    "target",
    "no_progress",
    "no_characters",
    "last_seat",
    "agreement",
    "abandoned",
    "time",
    "adjudicated",
]
"""What ended a game."""


EntrantId: TypeAlias = int
"""An entrant's number in its tournament, from 1 in the order of entry. It is also its seed."""


EntrantStatus: TypeAlias = Literal["registered", "active", "withdrawn", "disqualified"]
"""Whether an entrant is paired."""


class ExportQuery(TypedDict):
    """The query of a tournament's exports, which do not follow `Accept-Language`."""

    language: NotRequired[str | None]
    """A tag such as `fr`, for the words, and for a spreadsheet's separator and decimal mark."""


Fate: TypeAlias = Literal["escaped", "dead", "carried_out", "used", "lost", "removed"]
"""How a token left the board."""


class ForgottenPassword(TypedDict):
    """The body of `POST /api/v1/mail/forgot-password`."""

    name: str
    """A person's name or confirmed address."""


Format: TypeAlias = Literal["swiss", "round_robin", "single_elimination"]
"""How entrants are paired."""


GameBox: TypeAlias = Literal[
    "base",
    "paladins-and-dragons",
    "fire-and-water",
    "mercenaries",
    "sylvan-creatures",
    "lands-of-ice",
    "fire-and-blood",
    "forces-of-darkness",
]
"""A box of the game. `base` includes the 3/4 Players box."""


Handling: TypeAlias = Literal["take", "drop"]
"""Which way a load goes."""


class IgnoredRow(TypedDict):
    """A row that enters nobody: a title, a bye, a cancelled ticket, or one left out on request."""

    line: int
    """Its line."""
    reason: str
    """Why, in a few words."""
    text: str
    """Its name, or else the start of its cells."""


class ImportColumn(TypedDict):
    """A column of a file."""

    example: str
    """The start of its first value."""
    heading: str
    """Its heading, or else `Column 3` or the like."""
    number: int
    """Its number."""
    role: ColumnRole | None
    """What it is read as; none if it is passed over."""


class ImportPerson(TypedDict):
    """Someone whom a file names."""

    entered: bool
    """Whether they are in the tournament already, and would be skipped."""
    line: int
    """Their line."""
    name: str
    """Their name."""
    seed: int | None
    """Their seed."""
    team: str | None
    """Their team."""


class ImportQuery(TypedDict):
    """
    The query of `POST /api/v1/tournaments/{id}/import` and `/import/preview`. What it leaves out
    is taken from the headings. Sheets, lines and columns count from 1, and column 0 means none.
    """

    encoding: NotRequired[str | None]
    """That of a text file without a byte-order mark, such as `windows-1252`. By default UTF-8."""
    first_name: NotRequired[int | None]
    """The column of first names."""
    header: NotRequired[int | None]
    """The line of the headings, or 0 if there are none."""
    last_name: NotRequired[int | None]
    """The column of last names."""
    name: NotRequired[int | None]
    """The column of names. If this or one of the next two is given, only those given are joined."""
    seed: NotRequired[int | None]
    """The column of seeds."""
    sheet: NotRequired[int | None]
    """The sheet of a workbook, among those not hidden. By default the first."""
    skip: NotRequired[str | None]
    """Lines to leave out, such as `4,7`."""
    status: NotRequired[int | None]
    """The column that tells which tickets are cancelled or refunded."""
    team: NotRequired[int | None]
    """The column of teams."""


class ImportRow(TypedDict):
    """A row of a file."""

    line: int
    """Its line."""
    text: str
    """The start of its cells."""


class Instructions(TypedDict):
    """The texts of one step of a lesson."""

    done: str
    """A last word, once it is solved."""
    idea: str
    """The rule that it teaches."""
    retry: str
    """Advice after a failed attempt."""
    task: str
    """What to do."""


class Invitation(TypedDict):
    """What admits people to a private lobby. The link is `/lobbies/{id}#KEY`."""

    key: str
    """The secret to send when joining."""


InvitationId: TypeAlias = str
"""An invitation to register, as it is named in order to revoke it. It is not the secret."""


class JoinLobby(TypedDict):
    """The body of `POST /api/v1/lobbies/{id}/join`. It has no `Debug`, which would print the key."""

    key: NotRequired[str | None]
    """The key of the invitation, which a private lobby asks of newcomers."""


Ladder: TypeAlias = Literal["duel", "multiplayer", "team"]
"""A kind of game with ratings of its own."""


class LanguageChoice(TypedDict):
    """The body of `PUT /api/v1/me/language`."""

    language: NotRequired[str | None]
    """The tag of a language that the server speaks, such as `fr`. Null forgets the choice."""


class LeaderboardQuery(TypedDict):
    """The query of `GET /api/v1/leaderboard`."""

    bots: NotRequired[bool]
    """Lists bot accounts and not people."""
    ladder: NotRequired[Ladder]
    """The kind of game: duels by default."""
    limit: NotRequired[int | None]
    """The most places to list: 50 by default, and at most 200."""
    offset: NotRequired[int]
    """How many places to skip: at most 10,000."""


class Lesson(TypedDict):
    """A few exercises on one topic."""

    basic: bool
    """Whether it leads up to a first game. The others are about an expansion."""
    steps: list[str]
    """The ids of its exercises, in order."""
    title: str
    """Its topic."""


class LessonList(TypedDict):
    """Every lesson."""

    lessons: list[Lesson]
    """In the order in which to take them."""


class LinkOwner(TypedDict):
    """The answer to `POST /api/v1/tournaments/{id}/links/lookup`: whose place a link stands for."""

    entrant: EntrantId
    """The entrant."""
    member: int
    """The person's place among its members."""
    name: str
    """The organiser's name for the person."""


class LobbyFile(TypedDict):
    """A file that a lobby keeps."""

    name: str
    """The file's name."""
    title: str
    """The name of the room or scenario in it."""
    warning: str | None
    """Why it cannot be played yet, such as a room whose twin is missing."""


class LobbyFiles(TypedDict):
    """All the files of a lobby."""

    files: list[LobbyFile]
    """By name."""
    warning: NotRequired[str | None]
    """Why the lobby's usual game cannot be played with them."""


LobbyId: TypeAlias = str
"""A lobby."""


class LobbyQuery(TypedDict):
    """The query of `GET /api/v1/lobbies` and `GET /api/v1/me/lobbies`."""

    before: NotRequired[LobbyId | None]
    """Only lobbies opened before this one, to fetch the next page."""
    limit: NotRequired[int | None]
    """The most to list: 50 by default, and at most 200."""


class MailKey(TypedDict):
    """The body of `POST /api/v1/mail/confirm`, and the query of `/api/v1/mail/unsubscribe`."""

    key: str
    """The `key` of a link in a mail."""


class MailSettings(TypedDict):
    """The answer to every call of `/api/v1/me/mail`."""

    address: str | None
    """The caller's address, if they have given one."""
    challenges: bool
    """Whether to tell of challenges."""
    clocks: bool
    """Whether to tell of a slow clock that is about to run out."""
    confirmed: bool
    """Whether its link has been followed. Until then nothing else is sent to it."""
    refused: bool
    """Whether the mail server refused the latest mail to it for good."""
    rounds: bool
    """Whether to tell of a tournament's new round."""
    turns: bool
    """Whether to tell of turns in slow games."""


class MailTopics(TypedDict):
    """The body of `PATCH /api/v1/me/mail`. What is left out stays as it is."""

    challenges: NotRequired[bool | None]
    """Whether to tell of challenges."""
    clocks: NotRequired[bool | None]
    """Whether to tell of a slow clock that is about to run out."""
    rounds: NotRequired[bool | None]
    """Whether to tell of a tournament's new round."""
    turns: NotRequired[bool | None]
    """Whether to tell of turns in slow games."""


Mark: TypeAlias = Literal[
    "fresh-wound",
    "resting",
    "haste",
    "charmed",
    "charm-ap",
    "strength",
    "spent",
    "wall-broken",
    "maimed",
    "reforged",
    "ent-bred",
    "web-spun",
    "trap-form",
    "levitating",
    "paralysed",
    "frozen",
    "wolf",
    "tamed",
    "tame-ap",
    "blood",
    "zombie-raised",
    "unasked",
]
"""Something that has happened to a token. A token may carry several of one mark."""


Marker: TypeAlias = Literal[
    "open-portcullis",
    "broken-portcullis",
    "broken-wall",
    "false-pit",
    "rubble",
    "broken-bridge",
    "used",
    "flood",
    "lava-flood",
    "climbing-plant",
    "undergrowth",
    "living-tree",
    "web",
    "trap-form",
    "stump",
    "cleared-rocks",
    "ice",
    "cleared-mist",
    "melted-bridge",
    "chaos-gear",
    "corridor",
]
"""Something laid on a square or an edge. Markers travel with their room."""


class MemberQuery(TypedDict):
    """The query of `GET /api/v1/lobbies/{id}/members`."""

    after: NotRequired[AccountId | None]
    """Only accounts after this one, to fetch the next page."""
    limit: NotRequired[int | None]
    """The most to list: 50 by default, and at most 200."""
    removed: NotRequired[bool]
    """Lists those who were removed, for the host alone."""


Mode: TypeAlias = (
    Literal["walk", "fly", "rope", "jump", "swim", "pushed", "teleport"] | Literal["incorporeal"]
)
"""How a step is made."""


ModerationActId: TypeAlias = str
"""An act of moderation."""


ModerationKind: TypeAlias = Literal[
    "warn",
    "mute",
    "unmute",
    "ban",
    "lift_ban",
    "rename",
    "delete_line",
    "annul",
    "close",
    "reset_password",
    "close_report",
    "delete_season",
]
"""What a moderator does."""


class NameChange(TypedDict):
    """The body of `PUT /api/v1/me/name`."""

    name: str
    """A name that the account could have been made with."""


class NewAccessToken(TypedDict):
    """The body of `POST /api/v1/accounts/{id}/tokens`."""

    label: NotRequired[str]
    """What the list of tokens calls it: at most 60 characters."""


class NewAnnouncement(TypedDict):
    """The body of `POST /api/v1/tournaments/{id}/announcements`."""

    text: str
    """One line of up to 500 characters, which anyone who can read the tournament can read."""


class NewBot(TypedDict):
    """The body of `POST /api/v1/me/bots`."""

    name: str
    """A name like a person's, and unique among people and bots."""


class NewEntrant(TypedDict):
    """
    The body of `POST /api/v1/tournaments/{id}/entrants`. `{}` enters the caller, or brings back
    one who has withdrawn.
    """

    bot: NotRequired[str | None]
    """For organisers: enters this built-in bot instead. Without `team`, it plays both seats of one."""
    name: NotRequired[str | None]
    """For organisers: enters a person of this name instead, who gets a personal link."""
    partner: NotRequired[AccountId | None]
    """Keeps a new team's other place for this account."""
    team: NotRequired[str | None]
    """The team to found or complete. Those who name none are teamed up as they come."""


class NewGuest(TypedDict):
    """The body of `POST /api/v1/guests`."""

    name: str
    """What others see: 1 to 40 characters. It need not be unique."""


class NewLink(TypedDict):
    """The body of `POST /api/v1/tournaments/{id}/entrants/{entrant}/link`."""

    member: NotRequired[int]
    """Which of a team's members: 0 or 1."""


class NewLobbyLine(TypedDict):
    """The body of `POST /api/v1/lobbies/{id}/chat`."""

    text: str
    """One line of up to 500 characters."""


class NewMailAddress(TypedDict):
    """The body of `PUT /api/v1/me/mail`."""

    address: str
    """Such as `ada@example.org`."""
    password: str
    """The caller's password, since whoever reads that address can replace it."""


class NewName(TypedDict):
    """The body of `POST /api/v1/tournaments/{id}/entrants/{entrant}/name`."""

    member: NotRequired[int | None]
    """Renames this member of a team, 0 or 1, and not the team."""
    name: str
    """From 1 to 40 characters."""
    reason: NotRequired[str | None]
    """Why, for the record."""


class NewOrganiser(TypedDict):
    """The body of `POST /api/v1/tournaments/{id}/organisers`."""

    account: AccountId
    """Who gains every power but that of choosing organisers."""


class NewPassword(TypedDict):
    """The body of `POST /api/v1/mail/reset-password`."""

    key: str
    """The `key` of the link in the mail."""
    label: NotRequired[str]
    """What the list of tokens calls the new one: at most 60 characters."""
    password: str
    """From 8 to 256 characters."""


class NewServerInvitation(TypedDict):
    """The body of `POST /api/v1/invitations`."""

    uses: NotRequired[int | None]
    """How many people may register with it: 1 by default, and at most 1,000."""


class NewVacation(TypedDict):
    """The body of `POST /api/v1/me/vacation`."""

    days: int
    """How long it lasts from now: at least 1, and at most `days_left`."""


Object: TypeAlias = Literal[
    "armor",
    "fireball-wand",
    "rope",
    "speed-potion",
    "sword",
    "treasure",
    "key",
    "fire-shield",
    "dragonslayer",
    "teleportation-ring",
    "charm-scroll",
    "ring-of-repulsion",
    "seven-league-boots",
    "scroll-of-reconstruction",
    "scroll-of-confusion",
    "scroll-of-inversion",
    "sylvanite-shield",
    "two-handed-sword",
    "rune-hammer",
    "katana",
    "potion-of-strength",
    "shackle",
    "amulet-of-elvish-vision",
    "crossbow",
    "scroll-of-levitation",
    "ring-of-paralysis",
    "orb-of-peace",
    "steam-saw",
    "torch",
    "ring-of-chaos",
    "two-handed-axe",
    "scroll-of-ice",
    "potion-of-life",
    "flying-carpet",
    "elemental-scroll",
    "grail",
    "ring-of-weakness",
    "holy-cross",
    "ring-of-light",
]
"""A kind of object."""


OfferEnd: TypeAlias = Literal["declined", "withdrawn", "lapsed"]
"""Why an offer of a draw or a rematch no longer stands."""


Orientation: TypeAlias = int
"""How many quarter turns clockwise, 0 to 3, a room lies from its drawing."""


class PairListing(TypedDict):
    """A pair of rooms that a table may name in its settings."""

    box: GameBox
    """The box that it belongs to."""
    loaded: bool
    """Whether both rooms come from loaded files, and neither is built in."""
    names: list[str]
    """The names of its two rooms, the clockwise one first."""
    pair: int
    """Its number."""


class PairingResult(TypedDict):
    """What the standings count for one table. Its lists follow the pairing's `entrants`."""

    absent: list[EntrantId]
    """Who did not come."""
    advances: EntrantId | None
    """In a knockout, who goes on."""
    ending: Ending | None
    """How the game itself ended, if it has."""
    points: list[float]
    """What each entrant earns in the standings."""
    ranks: list[int]
    """Each entrant's place, from 1; equals share a place. Empty if nobody earns anything."""
    ruled: bool
    """Whether an organiser has set it."""
    scores: list[int]
    """Each entrant's victory points."""


class PasswordChange(TypedDict):
    """The body of `PUT /api/v1/me/password`."""

    new: str
    """From 8 to 256 characters."""
    old: str
    """The password in use."""


class PasswordReset(TypedDict):
    """The answer to `POST /api/v1/accounts/{id}/password`."""

    password: str
    """A random password to pass on to the account's owner. It is shown only once."""


PastGameId: TypeAlias = str
"""A line of an account's past games. Unlike its table's id, it opens nothing."""


class PastGameQuery(TypedDict):
    """The query of `GET /api/v1/accounts/{id}/games`."""

    before: NotRequired[PastGameId | None]
    """Only games that ended before this one, to fetch the next page."""
    limit: NotRequired[int | None]
    """The most games to list: 50 by default, and at most 200."""


class PersonalLink(TypedDict):
    """
    What lets one person take an entrant's place, once. It is shown only when it is made, and has
    no `Debug`, which would print the key.
    """

    entrant: EntrantId
    """The entrant."""
    id: str
    """Tells it from earlier and later links for the same place. It is no secret."""
    key: str
    """The secret to send to `claim`."""
    member: int
    """The person's place among its members."""
    name: str
    """The person's name."""
    path: str
    """`/tournaments/{id}#key={key}`, to put after the server's address."""


class PersonalLinks(TypedDict):
    """The answer to `POST /api/v1/tournaments/{id}/links`."""

    links: list[PersonalLink]
    """A new link in place of each that had not been used."""


Perspective: TypeAlias = Literal["all", "spectator"]
"""A point of view that is no seat's."""


Piece: TypeAlias = Character | Object
"""What a token shows: a character or an object."""


Placer: TypeAlias = Literal["me", "opponent", "computer"]
"""Who places a seat's share of the objects that another seat reveals."""


class Player(TypedDict):
    """Whoever holds a seat."""

    account: AccountId | None
    """The account; none for a built-in bot."""
    bot: bool
    """Whether the server plays this seat."""
    kind: AccountKind | None
    """What the account was when it sat down; none for a built-in bot."""
    name: str
    """The account's name, or the built-in bot's."""


class Policy(TypedDict):
    """The answer to `GET /api/v1/policy`. On a new server all are false."""

    chat_needs_registration: bool
    """Guests cannot speak at tables or in lobbies."""
    public_tables_need_registration: bool
    """Guests can use only private tables, lobbies and tournaments."""
    registration_needs_invitation: bool
    """Registering takes an administrator's invitation."""


class PolicyEdit(TypedDict):
    """The body of `PATCH /api/v1/policy`. What is left out stays as it is."""

    chat_needs_registration: NotRequired[bool | None]
    """Guests cannot speak at tables or in lobbies."""
    public_tables_need_registration: NotRequired[bool | None]
    """Guests can use only private tables, lobbies and tournaments."""
    registration_needs_invitation: NotRequired[bool | None]
    """Registering takes an administrator's invitation."""


Power: TypeAlias = Literal[
    "heal",
    "open-portcullis",
    "close-portcullis",
    "break-portcullis",
    "regenerate",
    "through-the-wall",
    "drink-speed",
    "fireball",
    "breathe",
    "break-wall",
    "false-pit",
    "rubble",
    "lift-illusion",
    "steal",
    "teleport",
    "charm",
    "drink-from-fountain",
    "prophesy",
    "orient",
    "telekinesis",
    "repel",
    "reconstruct",
    "confuse",
    "invert",
    "search",
    "volunteer",
    "shoot",
    "support",
    "quick-attack",
    "wield",
    "frenzy",
    "drink-strength",
    "inherit",
    "reforge",
    "summon",
    "open-tap",
    "flee",
    "set-level",
    "stay",
    "leave",
    "grow-plants",
    "grow-undergrowth",
    "clear-undergrowth",
    "breed",
    "enchant",
    "spin-web",
    "burn-web",
    "become-trap",
    "rise-from-trap",
    "fell",
    "levitate",
    "paralyse",
    "impose-peace",
    "cut-vine",
    "take-torch",
    "freeze",
    "freeze-by-scroll",
    "lay-ice",
    "melt",
    "melt-bridge",
    "uproot",
    "tame",
    "link-gears",
    "drink-life",
    "light",
    "illuminate",
    "change-form",
    "raise",
    "raise-from-tomb",
]
"""
Something that a character does on a `use` command: by itself, with an object, or with
what is around it.
"""


class PowerListing(TypedDict):
    """A power in the catalog."""

    box: NotRequired[GameBox | None]
    """The first box that holds it, for pieces and terrain."""
    cost: int
    """The AP that it costs."""
    id: str
    """How commands, events and views refer to it."""
    name: str
    """The name that players know it by."""
    powers: NotRequired[list[Power]]
    """The powers that it gives, for pieces."""
    reaction: bool
    """Whether a seat may be asked about it in other seats' turns, and so may ask not to be."""
    text: str
    """What it does, in a sentence or two."""


class PrivacyPage(TypedDict):
    """The answer to `GET /api/v1/privacy`."""

    text: str | None
    """
    The operator's rules and privacy notice, if there are any. It is plain text, in which a line
    that starts with `#` is a heading.
    """


class Progress(TypedDict):
    """A game at a glance."""

    ends_at: int | None
    """
    When time will be called, in milliseconds since 1970, unless an outage delays it. `null`
    without a time limit, and during a pause.
    """
    scores: list[int]
    """Each seat's points, with those of its team."""
    turn: int
    """The turn in hand, from 1; 0 during setup."""


PromptId: TypeAlias = int
"""One question put to one seat. A game never issues the same id twice."""


PromptKind: TypeAlias = Literal[
    "pick_rooms",
    "pick_piece",
    "handicap",
    "line_up",
    "hide",
    "action_card",
    "action",
    "put",
    "join",
    "combat_card",
    "declare",
    "volunteer",
    "react",
    "card_count",
    "heir",
    "orient",
    "flee",
    "grail",
    "spread",
    "arrive",
]
"""What a prompt asks for."""


class Puzzle(TypedDict):
    """An exercise whose goal is to score within the turn."""

    box: GameBox
    """The box that its pieces and rooms come from."""
    grade: int
    """From 1, easy, to 3, hard."""
    id: str
    """The id of its exercise."""
    points: int
    """The points to gain."""


class PuzzleList(TypedDict):
    """A page of puzzles."""

    puzzles: list[Puzzle]
    """The easiest first."""


class PuzzleQuery(TypedDict):
    """The query of `GET /api/v1/puzzles`."""

    after: NotRequired[str | None]
    """Only the puzzles listed after this one, to fetch the next page."""
    limit: NotRequired[int | None]
    """The most puzzles to list: 50 by default, and at most 200."""


class Rating(TypedDict):
    """An account's strength on one ladder."""

    deviation: int
    """The standard deviation of the estimate, which starts at 500."""
    games: int
    """The rated games behind it."""
    ladder: Ladder
    """The kind of game."""
    provisional: bool
    """Whether these are still too few to go by, or against too few opponents."""
    rating: int
    """The estimate. Everyone starts at 1500."""


class RatingChange(TypedDict):
    """What one game did to one rating."""

    after: int
    """The rating after it."""
    before: int
    """The rating before the game."""
    ladder: Ladder
    """The kind of game."""


class Reason(TypedDict):
    """A body that only says why."""

    reason: NotRequired[str | None]
    """Up to 200 characters for the record, which everyone can read."""


ReportId: TypeAlias = str
"""A report about an account."""


class ReportQuery(TypedDict):
    """The query of `GET /api/v1/reports`."""

    before: NotRequired[ReportId | None]
    """Only reports made before this one, to fetch the next page."""
    closed: NotRequired[bool]
    """Lists the closed reports in place of the open ones."""
    limit: NotRequired[int | None]
    """The most to list: 50 by default, and at most 200."""


Request: TypeAlias = Literal[
    "hello",
    "watch",
    "unwatch",
    "act",
    "preview",
    "undo",
    "set_asking",
    "resign",
    "offer_draw",
    "decline_draw",
    "offer_rematch",
    "decline_rematch",
    "chat",
    "follow_tournament",
    "unfollow_tournament",
    "follow_lobby",
    "unfollow_lobby",
    "follow_games",
    "ping",
]
"""The type of a client's message."""


RoomId: TypeAlias = int
"""A room, unique in its game. Rooms are numbered by the slot that they were dealt to."""


RoomKind: TypeAlias = Literal["water", "lava", "liquid", "waterfall", "no-pentacle", "open-corner"]
"""Something that a pair of rooms may be chosen for."""


Rotation: TypeAlias = Literal["clockwise", "anticlockwise"]
"""The way a room turns."""


class RoundTablesQuery(TypedDict):
    """The query of `GET /api/v1/tournaments/{id}/rounds/{round}/tables`."""

    page: NotRequired[int | None]
    """Only this page of 32 table numbers: page 1 has tables 1 to 32."""


class RoundsQuery(TypedDict):
    """The query of `GET /api/v1/tournaments/{id}`."""

    from_round: NotRequired[int | None]
    """Leaves out the rounds before this one."""


class Ruling(TypedDict):
    """The body of a round's `result`: it adjudicates a game in progress, or amends a result."""

    ranks: list[int]
    """
    The place of each of its entrants, from 1; equals share a place. Empty if nobody earns
    anything.
    """
    reason: NotRequired[str | None]
    """Why, for the record."""
    scores: NotRequired[list[int] | None]
    """Each entrant's victory points, if not those of the game."""
    table: int
    """The table's number."""


class SavedQuery(TypedDict):
    """The query of `DELETE /api/v1/me/teams` and `DELETE /api/v1/me/terms`."""

    name: str
    """The name of the one to delete."""


class SavedTeam(TypedDict):
    """The body of `POST /api/v1/me/teams`. It replaces a team of the same name."""

    name: str
    """From 1 to 40 characters."""
    pieces: list[Piece]
    """Its characters and objects: from 1 to 32."""


class SavedTeamList(TypedDict):
    """An account's teams."""

    teams: list[SavedTeam]
    """By name."""


SearchId: TypeAlias = str
"""One wait in the quick-match queue."""


SeasonId: TypeAlias = str
"""A season."""


class SeasonResult(TypedDict):
    """What one event gave a competitor."""

    counts: bool
    """Whether it is among the competitor's best."""
    event: int
    """An index into the season's `events`."""
    place: int
    """The place there."""
    points: int
    """What that place earns."""


class SeasonStanding(TypedDict):
    """One line of a season's standings."""

    members: list[Player]
    """Who played for it there."""
    name: str
    """The competitor's name in the latest event that it played."""
    place: int
    """From 1. Equal points are parted by more first places, then more second places and so on."""
    points: int
    """The sum of the results that count."""
    results: list[SeasonResult]
    """One for each event in which it took a place."""


class SeasonTerms(TypedDict):
    """The body of `POST /api/v1/seasons` and `PUT /api/v1/seasons/{id}`. Only `name` is needed."""

    best: NotRequired[int | None]
    """How many results of each competitor count, if not all."""
    name: NotRequired[str]
    """Its title: 1 to 80 characters."""
    points: NotRequired[list[int]]
    """
    The points for first place, for second and so on: up to 512, none above the one before.
    All who share a place get its points, and a later place earns none.
    """
    private: NotRequired[bool]
    """Keeps it out of public lists. Anyone with its id can read it."""


Seat: TypeAlias = int
"""A player's place at the table, counted clockwise from 0."""


class SeatClock(TypedDict):
    """A seat's clock at the moment of the update."""

    remaining_ms: int
    """What is left of its setup, turn or answer. Between its turns, the length of a turn."""
    running: bool
    """Whether it is counting down."""


class SeatState(TypedDict):
    """What everyone knows of a seat, apart from the game."""

    clock: SeatClock | None
    """Its clock, while a timed game is on."""
    connected: bool
    """Whether its player is watching the table. A built-in bot always is."""
    last_offer: NotRequired[OfferEnd | None]
    """What became of its last offer. A draw's is shown until the seat may offer another."""
    offers_draw: bool
    """Whether it has offered a draw."""
    offers_rematch: bool
    """Whether it has asked for a rematch."""
    player: Player | None
    """Who holds it; `null` while it is free."""
    turns_to_forfeit: NotRequired[int | None]
    """
    While it plays a timed game: how many more of its turns must run out, with no command from
    it, for it to forfeit. Any command puts this back to 3.
    """
    vacation_ends_at: NotRequired[int | None]
    """While its player's vacation holds up this game: when that ends, in milliseconds since 1970."""


class SeatView(TypedDict):
    """What everyone knows of a seat."""

    action_cards: list[int]
    """The Action cards in its hand."""
    combat_cards: list[int]
    """The Combat cards in its hand. A committed card counts until it is shown."""
    deciding: PromptKind | None
    """What it is being asked."""
    elevation: int
    """The elevation that it plays on."""
    forces: list[Piece]
    """The pieces that everyone knows it to have started with, before any secret removal."""
    jumps: int
    """The Jump cards in its hand."""
    left: Departure | None
    """How it left the game."""
    score: int
    """Its own points, temporary ones included."""
    team: int
    """Seats with the same number share a score. A seat that plays alone has its own number."""
    team_score: NotRequired[int | None]
    """The points of its whole team, if it has team-mates."""
    top_card: int | None
    """The Action card on top of its pile."""
    unplaced: int
    """How many tokens it has yet to place at setup."""


class SecretRoom(TypedDict):
    """What a face-down room shows, and how it lies."""

    drawing: DrawingId
    orientation: Orientation
    room: RoomId
    type: Literal["room"]


class SecretUnplaced(TypedDict):
    """The pieces that a seat has yet to place."""

    pieces: list[Piece]
    seat: Seat
    type: Literal["unplaced"]


class SecretPairs(TypedDict):
    """The pairs of rooms that a seat brought in secret."""

    pairs: list[int]
    seat: Seat
    type: Literal["pairs"]


class SecretRemoved(TypedDict):
    """The characters that a seat removed in secret."""

    pieces: list[Piece]
    seat: Seat
    type: Literal["removed"]


class SecretCards(TypedDict):
    """The Combat cards that a seat has committed."""

    cards: list[int]
    seat: Seat
    type: Literal["cards"]


class ServerInvitation(TypedDict):
    """
    Lets people register where that takes an invitation. It has no `Debug`, which would print the
    key.
    """

    expires_at: int
    """When it stops working, in milliseconds since 1970."""
    id: InvitationId
    """Its id."""
    key: NotRequired[str | None]
    """The secret to register with. It is shown only when the invitation is made."""
    uses_left: int
    """How many more people may register with it."""


class ServerInvitationList(TypedDict):
    """The invitations that still work."""

    invitations: list[ServerInvitation]
    """The newest first."""


class ServerMessageQueueChanged(TypedDict):
    """This account has entered or left the queue. `GET /api/v1/queue` tells which."""

    type: Literal["queue_changed"]


class ServerMessageBlocksChanged(TypedDict):
    """What this account blocks has changed. `GET /api/v1/me/blocks` tells how."""

    type: Literal["blocks_changed"]


class ServerMessageGamesChanged(TypedDict):
    """
    After `follow_games`: a game has begun or ended, or waits for someone else. `GET
    /api/v1/me/games` tells which. Unless it is slow, a game that the account is watching
    sends only its updates.
    """

    type: Literal["games_changed"]


class ServerMessageSanctionsChanged(TypedDict):
    """This account has been warned, muted or the like. `GET /api/v1/me/sanctions` tells what."""

    type: Literal["sanctions_changed"]


class ServerMessageLobbyChatDeleted(TypedDict):
    """The lines with these numbers have been deleted from a followed lobby's chat."""

    lobby: LobbyId
    numbers: list[int]
    type: Literal["lobby_chat_deleted"]


class ServerMessageOutage(TypedDict):
    """Nothing can be played, and no clock runs, until the same message comes without a `cause`."""

    cause: str | None
    type: Literal["outage"]


class ServerMessageReconnect(TypedDict):
    """The server is about to close this socket. The client should open another."""

    cause: str
    type: Literal["reconnect"]


class ServerMessagePing(TypedDict):
    """Over plain TCP only: asks for a sign of life, which is any line."""

    type: Literal["ping"]


class ServerMessagePong(TypedDict):
    """The answer to `ping`."""

    type: Literal["pong"]


Side: TypeAlias = Literal["attack", "defence"]
"""A side in a combat."""


class SignIn(TypedDict):
    """
    The body of `POST /api/v1/accounts`, which registers, and `POST /api/v1/sessions`, which signs
    in.
    """

    even_if_banned: NotRequired[bool]
    """
    Signs in a banned account too. While the ban lasts, its token can only read the sanctions,
    export the account's data and delete it.
    """
    invitation: NotRequired[str | None]
    """The key of an invitation, for a server where registering takes one."""
    label: NotRequired[str]
    """What the list of tokens calls the new one: at most 60 characters."""
    name: str
    """From 2 to 40 letters, digits, spaces and `-_.'`, unique whatever the letter case."""
    password: str
    """From 8 to 256 characters."""


class SolvedExercises(TypedDict):
    """The exercises that an account has solved, on its own word."""

    solved: NotRequired[list[str]]
    """Their ids. Any that the server does not have is ignored, since it may be another release's."""


Spectators: TypeAlias = Literal["anyone", "no_entrants", "nobody"]
"""Who may watch a game in progress, besides its players and the organisers."""


SquareItem: TypeAlias = int


Square: TypeAlias = list[SquareItem]
"""A square, written `[x, y]`: x runs east and y south."""


class Standing(TypedDict):
    """One line of the standings."""

    byes: int
    """Its byes."""
    difference: float
    """The second tie-break: its victory points less its opponents'."""
    entrant: EntrantId
    """Whose line it is."""
    games: int
    """Its games with a result."""
    name: str
    """The entrant's name."""
    opponents_points: float
    """The first tie-break: the points of its opponents, and its own for each bye that gave points."""
    place: int
    """From 1; equals share a place."""
    points: float
    """
    2 for each opponent outranked and 1 for each tied with, divided by the table's opponents.
    A bye gives 2, except in a round robin.
    """


class StandingAnswers(TypedDict):
    """
    What the server answers for a seat of a slow game during other seats' turns: the body and the
    answer at `/api/v1/tables/{id}/standing-answers`. Only its player can read it.
    """

    defence_cards: NotRequired[list[int]]
    """
    The Combat cards for the next defences, in order: up to 8. Each is played once, after the
    attacker's card is down. One that has left the hand by then is skipped.
    """
    placer: NotRequired[Placer]
    """Who places the revealed objects that this seat would place."""


class StandingChange(TypedDict):
    """A line of the standings, and where it now goes."""

    index: int
    """Its position in the new standings, from 0."""
    standing: Standing
    """The line."""


StandingKind: TypeAlias = Literal["defence_card", "opponent_places", "computer_places"]
"""What a standing answer did."""


class StandingStep(TypedDict):
    """A step that the server played from a seat's standing answers."""

    event_count: int
    """How many events it had, which may be none."""
    first_event: int
    """Where the step's events begin in the update's `events`, from 0."""
    kind: StandingKind
    """Which answer."""
    seat: Seat
    """Whose answer it was."""
    seq: int
    """The step."""


Status: TypeAlias = Literal["open", "playing", "finished"]
"""How far a table has come. There will never be a fourth status."""


class Swap(TypedDict):
    """The body of a round's `swap`."""

    entrants: list[EntrantId]
    """Two entrants who change places, at tables that have not begun or with a bye."""
    reason: NotRequired[str | None]
    """Why, for the record."""


class TableChoice(TypedDict):
    """The body of a round's `pause` and `resume`."""

    reason: NotRequired[str | None]
    """Why, for the record."""
    table: NotRequired[int | None]
    """A table's number, if not the whole round."""


TableId: TypeAlias = str
"""A table. It cannot be guessed, so it is also the key to a private table."""


class TableQuery(TypedDict):
    """The query of `GET /api/v1/tables` and `GET /api/v1/me/tables`."""

    before: NotRequired[TableId | None]
    """Only tables opened before this one, to fetch the next page."""
    limit: NotRequired[int | None]
    """The most tables to list: 50 by default, and at most 200."""
    status: NotRequired[Status | None]
    """
    Only tables with this status. By default the public list holds open and playing tables,
    and one's own list holds all.
    """


TeamMode: TypeAlias = Literal["stand-alone", "free-choice", "mutual-choice", "draft", "random"]
"""How the seats come by their characters, objects and rooms."""


Terrain: TypeAlias = Literal[
    "floor",
    "rotation-gear",
    "starting-line",
    "pit-trap",
    "mist",
    "rift",
    "falling-rocks",
    "fountain-of-youth",
    "pentacle",
    "water",
    "lava",
    "small-bridge",
    "stairs",
    "anti-magic-artifact",
    "library",
    "armoury",
    "forge",
    "trap-release",
    "remote-trap",
    "ultra-gravity-pit",
    "column",
    "tree",
    "vines",
    "log",
    "snowy-ground",
    "ice-bridge",
    "ice-mirror",
    "darkness",
    "sacred-tomb",
    "sarcophagus",
    "tomb",
    "statue",
    "pedestal",
    "large-bridge",
    "waterfall",
    "grail-square",
]
"""What a square is made of."""


class TextFile(TypedDict):
    """A room or scenario file."""

    name: str
    """Up to 80 characters, ending in `.room` for a room or `.toml` for a scenario."""
    text: str
    """Up to 16 KiB."""


class TimeControl(TypedDict):
    """The time that seats get. Setup gives each seat two turns' length in all."""

    answer_seconds: NotRequired[int | None]
    """
    The time for an answer out of turn, never more than a turn. By default it is a sixth of a
    turn and at least 20 seconds, or a whole turn where turns exceed ten minutes.
    """
    over_days: NotRequired[bool]
    """Only without clocks: the game is played over days, and so counts as slow."""
    turn_seconds: NotRequired[int | None]
    """The length of a turn, from 1 second to 30 days. `null` switches the clocks off."""


class Timeout(TypedDict):
    """A step that the server played for a seat whose time had run out."""

    event_count: int
    """How many events it had, which may be none."""
    first_event: int
    """Where the step's events begin in the update's `events`, from 0."""
    seat: Seat
    """Whose time ran out."""
    seq: int
    """The step."""
    turns_to_forfeit: int
    """The seat's `turns_to_forfeit` afterwards; 0 if this step is its forfeit."""


TokenId: TypeAlias = int
"""
A character or object, unique in its game. Ids are issued as tokens are placed, so they say
nothing about a face-down piece.
"""


Marks = TypedDict(
    "Marks",
    {
        "blood": NotRequired[int],
        "charm-ap": NotRequired[int],
        "charmed": NotRequired[int],
        "ent-bred": NotRequired[int],
        "fresh-wound": NotRequired[int],
        "frozen": NotRequired[int],
        "haste": NotRequired[int],
        "levitating": NotRequired[int],
        "maimed": NotRequired[int],
        "paralysed": NotRequired[int],
        "reforged": NotRequired[int],
        "resting": NotRequired[int],
        "spent": NotRequired[int],
        "strength": NotRequired[int],
        "tame-ap": NotRequired[int],
        "tamed": NotRequired[int],
        "trap-form": NotRequired[int],
        "unasked": NotRequired[int],
        "wall-broken": NotRequired[int],
        "web-spun": NotRequired[int],
        "wolf": NotRequired[int],
        "zombie-raised": NotRequired[int],
    },
)


TournamentId: TypeAlias = str
"""A tournament."""


class TournamentNotice(TypedDict):
    """Tells a follower that a tournament has changed, or how it stands when following begins."""

    from_round: int
    """The first round that may differ from the version of the notice before."""
    round: int
    """Its latest round, or 0."""
    status: Status
    """How far it has come."""
    tournament: TournamentId
    """Which one."""
    version: int
    """Its version. A copy with this version or a later one is current."""


class TournamentQuery(TypedDict):
    """The query of `GET /api/v1/tournaments` and `GET /api/v1/me/tournaments`."""

    before: NotRequired[TournamentId | None]
    """Only those founded before this one, to fetch the next page."""
    limit: NotRequired[int | None]
    """The most to list: 50 by default, and at most 200."""
    lobby: NotRequired[LobbyId | None]
    """Only those of this lobby."""
    status: NotRequired[Status | None]
    """Only tournaments with this status."""


class TournamentSummary(TypedDict):
    """A tournament in a list."""

    created_at: int
    """When it was founded."""
    entrants: int
    """How many have entered."""
    format: Format
    """How entrants are paired."""
    id: TournamentId
    """Its id."""
    lobby: NotRequired[LobbyId | None]
    """The lobby whose scenarios it may use."""
    name: str
    """Its title."""
    organiser: str
    """Its founder's name."""
    round: int
    """Its latest round, or 0."""
    scenario: str
    """The scenario's id."""
    starts_at: int | None
    """When it starts by itself, in milliseconds since 1970."""
    status: Status
    """How far it has come."""


class Translation(TypedDict):
    """What a scenario's file says in one more language."""

    goal: str | None
    """What the players try to do."""
    name: str | None
    """The scenario's title."""


class TurnView(TypedDict):
    """The turn being played."""

    actions: int
    """Actions taken so far; the hundredth ends the turn."""
    ap: int
    """What is left of that card."""
    cap: int
    """The highest Action card that may be played."""
    card: int | None
    """The Action card, once it is played."""
    first: Seat
    """The seat that begins each round."""
    number: int
    """Counts this elevation's turns, from 1."""
    peace: bool
    """Whether the Orb of Peace has forbidden melee."""
    progress: NotRequired[bool]
    """Whether this round has seen a score or a reveal."""
    quiet_rounds: int
    """Full rounds in a row without a score or a reveal."""
    seat: Seat
    """The active seat."""


class UnderwayReveal(TypedDict):
    """
    A room's tokens are being put on its squares. Once they are `handed_back`, the revealer
    places all that are left.
    """

    handed_back: bool
    room: RoomId
    type: Literal["reveal"]


class UnderwayTheft(TypedDict):
    """The holder of an object may use it before it is stolen."""

    by: TokenId
    object: TokenId
    type: Literal["theft"]


class UnderwayAffliction(TypedDict):
    """A character may drink a potion before it gets a mark that freezes, paralyses or takes it over."""

    by: TokenId
    mark: Mark
    token: TokenId
    type: Literal["affliction"]


class UnderwayProphecy(TypedDict):
    """A face-down room is being looked at."""

    by: TokenId
    room: RoomId
    type: Literal["prophecy"]


class UnderwayEruption(TypedDict):
    """A character must flee a square before the lava of seat `by` flows onto it."""

    at: Square
    by: Seat
    token: TokenId | None
    type: Literal["eruption"]


class UnderwayHomecoming(TypedDict):
    """A character has brought the Grail to its own line."""

    token: TokenId
    type: Literal["homecoming"]


class UnderwayMove(TypedDict):
    """A mover has left the squares of `trail`, and may be stopped where it is now."""

    loads: list[TokenId]
    passed: list[Seat]
    token: TokenId
    trail: list[Square]
    type: Literal["move"]


class UnderwayArrival(TypedDict):
    """A character whose move has just ended may still do something."""

    token: TokenId | None
    type: Literal["arrival"]


class UnderwaySpread(TypedDict):
    """Markers are being laid one after another, up to `left` more times."""

    by: TokenId
    laid: list[Square]
    left: int
    power: Power
    type: Literal["spread"]


class UnderwayLull(TypedDict):
    """Between two actions, the seats that have not passed may step in."""

    passed: list[Seat]
    type: Literal["lull"]


class UnderwayRotation(TypedDict):
    """A rotation waits for an action on the elevation of its room."""

    by: TokenId
    direction: Rotation
    room: RoomId
    type: Literal["rotation"]


Unrated: TypeAlias = Literal[
    "casual",
    "lobby_files",
    "players",
    "seeded",
    "position",
    "handicap",
    "first",
    "no_clock",
    "fast_clock",
    "short_game",
    "organiser",
    "moderator",
    "not_played",
    "no_result",
]
"""Why a game changes no rating."""


class Upload(TypedDict):
    """The body of `POST /api/v1/lobbies/{id}/files`: all are kept, or none."""

    files: list[TextFile]
    """Each replaces any file of the same name."""


class Vacation(TypedDict):
    """An account's bank of vacation days: the answer of every route at `/api/v1/me/vacation`."""

    days_left: int
    """The days in the bank. It holds 30, and regains one every 12 days."""
    ends_at: int | None
    """When the vacation in progress ends, in milliseconds since 1970; `null` if there is none."""


Variant: TypeAlias = Literal["taps", "grail", "water-levels"]
"""A special rule."""


class VersionQuery(TypedDict):
    """The query of an organiser's act."""

    version: NotRequired[int | None]
    """
    The tournament's version as the act's author saw it. If what the act is about has changed
    since, it is refused with `outdated`.
    """


class Worth(TypedDict):
    """The points that a character gives."""

    escaped: int
    """To its own colour, if it leaves empty-handed by an opponent's line."""
    killed: int
    """To whoever is credited with its death."""


class AccessToken(TypedDict):
    """What is known of a token. The secret itself is not kept."""

    created_at: int
    """When it was made, in milliseconds since 1970."""
    current: bool
    """Whether it is the one that asked."""
    id: AccessTokenId
    """Its id."""
    label: str
    """What it was called when it was made."""
    used_at: int
    """When it was last used, to within an hour."""


class AccessTokenList(TypedDict):
    """All the tokens of one account."""

    tokens: list[AccessToken]
    """The newest first."""


class Account(TypedDict):
    """The answer to `GET /api/v1/me`."""

    administrator: bool
    """Whether it may moderate the whole server."""
    id: AccountId
    """Its id."""
    kind: AccountKind
    """Show this with the name, since a guest may go by anyone's."""
    language: NotRequired[str | None]
    """
    The language that its owner has chosen, if any. Only `GET /api/v1/me`, signing in and
    registering give it.
    """
    name: str
    """What others see."""


class AccountExport(TypedDict):
    """The answer to `GET /api/v1/me/export`: all that the server holds about an account."""

    account: Account
    """Whose it is."""
    exported_at: int
    """When it was made, in milliseconds since 1970, like every time in it."""
    records: dict[str, list[Any]]
    """
    The records by topic, such as `games` or `table_chat`. Their fields follow what is stored,
    and may change in any release.
    """


class AccountList(TypedDict):
    """A page of accounts."""

    accounts: list[Account]
    """In the order of their names, or of their ids in the list of bans."""


class Act(TypedDict):
    """Something that an organiser did."""

    at: int
    """When, in milliseconds since 1970."""
    by: Account
    """Who."""
    entrants: list[EntrantId]
    """The entrants that it concerns."""
    kind: ActKind
    """What, for programs."""
    number: int
    """From 1."""
    reason: str | None
    """Why."""
    round: int | None
    """The round that it concerns."""
    table: int | None
    """The number of the table that it concerns."""
    text: str
    """What, as the rest of a sentence that begins with the organiser's name."""


class ActList(TypedDict):
    """A page of acts."""

    acts: list[Act]
    """The newest first."""


class AddTime(TypedDict):
    """The body of a round's `time`."""

    reason: NotRequired[str | None]
    """Why, for the record."""
    seat: NotRequired[Seat | None]
    """The seat of that table whose clock gains. Without one, the time limit is extended."""
    seconds: NotRequired[int]
    """Up to a day or, in a slow round, 30 days."""
    table: NotRequired[int | None]
    """A table's number, if not the whole round."""


class Ally(TypedDict):
    """A third seat's answer to a combat."""

    seat: Seat
    """Who was asked."""
    side: Side | None
    """The side that it took, if any."""


class Announcement(TypedDict):
    """An organiser's message to the entrants."""

    at: int
    """When, in milliseconds since 1970."""
    by: Account
    """Who posted it."""
    id: AnnouncementId
    """Its id."""
    text: str
    """Plain text."""
    tournament: TournamentId
    """Its tournament."""
    tournament_name: str
    """That tournament's title."""


class AnnouncementList(TypedDict):
    """A tournament's announcements, or the latest for an account."""

    announcements: list[Announcement]
    """The newest first."""


class AuraView(TypedDict):
    """An effect on a group of squares."""

    kind: Aura
    """What it does."""
    squares: list[Square]
    """Where."""


class BequestView(TypedDict):
    """A cursed object whose holder has died."""

    heirs: list[TokenId]
    """The winners who could take it."""
    object: TokenId
    """The object."""


class Blocks(TypedDict):
    """The answer to `GET /api/v1/me/blocks`, and to every change of it."""

    accounts: list[Account]
    """The accounts that are blocked, the latest first. Their bots are blocked with them."""
    chat_off: list[TableId]
    """The tables whose chat is turned off."""
    registered_challengers_only: bool
    """Whether challenges from guests and bots are refused."""


class Cell(TypedDict):
    """One square of a drawing."""

    edges: list[Edge | None]
    """
    What stands on its north, east, south and west sides. An inner edge shows in both cells,
    except that a sconce is a wall from behind, and a slope shows only in the cell at its top.
    """
    facing: NotRequired[Direction | None]
    """The side on which a statue has its front."""
    mist: NotRequired[bool]
    """Whether mist lies over some other terrain."""
    symbol: NotRequired[int | None]
    """The number that links a trap release to its remote traps."""
    terrain: Terrain
    """What it is made of."""
    under: NotRequired[Terrain | None]
    """What a small bridge spans."""


class ChangedSquare(TypedDict):
    """A square as it is now."""

    at: Square
    """Where it is."""
    mist: bool
    """Whether mist covers it."""
    terrain: Terrain
    """What it counts as."""


class CharacterListing(TypedDict):
    """A character in the catalog."""

    box: NotRequired[GameBox | None]
    """The first box that holds it, for pieces and terrain."""
    id: str
    """How commands, events and views refer to it."""
    name: str
    """The name that players know it by."""
    powers: NotRequired[list[Power]]
    """The powers that it gives, for pieces."""
    speed: int
    """The printed number of steps in a move."""
    strength: int
    """The printed combat value."""
    text: str
    """What it does, in a sentence or two."""
    worth: NotRequired[Worth | None]
    """What it scores, unless its token in a view says otherwise."""


class CharacterPicture(TypedDict):
    """A character of a picture."""

    at: Square
    """Its square."""
    owner: Seat | None
    """Its colour; none for a neutral one."""


class ChatLine(TypedDict):
    """One thing said."""

    account: NotRequired[AccountId | None]
    """The speaker's account. Lines that the first release stored have none."""
    at: int
    """When it was said, in milliseconds since 1970."""
    channel: Channel
    """Who hears it."""
    kind: AccountKind
    """What the speaker's account is."""
    name: str
    """The speaker's name."""
    number: int
    """Grows with each line of its channel, so a line received twice can be told from a new one."""
    seat: Seat | None
    """The speaker's seat."""
    text: str
    """Plain text, never markup."""


class CheckedTeam(TypedDict):
    """
    A saved team, held against what one table offers. It fits if both lists are empty, though it
    may leave picks to be made.
    """

    surplus: list[Piece]
    """Its pieces for which a team of that scenario has no room."""
    team: SavedTeam
    """The team."""
    unavailable: list[Piece]
    """Its pieces that the table's boxes lack, or that the scenario bars."""


class CheckedTeamList(TypedDict):
    """The answer to `GET /api/v1/tables/{id}/saved-teams`."""

    teams: list[CheckedTeam]
    """The caller's teams, by name. Empty unless seats pick their characters in secret."""


class Choice(TypedDict):
    """The teams that seats pick for themselves."""

    barred: list[Piece]
    """Pieces that nobody may pick."""
    characters: int
    """How many characters each seat picks."""
    given: list[Character]
    """Characters that every seat gets besides."""
    objects: int
    """How many objects."""


class Claimed(TypedDict):
    """The answer to `POST /api/v1/tournaments/{id}/claim`."""

    account: Account
    """The account that now holds it."""
    entrant: EntrantId
    """The entrant whose place was taken."""
    token: str | None
    """The new guest's token, unless the caller had one."""


class ClientMessageWatch(TypedDict):
    """Follows a table. Answered by an `update`, which holds the events after step `since`."""

    since: NotRequired[int | None]
    table: TableId
    type: Literal["watch"]


class ClientMessageUnwatch(TypedDict):
    """Stops following a table."""

    table: TableId
    type: Literal["unwatch"]


class ClientMessageUndo(TypedDict):
    """Takes back the seat's last command. `prompt` is its open prompt, so a repeat does nothing."""

    prompt: PromptId
    table: TableId
    type: Literal["undo"]


class ClientMessageSetAsking(TypedDict):
    """Sets whether the seat is asked about an object that it holds, until its own next turn."""

    ask: bool
    table: TableId
    token: TokenId
    type: Literal["set_asking"]


class ClientMessageResign(TypedDict):
    """Leaves the game."""

    table: TableId
    type: Literal["resign"]


class ClientMessageOfferDraw(TypedDict):
    """Offers a draw, or accepts one. The game ends when every seat still in it has offered."""

    table: TableId
    type: Literal["offer_draw"]


class ClientMessageDeclineDraw(TypedDict):
    """Declines or withdraws: every offer of a draw ends."""

    table: TableId
    type: Literal["decline_draw"]


class ClientMessageOfferRematch(TypedDict):
    """Asks to play again. When all have asked, `rematch` in the update names the new table."""

    table: TableId
    type: Literal["offer_rematch"]


class ClientMessageDeclineRematch(TypedDict):
    """Declines or withdraws: every offer of a rematch ends."""

    table: TableId
    type: Literal["decline_rematch"]


class ClientMessageChat(TypedDict):
    """Says up to 500 characters, by default to the players or, without a seat, the spectators."""

    channel: NotRequired[Channel | None]
    table: TableId
    text: str
    type: Literal["chat"]


class ClientMessageFollowTournament(TypedDict):
    """Follows a tournament. Answered by `tournament`, now and after every change."""

    tournament: TournamentId
    type: Literal["follow_tournament"]


class ClientMessageUnfollowTournament(TypedDict):
    """Stops following a tournament."""

    tournament: TournamentId
    type: Literal["unfollow_tournament"]


class ClientMessageFollowLobby(TypedDict):
    """Enters a lobby, and hears of its tables, talk and people. Answered by `lobby`."""

    lobby: LobbyId
    type: Literal["follow_lobby"]


class ClientMessageUnfollowLobby(TypedDict):
    """Stops following a lobby."""

    lobby: LobbyId
    type: Literal["unfollow_lobby"]


class CommandPick(TypedDict):
    """Picks a piece for a team or, at a handicap prompt, takes it out of one."""

    piece: Piece
    type: Literal["pick"]


class CommandLineUp(TypedDict):
    """Puts a character face down on a dot of the seat's line."""

    at: Square
    piece: Piece
    type: Literal["line_up"]


class CommandHide(TypedDict):
    """Puts a token face down on a room."""

    piece: Piece
    room: RoomId
    type: Literal["hide"]


class CommandReveal(TypedDict):
    """Turns up a face-down room."""

    by: TokenId
    room: RoomId
    type: Literal["reveal"]


class CommandPut(TypedDict):
    """Puts a token of a room just revealed on one of its squares."""

    at: Square
    token: TokenId
    type: Literal["put"]


class CommandRotate(TypedDict):
    """Turns a room by a quarter."""

    by: TokenId
    direction: Rotation
    room: RoomId
    type: Literal["rotate"]


class CommandJump(TypedDict):
    """Jumps. `path` lists the obstacles cleared, then the landing square."""

    by: TokenId
    path: list[Square]
    type: Literal["jump"]


class CommandAttack(TypedDict):
    """Starts a melee."""

    by: TokenId
    target: TokenId
    type: Literal["attack"]


class CommandUse(TypedDict):
    """Uses an ability or an object."""

    at: NotRequired[Square | None]
    """The square aimed at."""
    by: TokenId
    """The character that acts."""
    number: NotRequired[int | None]
    """A number that the power asks for."""
    object: NotRequired[TokenId | None]
    """The object that gives the power, if it is not the character's own."""
    power: Power
    """What it does."""
    room: NotRequired[RoomId | None]
    """The room aimed at."""
    side: NotRequired[Direction | None]
    """With `at`, the edge of that square that is aimed at."""
    target: NotRequired[TokenId | None]
    """The token aimed at."""
    type: Literal["use"]


class CommandJoin(TypedDict):
    """Takes a side in a combat between two other seats."""

    side: Side
    type: Literal["join"]


class Credentials(TypedDict):
    """An account with a new token for it."""

    account: Account
    """The account that it acts as."""
    token: str
    """The secret to send as `Authorization: Bearer` and in `hello`. It is shown only once."""


class Declarations(TypedDict):
    """What has been said aloud in a combat."""

    allies: list[Ally]
    """The third seats that have been asked, in order."""
    confused: list[Side]
    """The sides whose cards are drawn at random."""
    declined: list[TokenId]
    """Those that stayed out."""
    frenzy: bool
    """Whether the attack plays two cards."""
    passed: list[Seat]
    """The seats that are done with this stage."""
    quick: bool
    """Whether it is a quick attack."""
    shots: list[list[TokenId]]
    """Each shooter, and what it shoots with: itself or an object."""
    stage: CombatStage
    """How far it has come."""
    volunteers: list[TokenId]
    """The characters that joined although they could have stayed out."""
    wielded: list[TokenId]
    """The two-handed weapons that have been paid for."""


Cell1: TypeAlias = list[Cell]


class Drawing(TypedDict):
    """The printed face of a room, unturned."""

    box: GameBox
    """The box that it comes in."""
    cells: list[Cell1]
    """Its squares: five rows from north to south, each from west to east."""
    id: DrawingId
    """How views refer to it."""
    name: str
    """Its title."""
    pair: int
    """The number that it shares with its twin."""
    turns: Rotation
    """The way that its arrow points."""


class Entered(TypedDict):
    """The answer to `POST /api/v1/tournaments/{id}/entrants`."""

    id: EntrantId
    """Its number."""
    invited: list[int]
    """The members who can be given a personal link, by their place in `members`."""
    link: PersonalLink | None
    """The link of a person entered by name."""
    link_ids: list[str]
    """The `id` of each of those links. Any other link of this entrant's no longer works."""
    member_names: list[str]
    """What the tournament calls each member: the organiser's name for it, or else its own."""
    members: list[Player]
    """Who plays for it: one, or two for a whole team."""
    name: str
    """What the standings call it."""
    status: EntrantStatus
    """Whether it is paired."""
    unclaimed: list[int]
    """Those of them whose link has not been used yet."""


class Entrant(TypedDict):
    """A person, a bot or a team."""

    id: EntrantId
    """Its number."""
    invited: list[int]
    """The members who can be given a personal link, by their place in `members`."""
    link_ids: list[str]
    """The `id` of each of those links. Any other link of this entrant's no longer works."""
    member_names: list[str]
    """What the tournament calls each member: the organiser's name for it, or else its own."""
    members: list[Player]
    """Who plays for it: one, or two for a whole team."""
    name: str
    """What the standings call it."""
    status: EntrantStatus
    """Whether it is paired."""
    unclaimed: list[int]
    """Those of them whose link has not been used yet."""


class EventPicked(TypedDict):
    """A step of team building."""

    kind: PromptKind
    """What was asked."""
    pair: int | None
    """The pair of rooms picked."""
    piece: Piece | None
    """The piece picked or, for a handicap, removed."""
    seat: Seat
    """Who picked."""
    type: Literal["picked"]


class EventLinedUp(TypedDict):
    """A token went face down on a dot."""

    at: Square
    seat: Seat
    token: TokenId
    type: Literal["lined_up"]


class EventDrawn(TypedDict):
    """The lot fell on `seat` to be the first to pick, or to hide a token."""

    seat: Seat
    type: Literal["drawn"]


class EventHidden(TypedDict):
    """A token went face down on a room."""

    room: RoomId
    seat: Seat
    token: TokenId
    type: Literal["hidden"]


class EventTurnBegan(TypedDict):
    """A turn began."""

    number: int
    seat: Seat
    type: Literal["turn_began"]


class EventCardPlayed(TypedDict):
    """An Action card was played."""

    card: int
    seat: Seat
    type: Literal["card_played"]


class EventTurnEnded(TypedDict):
    """A turn ended."""

    seat: Seat
    type: Literal["turn_ended"]


class EventPut(TypedDict):
    """A token was put on a square."""

    at: Square
    token: TokenId
    type: Literal["put"]


class EventLooked(TypedDict):
    """A seat looked at a face-down room and its tokens."""

    room: RoomId
    seat: Seat
    type: Literal["looked"]


class EventLevelled(TypedDict):
    """A room came to a level: -1 flooded, 0 normal, 1 drained."""

    level: int
    room: RoomId
    type: Literal["levelled"]


class EventSwapped(TypedDict):
    """Two rooms changed places."""

    rooms: list[RoomId]
    type: Literal["swapped"]


class EventRotated(TypedDict):
    """A room turned by a quarter."""

    by: TokenId
    direction: Rotation
    room: RoomId
    type: Literal["rotated"]


EventStepped = TypedDict(
    "EventStepped",
    {
        "from": Square,
        "mode": Mode,
        "to": Square,
        "token": TokenId,
        "type": Literal["stepped"],
    },
)


class EventResumed(TypedDict):
    """A move that had stopped for others to decide goes on."""

    token: TokenId
    type: Literal["resumed"]


class EventTook(TypedDict):
    """A character picked up a load."""

    by: TokenId
    token: TokenId
    type: Literal["took"]


class EventDropped(TypedDict):
    """A character put down or handed over a load."""

    by: TokenId
    token: TokenId
    type: Literal["dropped"]


class EventUsed(TypedDict):
    """A power was used. What it did follows."""

    at: NotRequired[Square | None]
    """The square aimed at."""
    by: TokenId
    """The character that acts."""
    number: NotRequired[int | None]
    """A number that the power asks for."""
    object: NotRequired[TokenId | None]
    """The object that gives the power, if it is not the character's own."""
    power: Power
    """What it does."""
    room: NotRequired[RoomId | None]
    """The room aimed at."""
    side: NotRequired[Direction | None]
    """With `at`, the edge of that square that is aimed at."""
    target: NotRequired[TokenId | None]
    """The token aimed at."""
    type: Literal["used"]


class EventFizzled(TypedDict):
    """The power just used had no effect."""

    by: TokenId
    type: Literal["fizzled"]


class EventAttacked(TypedDict):
    """A combat was declared."""

    by: TokenId
    target: TokenId
    type: Literal["attacked"]


class EventJoined(TypedDict):
    """A third seat took a side, or none."""

    seat: Seat
    side: Side | None
    type: Literal["joined"]


class EventCommitted(TypedDict):
    """A Combat card was chosen in secret."""

    seat: Seat
    type: Literal["committed"]


class EventForesaw(TypedDict):
    """A seat was shown the opposing cards before choosing its own."""

    seat: Seat
    type: Literal["foresaw"]


class EventWounded(TypedDict):
    """A character was wounded."""

    token: TokenId
    type: Literal["wounded"]


class EventHealed(TypedDict):
    """A wounded character stood up."""

    token: TokenId
    type: Literal["healed"]


class EventDied(TypedDict):
    """A character was killed."""

    cause: Cause
    token: TokenId
    type: Literal["died"]


class EventGone(TypedDict):
    """A token left the board other than by dying."""

    fate: Fate
    token: TokenId
    type: Literal["gone"]


class EventMarked(TypedDict):
    """A token gained a mark that outlasts the action."""

    mark: Mark
    token: TokenId
    type: Literal["marked"]


class EventDiscarded(TypedDict):
    """A Combat card was given up as the price of something."""

    card: int
    seat: Seat
    type: Literal["discarded"]


class EventAsking(TypedDict):
    """A seat chose whether to be asked about one of its pieces."""

    ask: bool
    seat: Seat
    token: TokenId
    type: Literal["asking"]


class EventScored(TypedDict):
    """A seat gained points."""

    points: int
    seat: Seat
    type: Literal["scored"]


class EventUndone(TypedDict):
    """A seat took back its last command."""

    seat: Seat
    type: Literal["undone"]


class EventLeft(TypedDict):
    """A seat left the game."""

    departure: Departure
    seat: Seat
    type: Literal["left"]


class Exchange(TypedDict):
    """A load that changes hands during a move. A swap is a drop and a take at the same step."""

    action: Handling
    """Which way the load goes."""
    step: int
    """How many steps the mover has taken by then: 0 is the square that it starts on."""
    token: TokenId
    """The object or wounded friend."""


class Exercise(TypedDict):
    """What stays the same throughout an exercise. Its player has seat 0."""

    destinations: list[Square]
    """The squares to which something must be brought."""
    drawings: list[Drawing]
    """The drawings that its views refer to."""
    instructions: Instructions | None
    """What the learner is told, in a lesson."""


class FaceDown(TypedDict):
    """A face-down token: on a room or, during setup, on a dot."""

    at: NotRequired[Square | None]
    """The dot that it lies on."""
    id: TokenId
    """The id that it keeps when it is turned up."""
    owner: Seat | None
    """Its colour; none for a neutral token."""
    piece: NotRequired[Piece | None]
    """What it is, for the few pieces that are placed openly."""
    room: NotRequired[RoomId | None]
    """The room that it lies on."""


class Fixture(TypedDict):
    """
    What a tournament asks of one of its tables. The table stays open until all its players have
    watched it, or their time to show up has passed and those missing forfeit.
    """

    no_vacation: NotRequired[bool]
    """Whether clocks run on through a player's vacation."""
    round: int
    """The round, from 1."""
    show_up_seconds: int
    """How long the table waits for its players."""
    time_limit_seconds: int | None
    """How long after the start time is called: the turn is finished, and the score decides."""
    tournament: TournamentId
    """The tournament."""


class Forces(TypedDict):
    """The characters and objects that some seats start with."""

    characters: list[Character]
    """At least four, since four start on the line."""
    objects: list[Object]
    """The objects."""
    seats: list[Seat]
    """Who gets them. Empty for every seat."""


class GameStep(TypedDict):
    """One step of a finished game."""

    seq: int
    """The step's number in the replay, from 1."""
    table: TableId
    """Where it was played."""


class GoneToken(TypedDict):
    """A token that has left the board."""

    fate: Fate
    """How it went."""
    id: TokenId
    """The id that it had."""
    owner: Seat | None
    """Its colour; none for a neutral token."""
    piece: Piece
    """What it was."""
    reforged: NotRequired[bool]
    """Whether it is a weapon that was reforged."""


class Handicap(TypedDict):
    """What one seat gives up."""

    banned: NotRequired[bool]
    """Whether the next opponent names them openly; otherwise the seat removes them in secret."""
    cards: NotRequired[list[int]]
    """The Combat cards that it plays without. The +0 is always kept."""
    characters: NotRequired[int]
    """How many characters it loses. Four must be left."""
    seat: Seat
    """The stronger seat."""


class ImportPreview(TypedDict):
    """The answer to `POST /api/v1/tournaments/{id}/import/preview`: a file as it was understood."""

    columns: list[ImportColumn]
    """The columns that hold anything."""
    fault: str | None
    """Why importing would be refused."""
    fault_line: int | None
    """The line to blame for that, if leaving it out could help."""
    first_rows: list[ImportRow]
    """The first rows, among which to look for the headings."""
    header: int
    """The line of the headings, or 0 if there are none."""
    ignored_rows: list[IgnoredRow]
    """The rows that would be passed over."""
    people: list[ImportPerson]
    """The people, in the order of entry."""
    sheets: list[str]
    """The names of a workbook's sheets. A text file has none."""


class Imported(TypedDict):
    """The answer to `POST /api/v1/tournaments/{id}/import`."""

    ignored_columns: list[str]
    """The headings of the columns that were passed over."""
    ignored_rows: list[IgnoredRow]
    """The rows that were passed over."""
    links: list[PersonalLink]
    """One link for each new person, in the order of entry."""
    skipped: list[str]
    """The names that had been entered before, and were left as they are."""


class Join(TypedDict):
    """The body of `POST /api/v1/tables/{id}/join`."""

    bot: NotRequired[str | None]
    """Seats this built-in bot and not the caller, who must be the host."""
    seat: NotRequired[Seat | None]
    """The seat wanted, if not the first free one. Before the start, a player may move to it."""


class Joined(TypedDict):
    """The answer to `POST /api/v1/tables/{id}/join`."""

    seat: Seat
    """The seat taken, or the one already held."""


class Leader(TypedDict):
    """One line of a leaderboard."""

    account: Account
    """Who holds the place."""
    place: int
    """From 1."""
    rating: Rating
    """What earned it."""


class Leaderboard(TypedDict):
    """A page of a leaderboard."""

    leaders: list[Leader]
    """The highest rating first, with provisional ones after all others."""


class Leave(TypedDict):
    """The body of `POST /api/v1/tables/{id}/leave`."""

    seat: NotRequired[Seat | None]
    """The seat to free, if not the caller's own. Only the host may name another's."""


class Line(TypedDict):
    """A starting line."""

    at: Square
    """Its north or west end."""
    length: int
    """10 squares, or 5 for a mini line."""
    runs: Direction
    """East or south."""
    seat: Seat
    """Whose it is."""


class Listing(TypedDict):
    """One thing in the catalog."""

    box: NotRequired[GameBox | None]
    """The first box that holds it, for pieces and terrain."""
    id: str
    """How commands, events and views refer to it."""
    name: str
    """The name that players know it by."""
    powers: NotRequired[list[Power]]
    """The powers that it gives, for pieces."""
    text: str
    """What it does, in a sentence or two."""


class LobbyLine(TypedDict):
    """One thing said in a lobby."""

    at: int
    """When it was said, in milliseconds since 1970."""
    number: int
    """Grows with each line, so lines can be put in order and a repeat told from a new one."""
    speaker: Account
    """Who said it."""
    text: str
    """Plain text, never markup."""


class ModerationAct(TypedDict):
    """An entry of the moderation record."""

    account: Account | None
    """Whom it was about."""
    by_administrator: bool
    """Whether an administrator did it. A host or an organiser cannot end such a mute."""
    created_at: int
    """When it was done, in milliseconds since 1970."""
    deleted_text: str | None
    """The line that was deleted. Only administrators are given it."""
    ends_at: int | None
    """When a mute or a ban ends by itself, in milliseconds since 1970."""
    id: ModerationActId
    """Its id."""
    in_force: bool
    """Whether a mute or a ban still holds, or `account` has yet to read of another act."""
    kind: ModerationKind
    """What was done."""
    lobby: LobbyId | None
    """The lobby that it was about."""
    moderator: Account | None
    """
    Who did it, unless that account is gone. An account's own sanctions leave it out, and only
    administrators learn which administrator acted.
    """
    reason: str | None
    """
    Why. An act made through a route that asks for no reason has none. A host or an organiser
    gets an administrator's reason only for closing the place.
    """
    table: TableId | None
    """The table that it was about."""
    tournament: TournamentId | None
    """The tournament that it was about."""


class ModerationActList(TypedDict):
    """A page of the moderation record."""

    acts: list[ModerationAct]
    """The newest first."""


class ModerationQuery(TypedDict):
    """The query of `GET /api/v1/moderation`. A host or an organiser must name a place of their own."""

    account: NotRequired[AccountId | None]
    """Only acts about this account."""
    before: NotRequired[ModerationActId | None]
    """Only acts before this one, to fetch the next page."""
    limit: NotRequired[int | None]
    """The most to list: 50 by default, and at most 200."""
    lobby: NotRequired[LobbyId | None]
    """Only acts about this lobby."""
    table: NotRequired[TableId | None]
    """Only acts about this table."""
    tournament: NotRequired[TournamentId | None]
    """Only acts about this tournament."""


class Need(TypedDict):
    """A kind of room that the board must have."""

    kind: RoomKind
    """The kind."""
    pairs: int | None
    """At least this many pairs; all of them if left out."""


class NewModerationAct(TypedDict):
    """
    The body of `POST /api/v1/moderation`. It names at most one place: a table, a lobby or a
    tournament.
    """

    account: NotRequired[AccountId | None]
    """Whom it is about."""
    channel: NotRequired[Channel | None]
    """That line's channel at a table, by default the players'. A team's line needs `account` too."""
    kind: ModerationKind
    """What to do, which decides the other fields that are needed."""
    line: NotRequired[int | None]
    """The `number` of a line of chat."""
    lobby: NotRequired[LobbyId | None]
    """The lobby that it is about."""
    name: NotRequired[str | None]
    """The new name."""
    reason: str
    """From 1 to 200 characters, for the record. Whoever is sanctioned reads it."""
    seconds: NotRequired[int | None]
    """How long a mute or a ban lasts, up to a year."""
    table: NotRequired[TableId | None]
    """The table that it is about."""
    tournament: NotRequired[TournamentId | None]
    """The tournament that it is about."""


class NewReport(TypedDict):
    """The body of `POST /api/v1/reports`."""

    account: AccountId
    """Whom it is about."""
    channel: NotRequired[Channel | None]
    """That line's channel at a table."""
    line: NotRequired[int | None]
    """The `number` of a line that the account said there."""
    lobby: NotRequired[LobbyId | None]
    """The lobby whose chat to attach."""
    reason: str
    """From 1 to 500 characters."""
    table: NotRequired[TableId | None]
    """The table whose chat to attach. Without a place, it is the last that the two have shared."""


class Origin(TypedDict):
    """Where a table's first position came from."""

    seq: int | None
    """The step of that game at which this one starts; `null` for a case file."""
    table: TableId | None
    """The finished game, if anyone may learn its id."""


class Outcome(TypedDict):
    """The result of a finished game."""

    ranks: list[int]
    """Each seat's place, from 1; equals share a place. Empty for an abandoned game."""
    reason: Ending
    """What ended it."""
    scores: list[int]
    """Each seat's points, with those of its team."""
    winners: list[Seat]
    """The seats of the one winning team. Empty after a draw, and for an abandoned game."""


class Pairing(TypedDict):
    """Who meets at one table of a round."""

    entrants: list[EntrantId]
    """In the order of their seats."""
    first: EntrantId
    """Who has the first turn."""
    id: TableId | None
    """The table to watch, once the round has started. A walkover has none."""
    number: int
    """The table's number in its round, from 1."""
    paused: bool
    """Whether an organiser has paused it."""
    result: PairingResult | None
    """What the standings count."""
    seats: list[list[Seat]]
    """The seats of each of them, once there is a table."""


class PairingChange(TypedDict):
    """A pairing that has changed."""

    pairing: Pairing
    """The pairing."""
    round: int
    """Its round's number."""


class PastGame(TypedDict):
    """A finished game, as it stands in one account's profile."""

    change: RatingChange | None
    """What it did to the account's rating, if it was rated."""
    ended_at: int
    """When it ended, in milliseconds since 1970."""
    id: PastGameId
    """This line's id."""
    players: list[Player]
    """One entry a seat."""
    result: Outcome
    """How it ended."""
    scenario: str
    """The scenario's id."""
    scenario_name: NotRequired[str | None]
    """The scenario's title. Tables that an earlier release opened have none."""
    scenario_names: NotRequired[dict[str, str]]
    """The titles that the scenario's own file gives in other languages, by language tag."""
    seat: Seat
    """The account's seat."""
    table: TableId | None
    """Its table. That of a private table or a lobby's is given only to those who played there."""


class PastGameList(TypedDict):
    """A page of an account's finished games. Others see only the public and the rated ones."""

    games: list[PastGame]
    """The latest first."""


class People(TypedDict):
    """A page of a lobby's members, or up to 500 of those who are in it now."""

    people: list[Account]
    """In the order of their ids."""


class Pick(TypedDict):
    """One step of team building. A secret pick names neither piece nor pair."""

    kind: PromptKind
    """What was asked."""
    pair: int | None
    """The pair of rooms picked."""
    piece: Piece | None
    """The piece picked or, for a handicap, removed."""
    seat: Seat
    """Who picked."""


class Profile(TypedDict):
    """The answer to `GET /api/v1/accounts/{id}`."""

    account: Account
    """Whose it is."""
    banned: bool
    """Whether it is banned, or belongs to someone who is."""
    created_at: int
    """When the account was made, in milliseconds since 1970."""
    owner: Account | None
    """The person whom a bot belongs to."""
    ratings: list[Rating]
    """One for each ladder that it has played on."""


class ReplayQuery(TypedDict):
    """The query of `GET /api/v1/tables/{id}/replay`."""

    seat: NotRequired[Seat | None]
    """Shows the game as this seat saw it. It cannot be combined with `view`."""
    since: NotRequired[int | None]
    """Only the steps after this one."""
    view: NotRequired[Perspective | None]
    """Shows every secret, which is the default, or none."""


class ReportLine(TypedDict):
    """A line of chat, as it was when it was attached to a report."""

    at: int
    """When it was said, in milliseconds since 1970."""
    channel: Channel | None
    """Its channel at a table."""
    deleted: bool
    """Whether it has gone from the chat since."""
    number: int
    """Its number there."""
    reported: bool
    """Whether the reporter pointed at it."""
    speaker: Account | None
    """Who said it, unless an earlier release stored it without an account."""
    text: str
    """Plain text, never markup."""


class RoomFace(TypedDict):
    """The face of a room."""

    drawing: DrawingId
    """One of the drawings in the table's setup."""
    level: int
    """-1 when it is flooded, 1 when it is drained, otherwise 0."""
    orientation: Orientation
    """How it lies."""
    turns: Rotation
    """The way that it turns: its arrow, unless a chaos marker says otherwise."""
    twin: RoomId | None
    """The room whose gear is the twin of its own, once both are face up."""


class RoomPicture(TypedDict):
    """A room of a picture."""

    at: Square
    """Its north-west square."""
    walls: str | None
    """
    A hexadecimal digit for each square, row by row: the sum of 1, 2, 4 and 8 for a printed wall
    on its north, east, south and west sides. `null` while the room is face down.
    """


class RoomView(TypedDict):
    """A room where it lies."""

    at: Square
    """Its north-west square."""
    face: RoomFace | None
    """What it shows; none while it is face down."""
    id: RoomId
    """How commands name it."""
    limit: int
    """How many face-down tokens it takes at setup."""
    objects_only: NotRequired[bool]
    """Whether a character hidden on it is removed when it is revealed."""


class Sanctions(TypedDict):
    """The answer to `GET /api/v1/me/sanctions`, which a banned account can ask for too."""

    acts: list[ModerationAct]
    """
    The administrators' acts that are in force, the newest first. A mute in one place is told
    only to whoever tries to speak there.
    """
    banned: bool
    """Whether the account or its owner is banned. An earlier release's ban has no act."""


class SeasonEvent(TypedDict):
    """A tournament of a season."""

    called_off: bool
    """Whether it was called off."""
    id: TournamentId | None
    """Of a private tournament, only its organisers, its entrants and the season's founder get it."""
    name: str
    """Its title."""
    private: bool
    """Whether it is private, or in a private lobby."""
    status: Status
    """How far it has come."""


class SeasonQuery(TypedDict):
    """The query of `GET /api/v1/seasons` and `GET /api/v1/me/seasons`."""

    before: NotRequired[SeasonId | None]
    """Only those founded before this one, to fetch the next page."""
    limit: NotRequired[int | None]
    """The most to list: 50 by default, and at most 200."""
    tournament: NotRequired[TournamentId | None]
    """Only those that hold this tournament. Its organisers and entrants get the private ones too."""


class SeasonSummary(TypedDict):
    """A season in a list."""

    founder: Account
    """Who may change it."""
    id: SeasonId
    """Its id."""
    terms: SeasonTerms
    """What the founder chose."""


class SecretToken(TypedDict):
    """What a face-down token is."""

    piece: Piece
    token: TokenId
    type: Literal["token"]


class SecretPath(TypedDict):
    """The squares that a mover has yet to enter, while others decide whether to stop it."""

    path: list[Square]
    token: TokenId
    type: Literal["path"]


Secret: TypeAlias = (
    SecretToken
    | SecretRoom
    | SecretUnplaced
    | SecretPairs
    | SecretRemoved
    | SecretPath
    | SecretCards
)
"""A fact that not everyone may see."""


class Seek(TypedDict):
    """The body of `POST /api/v1/queue`. Only those who seek the same game are matched."""

    clock: NotRequired[TimeControl]
    """The time that seats get. It cannot be switched off."""
    scenario: NotRequired[str]
    """A scenario of the catalog: by default, the duel."""
    seats: NotRequired[int | None]
    """How many play, where the scenario gives a choice."""


class ServerMessageWelcome(TypedDict):
    """The answer to `hello`."""

    account: Account | None
    type: Literal["welcome"]


class ServerMessageAck(TypedDict):
    """The command is on disk as step `seq`."""

    prompt: PromptId
    seq: int
    table: TableId
    type: Literal["ack"]


class ServerMessagePresence(TypedDict):
    """A player came or went: `connected` of each seat, in order."""

    connected: list[bool]
    table: TableId
    type: Literal["presence"]


class ServerMessageChat(TypedDict):
    """A new line or, with `history`, all the kept lines that the viewer may hear, oldest first."""

    history: bool
    lines: list[ChatLine]
    table: TableId
    type: Literal["chat"]


class ServerMessageLobbyChat(TypedDict):
    """A new line in a followed lobby."""

    line: LobbyLine
    lobby: LobbyId
    type: Literal["lobby_chat"]


class ServerMessageLobbyPresence(TypedDict):
    """How many accounts follow a lobby, and up to 500 of them, now and whenever that changes."""

    lobby: LobbyId
    people: list[Account]
    present: int
    type: Literal["lobby_presence"]


class ServerMessageTournament(TypedDict):
    """A followed tournament has changed."""

    from_round: int
    """The first round that may differ from the version of the notice before."""
    round: int
    """Its latest round, or 0."""
    status: Status
    """How far it has come."""
    tournament: TournamentId
    """Which one."""
    version: int
    """Its version. A copy with this version or a later one is current."""
    type: Literal["tournament"]


class ServerMessageAnnouncementsChanged(TypedDict):
    """
    A tournament that is followed, or that this account is in, has gained or lost an
    announcement.
    """

    tournament: TournamentId
    type: Literal["announcements_changed"]


class ServerMessageTableOutage(TypedDict):
    """
    A fault on the server's side has stopped the clocks of a watched table. An update tells when
    they run again.
    """

    cause: str
    table: TableId
    type: Literal["table_outage"]


class ServerMessageError(TypedDict):
    """A message was refused. The socket stays open."""

    code: str
    """Stable, for programs: one of the server's error codes, or the rule that a command broke."""
    message: str
    """A sentence for people."""
    prompt: NotRequired[PromptId | None]
    """Its prompt."""
    request: NotRequired[Request | None]
    """The message's type."""
    retryable: bool
    """Whether the same request may succeed a little later."""
    table: NotRequired[TableId | None]
    """Its table."""
    tag: NotRequired[int | None]
    """Its tag."""
    type: Literal["error"]


class Settings(TypedDict):
    """A table's choices about the game. Each one left out takes the scenario's default."""

    boxes: NotRequired[list[GameBox]]
    """The boxes that rooms and teams come from. Empty for the scenario's own."""
    elemental_scroll: NotRequired[bool]
    """Whether the Elemental Scroll is added to those that a library may hold."""
    first: NotRequired[Seat | None]
    """Who plays first, if not left to a draw. On a linked board, its team-mate does."""
    handicaps: NotRequired[list[Handicap]]
    """What the stronger seats give up."""
    pairs: NotRequired[list[int]]
    """
    The only pairs of rooms to draw from, by number. The boxes then give only the teams.
    Empty for the rooms of the boxes.
    """
    seats: NotRequired[int | None]
    """How many play, where the scenario gives a choice."""
    stall_rounds: NotRequired[int | None]
    """Full rounds without a score or a reveal after which the game ends: 1 to 100, 20 by default."""
    target: NotRequired[int | None]
    """
    The points that end the game: from the scenario's own target up to 8, or up to its
    `highest_target` if it has one.
    """
    teams: NotRequired[TeamMode | None]
    """How teams are built, unless the scenario deals them out."""


class ShownToken(TypedDict):
    """A token that has just been turned up."""

    id: TokenId
    """How commands name it."""
    owner: Seat | None
    """Its colour; none for a neutral token."""
    piece: Piece
    """What it is."""


class Slot(TypedDict):
    """A place for a room."""

    at: Square
    """Its north-west square."""
    limit: int
    """How many face-down tokens it takes at setup."""
    neutral: list[Piece]
    """Tokens of no colour that lie here, beyond the limit."""
    objects_only: bool
    """Whether a character hidden here is removed when the room is revealed."""
    posts: list[Square]
    """
    The squares of the unturned room on which its characters are put. A room with posts takes
    no other token.
    """
    room: str | None
    """The label of the one unpaired room that lies here, such as `25a`."""
    takes: Character | None
    """The character that every seat starts here."""


class SocketError(TypedDict):
    """An error, with as much as is known of the message that caused it."""

    code: str
    """Stable, for programs: one of the server's error codes, or the rule that a command broke."""
    message: str
    """A sentence for people."""
    prompt: NotRequired[PromptId | None]
    """Its prompt."""
    request: NotRequired[Request | None]
    """The message's type."""
    retryable: bool
    """Whether the same request may succeed a little later."""
    table: NotRequired[TableId | None]
    """Its table."""
    tag: NotRequired[int | None]
    """Its tag."""


Source: TypeAlias = Piece | Terrain | Mark
"""The catalog id of whatever changes a fighter's strength."""


class TokenView(TypedDict):
    """A face-up token on the board."""

    at: Square
    """Its square."""
    id: TokenId
    """How commands name it."""
    marks: NotRequired[Marks]
    """How many of each mark it carries."""
    owner: Seat | None
    """Its colour; none for a neutral token."""
    piece: Piece
    """What it is."""
    worth: NotRequired[Worth | None]
    """What a character scores in this game, where that differs from the catalog."""
    wounded: NotRequired[bool]
    """Whether it is a wounded character."""


class TournamentList(TypedDict):
    """A page of tournaments."""

    tournaments: list[TournamentSummary]
    """The newest first."""


class UnderwayCombat(TypedDict):
    """A combat whose cards are yet to be shown."""

    allies: list[Ally]
    """The third seats that have been asked, in order."""
    confused: list[Side]
    """The sides whose cards are drawn at random."""
    declined: list[TokenId]
    """Those that stayed out."""
    frenzy: bool
    """Whether the attack plays two cards."""
    passed: list[Seat]
    """The seats that are done with this stage."""
    quick: bool
    """Whether it is a quick attack."""
    shots: list[list[TokenId]]
    """Each shooter, and what it shoots with: itself or an object."""
    stage: CombatStage
    """How far it has come."""
    volunteers: list[TokenId]
    """The characters that joined although they could have stayed out."""
    wielded: list[TokenId]
    """The two-handed weapons that have been paid for."""
    type: Literal["combat"]


class UnderwayInheritance(TypedDict):
    """The winner of a combat chooses who takes the cursed objects of the dead, the last first."""

    bequests: list[BequestView]
    type: Literal["inheritance"]
    victor: Seat


Underway: TypeAlias = (
    UnderwayReveal
    | UnderwayCombat
    | UnderwayInheritance
    | UnderwayTheft
    | UnderwayAffliction
    | UnderwayProphecy
    | UnderwayEruption
    | UnderwayHomecoming
    | UnderwayMove
    | UnderwayArrival
    | UnderwaySpread
    | UnderwayLull
    | UnderwayRotation
)
"""An action that has stopped for somebody's answer, with what everyone has seen of it so far."""


class BoardPicture(TypedDict):
    """Enough to draw one board small. It holds only what a spectator sees."""

    characters: list[CharacterPicture]
    """The characters that stand on a square."""
    lines: list[Line]
    """The starting lines."""
    rooms: list[RoomPicture]
    """The rooms."""


CommandMove = TypedDict(
    "CommandMove",
    {
        "by": TokenId,
        "card": NotRequired[int | None],
        "exchanges": NotRequired[list[Exchange]],
        "path": list[Square],
        "type": Literal["move"],
        "with": NotRequired[TokenId | None],
    },
)


Command: TypeAlias = (
    CommandPick
    | CommandPickRooms
    | CommandLineUp
    | CommandHide
    | CommandActionCard
    | CommandReveal
    | CommandPut
    | CommandRotate
    | CommandMove
    | CommandJump
    | CommandAttack
    | CommandUse
    | CommandJoin
    | CommandCombatCard
    | CommandPass
    | CommandEndTurn
)
"""One answer to a prompt. In every action, `by` is the character that acts."""


class Continuation(TypedDict):
    """A way to go on with a partial move."""

    command: Command
    """The longer move."""
    complete: bool
    """Whether it can be sent as it stands."""
    deadly: bool
    """Whether sending it would kill one of the seat's own characters."""


class EventLinesShown(TypedDict):
    """The characters on the lines were turned up."""

    tokens: list[ShownToken]
    type: Literal["lines_shown"]


class EventRevealed(TypedDict):
    """A room was turned up, with the tokens on it."""

    by: TokenId
    room: RoomId
    tokens: list[ShownToken]
    type: Literal["revealed"]


class EventAppeared(TypedDict):
    """A new token came into play."""

    at: Square
    token: ShownToken
    type: Literal["appeared"]


class EventFound(TypedDict):
    """A search turned up an object, which the searcher now holds."""

    by: TokenId
    token: ShownToken
    type: Literal["found"]


class EventChanged(TypedDict):
    """A character changed form or colour."""

    token: ShownToken
    type: Literal["changed"]


class EventEnded(TypedDict):
    """The game is over."""

    outcome: Outcome
    type: Literal["ended"]


class GameTerms(TypedDict):
    """What is to be played. Every field may be left out."""

    clock: NotRequired[TimeControl]
    """The time that seats get."""
    rated: NotRequired[bool]
    """`false` keeps a game unrated that would otherwise be rated."""
    scenario: NotRequired[str]
    """A scenario of the catalog."""
    settings: NotRequired[Settings]
    """Seats, target, handicaps and the like."""
    undo: NotRequired[bool]
    """Whether seats may take actions back."""


class Hint(TypedDict):
    """The answer to `GET /api/v1/tables/{id}/hint`."""

    command: Command
    """The strongest built-in bot's answer to it, from the caller's own view."""
    prompt: PromptId
    """The caller's open prompt."""


class Layout(TypedDict):
    """The board of one elevation."""

    hole: Square | None
    """The loose square on which the Grail lies."""
    lines: list[Line]
    """One starting line for each seat that plays here."""
    rooms: list[Slot]
    """Where the rooms lie."""
    seats: int | None
    """The number of seats at the table that this board is for, if not all of the scenario's."""


class LobbyChat(TypedDict):
    """The answer to `GET /api/v1/lobbies/{id}/chat`."""

    lines: list[LobbyLine]
    """The last 200, oldest first."""


class LobbyEdit(TypedDict):
    """The body of `PATCH /api/v1/lobbies/{id}`. What is left out stays as it is."""

    defaults: NotRequired[GameTerms | None]
    """New defaults, which replace the old ones whole."""
    name: NotRequired[str | None]
    """A new name."""


class LobbyInfo(TypedDict):
    """A lobby, as everyone who may read it sees it."""

    closed: bool
    """Whether it has been closed."""
    created_at: int
    """When it was opened, in milliseconds since 1970."""
    defaults: GameTerms
    """What its tables play unless they say otherwise."""
    host: Account
    """Who opened it."""
    id: LobbyId
    """Its id."""
    name: str
    """Its name."""
    present: int
    """How many accounts are in it now."""
    private: bool
    """Whether it admits only those who have its invitation."""
    revision: int
    """Grows whenever the host changes it or its files."""
    warning: NotRequired[str | None]
    """
    Why `defaults` are not those that the host chose, such as a file that has been deleted.
    Lists of lobbies give the host's choice, and no warning.
    """


class LobbyList(TypedDict):
    """A page of lobbies."""

    lobbies: list[LobbyInfo]
    """The newest first."""


class MarkerView(TypedDict):
    """A marker where it lies."""

    at: Square
    """Its square."""
    body: NotRequired[ShownToken | None]
    """For a marker that fights, the token by which commands and combats name it."""
    kind: Marker
    """What it is."""
    maker: TokenId | None
    """The character that made it, where that matters."""
    number: NotRequired[int | None]
    """
    For a chaos gear, 1 to 3 if it turns clockwise and -1 to -3 if not. Gears with the same
    number, whatever its sign, are twins.
    """
    side: Direction | None
    """
    The side of that square, for a marker on an edge. Between two rooms, it is on this
    square's half of the border.
    """


class Modifier(TypedDict):
    """One item of a fighter's sum."""

    source: Source
    """What gives it."""
    value: int
    """How much."""


class NewChallenge(TypedDict):
    """The body of `POST /api/v1/challenges`."""

    expires_in_seconds: NotRequired[int | None]
    """How long it stands: from 1 second to 30 days. By default 5 minutes, or 7 days for a slow game."""
    lobby: NotRequired[LobbyId | None]
    """The lobby whose files the game uses and whose list it joins. It must admit both players."""
    terms: NotRequired[GameTerms | None]
    """A game for two. By default it is the lobby's usual game, or else a duel."""
    to: str
    """An account's id, or the name of a registered person or bot."""


class NewLobby(TypedDict):
    """The body of `POST /api/v1/lobbies`."""

    defaults: NotRequired[GameTerms]
    """What its tables play unless they say otherwise."""
    name: str
    """From 1 to 60 characters. It need not be unique."""
    private: NotRequired[bool]
    """Keeps it out of the list, and admits only those who have its invitation."""


NewTable = TypedDict(
    "NewTable",
    {
        "bot_pace_ms": NotRequired[int],
        "bots": NotRequired[list[str]],
        "case": NotRequired[str | None],
        "clock": NotRequired[TimeControl],
        "from": NotRequired[GameStep | None],
        "play": NotRequired[bool],
        "private": NotRequired[bool],
        "rated": NotRequired[bool],
        "scenario": NotRequired[str],
        "seat": NotRequired[Seat | None],
        "seed": NotRequired[int | None],
        "settings": NotRequired[Settings],
        "solo": NotRequired[bool],
        "undo": NotRequired[bool],
    },
)


class OpenPrompt(TypedDict):
    """A decision that the table waits for."""

    can_hint: NotRequired[bool]
    """Whether the table allows hints."""
    expires_in_ms: int | None
    """The time left on the seat's clock; `null` at a table without clocks."""
    id: PromptId
    """To be sent back with the answer."""
    kind: PromptKind
    """What is asked."""
    odds: NotRequired[list[CardOdds]]
    """
    In a combat, the odds of each of the seat's cards. Only where hints are allowed, and at a
    solo table.
    """
    options: list[Command]
    """Complete commands, each of which would be accepted."""


class QueueEntry(TypedDict):
    """
    A place in the queue. It is kept for as long as its account has a socket open and, for a slow
    game, seven days longer.
    """

    rating: int
    """The rating that it is matched by."""
    seek: Seek
    """The game sought."""
    since: int
    """When the wait began, in milliseconds since 1970."""
    window: int
    """How far an opponent's rating may be from it now. It grows with waiting."""


class Queued(TypedDict):
    """The answer of every route at `/api/v1/queue`."""

    entry: QueueEntry | None
    """The caller's place, if it is waiting."""


class Report(TypedDict):
    """A report about an account."""

    account: Account
    """Whom it is about."""
    closed_at: int | None
    """When an administrator closed it."""
    created_at: int
    """When it was made, in milliseconds since 1970."""
    id: ReportId
    """Its id."""
    lines: list[ReportLine]
    """The chat that the reporter could see, oldest first. Only `GET /api/v1/reports/{id}` gives it."""
    lobby: LobbyId | None
    """The lobby that it is about."""
    reason: str
    """What the reporter wrote."""
    reporter: Account | None
    """Who made it, unless that account is gone."""
    table: TableId | None
    """The table that it is about."""


class ReportList(TypedDict):
    """A page of reports."""

    reports: list[Report]
    """The newest first."""


class RevealView(TypedDict):
    """A room whose tokens are being put on its squares."""

    room: RoomId
    """The room."""
    tokens: list[ShownToken]
    """The tokens that still need a square."""


class Round(TypedDict):
    """A round that has been paired."""

    byes: list[EntrantId]
    """Who sits it out."""
    clock: TimeControl
    """The time that its seats get."""
    number: int
    """From 1."""
    paused: bool
    """Whether an organiser has paused the whole round."""
    scenario: str
    """The scenario's id."""
    settings: Settings
    """Its seats, boxes and team building. Once it has started, no change of terms reaches it."""
    starts_at: int | None
    """When it started or will start by itself, in milliseconds since 1970."""
    status: Status
    """`open` until its tables are, and `finished` once each has a result."""
    tables: list[Pairing]
    """The top table first or, in a knockout, in the bracket's order."""
    time_limit_seconds: int | None
    """How long its games may last."""
    void: bool
    """Whether the tournament was called off during it, so that none of it counts."""


class RoundTerms(TypedDict):
    """The terms of one round. A field left out is the tournament's."""

    clock: NotRequired[TimeControl | None]
    """The time that its seats get."""
    round: NotRequired[int]
    """The round, from 1."""
    scenario: NotRequired[str | None]
    """Its scenario."""
    settings: NotRequired[Settings | None]
    """Its seats, boxes and team building."""
    time_limit_seconds: NotRequired[int | None]
    """How long its games may last; 0 for no limit."""


class SavedTerms(TypedDict):
    """The body of `POST /api/v1/me/terms`. It replaces the terms of the same name."""

    name: str
    """From 1 to 40 characters."""
    terms: GameTerms
    """They may need a lobby's files, so whether they can be played is checked when they are used."""


class SavedTermsList(TypedDict):
    """An account's favourite terms."""

    terms: list[SavedTerms]
    """By name."""


class Scenario(TypedDict):
    """A way to play: where the rooms and lines lie, who starts with what, and what wins."""

    blockers: list[Seat]
    """The seats that score by killing and never escape. Their opponents score only by escaping."""
    boxes: list[GameBox]
    """The boxes that it is played with, unless the table names others. Empty for the base game."""
    choice: Choice | None
    """The teams that seats pick, where these are not any 8 characters and 6 objects."""
    elevations: list[Layout]
    """Its boards. Two elevations play at the same time, with one room of every pair on each."""
    forces: list[Forces]
    """The teams that it deals out. Empty when the table's boxes provide them."""
    goal: str
    """What the players try to do, in a sentence or two."""
    highest_target: NotRequired[int | None]
    """The most points that a table may ask for, where that is not 8."""
    id: str
    """How tables and the command line name it."""
    name: str
    """Its title."""
    needs: list[Need]
    """The kinds of room that it needs."""
    pairs: list[int]
    """The pairs that its rooms are drawn from. Empty for any pair of the table's boxes."""
    rules: list[Variant]
    """Its special rules."""
    seats: list[int]
    """The numbers of seats that it can be played with; the first is the default."""
    target: int
    """The points that end the game, unless the table asks for more."""
    teams: list[list[Seat]]
    """Seats that share a score, never two on one elevation. Empty when each plays alone."""
    translations: NotRequired[dict[str, Translation]]
    """Its name and goal in other languages, by language tag in lower case."""


class Search(TypedDict):
    """Someone who is waiting in the queue."""

    account: Account
    """Who is waiting."""
    id: SearchId
    """For `POST /api/v1/queue/{id}/accept`."""
    rating: int
    """Their rating for that game."""
    seek: Seek
    """The game sought."""


class SeasonInfo(TypedDict):
    """The answer to `GET /api/v1/seasons/{id}`, and to a change."""

    events: list[SeasonEvent]
    """Its tournaments, in the order in which they were founded."""
    season: SeasonSummary
    """The season itself."""
    standings: list[SeasonStanding]
    """The best first. A tournament counts once it has finished, unless it was called off."""


class SeasonList(TypedDict):
    """A page of seasons."""

    seasons: list[SeasonSummary]
    """The newest first."""


class ServerCatalog(TypedDict):
    """The answer to `GET /api/v1/catalog`, and what `twister catalog` prints."""

    bots: list[str]
    """The names of the built-in bots."""
    boxes: list[Listing]
    """The boxes that can be played."""
    characters: list[CharacterListing]
    """Every character."""
    mail: NotRequired[bool]
    """Whether the server sends mail."""
    markers: list[Listing]
    """What may be laid on squares and edges."""
    marks: list[Listing]
    """What may have happened to a token."""
    objects: list[Listing]
    """Every object."""
    pairs: list[PairListing]
    """The pairs of rooms that a table may name."""
    powers: list[PowerListing]
    """What a `use` command may name."""
    scenarios: list[Scenario]
    """The scenarios that a table may choose."""
    terrain: list[Listing]
    """Every kind of square and edge."""


class ServerMessageLobby(TypedDict):
    """A followed lobby, now and whenever its host changes it."""

    lobby: LobbyInfo
    type: Literal["lobby"]


class Setup(TypedDict):
    """
    A scenario, a table's settings, and the game's own copy of every room and piece that it may be
    dealt. It holds no secret, and no later change to a room, a scenario or a box affects it.
    """

    drawings: list[Drawing]
    pool: list[Piece]
    """The characters and objects of its boxes, from which teams are built."""
    scenario: Scenario
    settings: Settings


TableInfo = TypedDict(
    "TableInfo",
    {
        "absent": list[Seat],
        "clock": TimeControl,
        "created_at": int,
        "deadline": NotRequired[int | None],
        "fixture": Fixture | None,
        "from": NotRequired[Origin | None],
        "host": AccountId,
        "id": TableId,
        "lobby": LobbyId | None,
        "paused": bool,
        "picture": NotRequired[list[BoardPicture]],
        "players": list[Player | None],
        "private": bool,
        "progress": Progress | None,
        "queued": bool,
        "rated": bool,
        "result": Outcome | None,
        "scenario": str,
        "scenario_name": NotRequired[str | None],
        "scenario_names": NotRequired[dict[str, str]],
        "seeded": bool,
        "seq": int,
        "settings": Settings,
        "status": Status,
        "undo": bool,
        "unrated": NotRequired[Unrated | None],
        "your_turn": NotRequired[bool | None],
    },
)


class TableList(TypedDict):
    """A page of tables."""

    tables: list[TableInfo]
    """The newest first or, for `GET /api/v1/me/games`, the most urgent."""


class TournamentTerms(TypedDict):
    """The body of `POST /api/v1/tournaments` and `PUT /api/v1/tournaments/{id}`. Only `name` is needed."""

    bot_pace_ms: NotRequired[int | None]
    """
    How long built-in bots pause before each action. By default 600 at a table with an account,
    and 0 among themselves.
    """
    break_seconds: NotRequired[int]
    """The time between pairing a round after the first and starting it, unless rounds are manual."""
    check_in: NotRequired[bool]
    """Whether entrants are paired only once they have checked in."""
    clock: NotRequired[TimeControl]
    """The time that seats get."""
    description: NotRequired[str]
    """Plain text for the entrants, up to 2,000 characters."""
    format: NotRequired[Format]
    """How entrants are paired."""
    late_entry: NotRequired[bool]
    """Whether people may enter, check in or come back after the start. Never in a knockout."""
    lobby: NotRequired[LobbyId | None]
    """A lobby of the organiser's, whose uploaded scenarios it may use."""
    manual_rounds: NotRequired[bool]
    """Whether each round, once paired, waits for an organiser to start it."""
    max_entrants: NotRequired[int]
    """The most entrants, from 2 to 512. A round robin takes no more than 64."""
    name: NotRequired[str]
    """Its title: 1 to 80 characters."""
    open_entry: NotRequired[bool]
    """Whether people may enter themselves. Organisers can always add entrants."""
    private: NotRequired[bool]
    """Keeps the tournament and its tables out of public lists."""
    rounds: NotRequired[int | None]
    """
    The rounds of a Swiss, from 1 to 32. By default, enough to halve the field down to one.
    The other formats play as many as they need.
    """
    scenario: NotRequired[str]
    """The scenario. Its seats set the size of the tables, and one with teams takes teams of two."""
    schedule: NotRequired[list[RoundTerms]]
    """The rounds that are played on other terms."""
    settings: NotRequired[Settings]
    """Seats, boxes, team building and the like. Handicaps and `first` are not allowed."""
    show_up_seconds: NotRequired[int]
    """
    How long a table waits for its players. Whoever has not come by then forfeits. With 0, the
    server puts in 300 or, if any round is slow, a turn's length and at least three days.
    """
    spectators: NotRequired[Spectators]
    """Who may watch a game in progress, besides its players and the organisers."""
    starts_at: NotRequired[int | None]
    """When it starts by itself, in milliseconds since 1970."""
    time_limit_seconds: NotRequired[int | None]
    """How long a game may last. The turn is then finished, and the score decides."""
    undo: NotRequired[bool]
    """Whether seats may take actions back."""
    vacation: NotRequired[bool]
    """Whether a player's vacation stops their clock in a slow game."""


class Activity(TypedDict):
    """The answer to `GET /api/v1/activity`."""

    finished: list[TableInfo]
    """The ten public games that ended last, the latest first."""
    online: int
    """How many people and guests have a socket open."""
    searches: list[Search]
    """Up to 50 searches of people and guests: those for live games first, and then the oldest."""


class Attempt(TypedDict):
    """The player's commands in an exercise, from its start. The server keeps nothing of an attempt."""

    commands: NotRequired[list[Command]]
    """At most 200. The opponents' commands are left out, since the server plays them."""


class AttemptPreview(TypedDict):
    """A command to preview at the end of an attempt."""

    command: Command
    """The command in question."""
    commands: NotRequired[list[Command]]
    """The attempt so far."""


Challenge = TypedDict(
    "Challenge",
    {
        "created_at": int,
        "expires_at": int,
        "from": Account,
        "id": ChallengeId,
        "lobby": LobbyId | None,
        "status": ChallengeStatus,
        "table": TableId | None,
        "terms": GameTerms,
        "to": Account,
    },
)


class ChallengeList(TypedDict):
    """A page of the pending challenges from and to the caller."""

    challenges: list[Challenge]
    """The newest first."""


class ClientMessageAct(TypedDict):
    """Answers a prompt. Answered by `ack`."""

    command: Command
    prompt: PromptId
    table: TableId
    type: Literal["act"]


class ClientMessagePreview(TypedDict):
    """Asks what a whole or partial command would do. The answer or error repeats `tag`."""

    command: Command
    prompt: PromptId
    table: TableId
    tag: NotRequired[int | None]
    type: Literal["preview"]


ClientMessage: TypeAlias = (
    ClientMessageHello
    | ClientMessageWatch
    | ClientMessageUnwatch
    | ClientMessageAct
    | ClientMessagePreview
    | ClientMessageUndo
    | ClientMessageSetAsking
    | ClientMessageResign
    | ClientMessageOfferDraw
    | ClientMessageDeclineDraw
    | ClientMessageOfferRematch
    | ClientMessageDeclineRematch
    | ClientMessageChat
    | ClientMessageFollowTournament
    | ClientMessageUnfollowTournament
    | ClientMessageFollowLobby
    | ClientMessageUnfollowLobby
    | ClientMessageFollowGames
    | ClientMessagePing
)
"""What a client sends. It has no `Debug`, which would print the token."""


class EventMarkerLaid(TypedDict):
    """A marker was laid."""

    elevation: int
    marker: MarkerView
    type: Literal["marker_laid"]


class EventMarkerLifted(TypedDict):
    """A marker was taken away."""

    elevation: int
    marker: MarkerView
    type: Literal["marker_lifted"]


class FighterView(TypedDict):
    """One character in a combat."""

    modifiers: list[Modifier]
    """Its own strength first, with its own piece as the source, then each bonus and penalty."""
    shooting: bool
    """Whether it shoots from afar, and so cannot be hit."""
    strength: int
    """Their sum, never below 0."""
    token: TokenId
    """Who it is."""


class NewCopy(TypedDict):
    """The body of `POST /api/v1/tournaments/{id}/copy`. The copy has the same organisers."""

    entrants: NotRequired[bool]
    """
    Whether to enter again those whom organisers entered, except the disqualified. Whoever
    entered by themselves must do so again.
    """
    terms: NotRequired[TournamentTerms | None]
    """The copy's terms, if not the original's without `starts_at`."""


class Overview(TypedDict):
    """The answer to `GET /api/v1/administration`."""

    games: list[TableInfo]
    """The newest 50 of them, private ones included."""
    online: int
    """How many people and guests are online, on any node."""
    open_reports: int
    """How many reports are open."""
    people: list[Account]
    """Up to 200 of them, by name."""
    running: int
    """How many games are running."""


class ServerMessageSeated(TypedDict):
    """
    A table has been opened with a seat for this account. It should watch it. For a
    tournament's table, this is repeated after `welcome` until the game is over.
    """

    table: TableInfo
    type: Literal["seated"]


class ServerMessageChallenge(TypedDict):
    """A challenge from or to this account was made or settled."""

    challenge: Challenge
    type: Literal["challenge"]


class ServerMessageListed(TypedDict):
    """A table of a followed lobby has changed."""

    table: TableInfo
    type: Literal["listed"]


class SideView(TypedDict):
    """One side of a combat."""

    cards: list[int]
    """Its cards, once they are shown."""
    committed: bool
    """Whether its card is chosen."""
    fighters: list[FighterView]
    """Who fights."""
    seat: Seat | None
    """The seat whose Combat card counts; none for a neutral character."""
    strength: int
    """The fighters' sum, without cards."""


class TournamentExport(TypedDict):
    """The answer to `GET /api/v1/tournaments/{id}/export.json`."""

    acts: list[Act]
    """All that its organisers did, the oldest first."""
    called_off: bool
    """Whether it was called off."""
    created_at: int
    """When it was founded, in milliseconds since 1970."""
    ended_early: bool
    """Whether an organiser ended it with rounds still to play."""
    entrants: list[Entrant]
    """In the order of entry."""
    held_up: str | None
    """Why it cannot go on, if so."""
    id: TournamentId
    """Its id."""
    organisers: list[Account]
    """Its founder, then the co-organisers."""
    planned_rounds: int
    """How many rounds it will have. Before the start this is for the entrants so far."""
    rounds: list[Round]
    """Those paired so far."""
    standings: list[Standing]
    """The best first. Each result counts as soon as its game ends."""
    status: Status
    """`open` until the start, and `finished` after the last game or once it is called off."""
    teams: bool
    """Whether entrants are teams of two."""
    terms: TournamentTerms
    """What the organisers chose."""
    version: int
    """Rises with every change."""
    warning: str | None
    """What the organisers should know about the latest round, such as a swap that was undone."""


class TournamentInfo(TypedDict):
    """
    A tournament, the same for every viewer: the answer to `GET /api/v1/tournaments/{id}` and to
    most changes.
    """

    called_off: bool
    """Whether it was called off."""
    created_at: int
    """When it was founded, in milliseconds since 1970."""
    ended_early: bool
    """Whether an organiser ended it with rounds still to play."""
    entrants: list[Entrant]
    """In the order of entry."""
    held_up: str | None
    """Why it cannot go on, if so."""
    id: TournamentId
    """Its id."""
    organisers: list[Account]
    """Its founder, then the co-organisers."""
    planned_rounds: int
    """How many rounds it will have. Before the start this is for the entrants so far."""
    rounds: list[Round]
    """Those paired so far."""
    standings: list[Standing]
    """The best first. Each result counts as soon as its game ends."""
    status: Status
    """`open` until the start, and `finished` after the last game or once it is called off."""
    teams: bool
    """Whether entrants are teams of two."""
    terms: TournamentTerms
    """What the organisers chose."""
    version: int
    """Rises with every change."""
    warning: str | None
    """What the organisers should know about the latest round, such as a swap that was undone."""


class CombatView(TypedDict):
    """A combat, with each side's sum item by item."""

    attack: SideView
    """The initiator's side."""
    defence: SideView
    """The target's side."""
    initiator: TokenId
    """The character that started it."""
    target: TokenId
    """The character that it named."""


class Copied(TypedDict):
    """The answer to `POST /api/v1/tournaments/{id}/copy`."""

    links: list[PersonalLink]
    """A new link for each person who was entered again."""
    tournament: TournamentInfo
    """The new tournament."""


class ElevationView(TypedDict):
    """One board and the turn being played on it."""

    auras: NotRequired[list[AuraView]]
    """Where an aura is in force."""
    changed: NotRequired[list[ChangedSquare]]
    """Squares that are not what a drawing shows, and squares outside every room and line."""
    combat: CombatView | None
    """The combat being fought."""
    face_down: list[FaceDown]
    """The face-down tokens."""
    gone: list[GoneToken]
    """The tokens that have left the board."""
    lines: list[Line]
    """The starting lines."""
    markers: list[MarkerView]
    """What has been laid on squares and edges."""
    reveal: RevealView | None
    """The room whose tokens are being put on its squares."""
    rooms: list[RoomView]
    """The rooms, by id."""
    tokens: list[TokenView]
    """The face-up tokens on the board. A standing character carries whatever shares its square."""
    turn: TurnView | None
    """The turn being played; none during setup."""
    underway: NotRequired[list[Underway]]
    """The actions that have stopped for an answer. The last is the one being asked about."""


class EventFought(TypedDict):
    """The cards were shown. There is no winner on a tie."""

    combat: CombatView
    type: Literal["fought"]
    winner: Side | None


Event: TypeAlias = (
    EventPicked
    | EventLinedUp
    | EventDrawn
    | EventHidden
    | EventLinesShown
    | EventTurnBegan
    | EventCardPlayed
    | EventTurnEnded
    | EventRevealed
    | EventPut
    | EventAppeared
    | EventFound
    | EventLooked
    | EventLevelled
    | EventSwapped
    | EventRotated
    | EventStepped
    | EventResumed
    | EventTook
    | EventDropped
    | EventUsed
    | EventFizzled
    | EventAttacked
    | EventJoined
    | EventCommitted
    | EventForesaw
    | EventFought
    | EventWounded
    | EventHealed
    | EventDied
    | EventGone
    | EventMarked
    | EventChanged
    | EventDiscarded
    | EventAsking
    | EventMarkerLaid
    | EventMarkerLifted
    | EventScored
    | EventUndone
    | EventLeft
    | EventEnded
)
"""Something that everyone at the table saw."""


class Preview(TypedDict):
    """What a whole or partial command would do, as far as the seat can know."""

    combat: CombatView | None
    """The combat that it would start."""
    cost: int
    """The AP that it costs."""
    deadly: bool
    """Whether one of the seat's own characters would die."""
    events: list[Event]
    """What would follow, up to the first thing that is hidden or left to chance."""
    irreversible: bool
    """Whether it could not be undone."""
    next: list[Continuation]
    """The same move with one more step or exchange."""
    odds: NotRequired[list[CardOdds]]
    """The odds of each of the seat's cards in that combat. A server adds them where it allows help."""
    unfinished: str | None
    """Why a move cannot stop where it is; none when the command can be sent as it stands."""


class ServerMessagePreview(TypedDict):
    """The answer to `preview`."""

    preview: Preview
    prompt: PromptId
    table: TableId
    tag: int | None
    type: Literal["preview"]


class TournamentChanges(TypedDict):
    """
    What brings a copy of a tournament up to date: the answer to
    `GET /api/v1/tournaments/{id}/changes`.
    """

    entrants: list[Entrant]
    """Each replaces the entrant with its id, or else goes at the end."""
    standings: list[StandingChange]
    """The lines that are new or differ in more than their `place`, the best first."""
    tables: list[PairingChange]
    """Each replaces the pairing with its round and number."""
    version: int
    """The version that the copy then has."""
    whole: TournamentInfo | None
    """Replaces the copy, where the lists below cannot tell the change. They are then empty."""


class View(TypedDict):
    """A game as one viewer sees it. Everything but `secrets` is the same for every viewer."""

    elevations: list[ElevationView]
    """The boards: one, or two that play at the same time."""
    pairs: NotRequired[list[int]]
    """The pairs of rooms that were picked in the open."""
    picks: NotRequired[list[Pick]]
    """The picks made so far, while teams are being built."""
    seats: list[SeatView]
    """One entry a seat, in order."""
    secrets: list[Secret]
    """What this viewer knows and others may not."""
    target: int
    """The points that end the game."""


class AttemptState(TypedDict):
    """Where an attempt has led."""

    events: list[Event]
    """All that has happened since the start."""
    failure: str | None
    """Why the attempt has failed, if it has."""
    prompt: OpenPrompt | None
    """What the player must decide; `null` once the attempt is over."""
    solved: bool
    """Whether the goal is reached."""
    view: View
    """The game as the player sees it."""


class BetterAction(TypedDict):
    """One action of a [`BetterLine`]."""

    board: ElevationView
    """The seat's elevation before it. A room that the line reveals stays face down."""
    command: Command
    """What to play."""


class BetterLine(TypedDict):
    """Better actions than those that were played."""

    actions: list[BetterAction]
    """They go on from a fight's likeliest result, and stop at a random draw."""
    seq: int
    """The step of the replay that it starts from."""


class ReplayStep(TypedDict):
    """One step of a game. The first is the deal."""

    at: int
    """When it happened, in milliseconds since 1970."""
    command: Command | None
    """What the seat answered. A command may hold a secret, so a seat's view has only its own."""
    events: list[Event]
    """What happened."""
    seat: Seat | None
    """The seat that took it."""
    seq: int
    """Its number, from 1."""
    standing: NotRequired[StandingKind | None]
    """Which of the seat's standing answers the server played, if any."""
    timed_out: bool
    """Whether the clock answered for the seat."""
    turns_to_forfeit: NotRequired[int | None]
    """If so, how many more silent turns would make the seat forfeit; 0 if this step is its forfeit."""
    view: View
    """The game afterwards."""


class ServerMessageUpdate(TypedDict):
    """A watched table, now and after every change."""

    can_undo: bool
    """Whether `undo` would be accepted now."""
    ends_in_ms: int | None
    """What is left of a tournament's time limit or, before the start, of the time to show up."""
    events: list[Event]
    """What happened since the last update or, in the answer to `watch`, after step `since`."""
    paused: bool
    """Whether an organiser has paused the table. Clocks stand still, and commands are refused."""
    prompt: OpenPrompt | None
    """What the viewer must decide."""
    queued: bool
    """Whether this game among built-in bots waits for others of its host's. Clocks stand still."""
    rematch: TableId | None
    """The table at which the same players have agreed to play again."""
    result: Outcome | None
    """How the game ended."""
    seat: Seat | None
    """The viewer's seat; `null` for a spectator. At a solo table, the seat that is to decide."""
    seats: list[SeatState]
    """One entry a seat, in order."""
    seq: int
    """The steps logged so far. A change of seats or offers leaves it as it was."""
    standing_steps: NotRequired[list[StandingStep]]
    """The steps behind `events` that standing answers played, oldest first."""
    status: Status
    """How far the table has come."""
    table: TableId
    """The table."""
    timeouts: NotRequired[list[Timeout]]
    """The steps behind `events` that the clock played, oldest first."""
    view: View | None
    """The game as the viewer sees it; `null` until it starts."""
    type: Literal["update"]


ServerMessage: TypeAlias = (
    ServerMessageWelcome
    | ServerMessageUpdate
    | ServerMessageAck
    | ServerMessagePreview
    | ServerMessagePresence
    | ServerMessageChat
    | ServerMessageSeated
    | ServerMessageChallenge
    | ServerMessageQueueChanged
    | ServerMessageBlocksChanged
    | ServerMessageGamesChanged
    | ServerMessageSanctionsChanged
    | ServerMessageLobby
    | ServerMessageLobbyChat
    | ServerMessageLobbyChatDeleted
    | ServerMessageLobbyPresence
    | ServerMessageListed
    | ServerMessageTournament
    | ServerMessageAnnouncementsChanged
    | ServerMessageOutage
    | ServerMessageTableOutage
    | ServerMessageReconnect
    | ServerMessageError
    | ServerMessagePing
    | ServerMessagePong
)
"""What a server sends. Clients should ignore types and fields that they do not know."""


class Update(TypedDict):
    """Everything that a client shows of a table. Each update replaces the one before."""

    can_undo: bool
    """Whether `undo` would be accepted now."""
    ends_in_ms: int | None
    """What is left of a tournament's time limit or, before the start, of the time to show up."""
    events: list[Event]
    """What happened since the last update or, in the answer to `watch`, after step `since`."""
    paused: bool
    """Whether an organiser has paused the table. Clocks stand still, and commands are refused."""
    prompt: OpenPrompt | None
    """What the viewer must decide."""
    queued: bool
    """Whether this game among built-in bots waits for others of its host's. Clocks stand still."""
    rematch: TableId | None
    """The table at which the same players have agreed to play again."""
    result: Outcome | None
    """How the game ended."""
    seat: Seat | None
    """The viewer's seat; `null` for a spectator. At a solo table, the seat that is to decide."""
    seats: list[SeatState]
    """One entry a seat, in order."""
    seq: int
    """The steps logged so far. A change of seats or offers leaves it as it was."""
    standing_steps: NotRequired[list[StandingStep]]
    """The steps behind `events` that standing answers played, oldest first."""
    status: Status
    """How far the table has come."""
    table: TableId
    """The table."""
    timeouts: NotRequired[list[Timeout]]
    """The steps behind `events` that the clock played, oldest first."""
    view: View | None
    """The game as the viewer sees it; `null` until it starts."""


class AnalysedTurn(TypedDict):
    """One seat's turn."""

    better: NotRequired[BetterLine | None]
    """Only for each seat's few costliest turns."""
    chances: list[float]
    """For each seat, its team's chance to win at the start of the turn, from 0 to 1."""
    cost: float
    """The chance that the seat's actions gave away, judged by what it could see and luck apart."""
    number: int
    """Each elevation counts its own turns."""
    seat: Seat
    """Whose turn it was."""
    seq: int
    """The step of the replay that shows its start."""


class Analysis(TypedDict):
    """The answer to `GET /api/v1/tables/{id}/analysis`. While it is being made, the status is 202."""

    percent: int
    """How much of the work is done, from 0 to 100."""
    turns: list[AnalysedTurn]
    """In the order in which they began. Empty until all the work is done."""


class Replay(TypedDict):
    """The answer to `GET /api/v1/tables/{id}/replay`."""

    setup: Setup
    """The scenario and the room drawings, as they were when the table was opened."""
    steps: list[ReplayStep]
    """Up to 5,000 steps, in order. `since` fetches the rest of a longer game."""
    table: TableInfo
    """Who played, and the result. Its `seq` is that of the game's last step."""
