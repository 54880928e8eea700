## HTTP

http-no-route = There is no such route.
http-wrong-method = This route does not take that method.
http-no-token = Send `Authorization: Bearer TOKEN`.
http-not-bearer = Authorization must be `Bearer TOKEN`.
http-no-caller = This route cannot tell who is calling.
http-bad-path = A part of this address cannot be read.
http-no-such-part = There is no such { $part }.
http-body-slow = A body must arrive in { $most } seconds.
http-body-large = A body may have { $largest } bytes.
http-body-cut = The body did not arrive whole.
http-timeout = The request took too long.
http-foreign-origin = The origin { $origin } is not among this server's `allowed_origins`.
http-not-websocket = This route takes only a WebSocket handshake.
http-no-cache = This route has no cache.
http-offset = offset must be from 0 to { $most }.

## Sockets

socket-hello-first = Say hello first.
socket-hello-twice = This socket has said hello already.
socket-watches = A socket may watch { $most } tables.
socket-lobby-needs-token = Say hello with a token to follow a lobby.
socket-games-need-token = Say hello with a token to follow your games.
socket-follows = This socket follows too many lobbies and tournaments.
reconnect-account = What this account may do has changed.
reconnect-spectators = The tournament has changed who may watch.
socket-message-large = A message may have { $most } bytes.
socket-not-utf8 = Send JSON in UTF-8.
socket-not-text = Send JSON in text frames.

## Input that cannot be read. $whole is one of the first three

the-body = body
the-query = query
the-message = message
not-json = The { $whole } cannot be read as JSON at line { $line }, column { $column }.
field-missing = The { $whole } lacks the field `{ $name }`.
field-twice = The { $whole } has the field `{ $name }` twice.
field-unknown = There is no field `{ $name }` here.
field-unknown-try = There is no field `{ $name }` here; try { $names }.
value-at = `{ $path }`
value-in = A value in the { $whole }
value-unknown = { $subject } cannot be `{ $name }`; try { $names }.
value-not-an-id = { $subject } is not an id. Check that it was copied whole.
value-length = { $subject } has the wrong number of entries.
value-out-of-range = { $subject } is out of range.
value-wrong-kind = { $subject } is not of the kind that belongs there.
value-must-be = { $subject } must be { $kind }.
type-u8 = a whole number from 0 to 255
type-i8 = a whole number from -128 to 127
type-u16 = a whole number from 0 to 65,535
type-u32 = a whole number from 0 to 4,294,967,295
type-unsigned = a whole number, 0 or more
type-integer = a whole number
type-boolean = true or false
type-text = text
type-id = an id
type-list = a list
type-object = an object
type-piece = a character or an object
json-too-deep = JSON may nest { $most } deep.

## Short texts. $what is one of the names below

line-length = { $what } must have from { $shortest } to { $longest } characters.
line-control = { $what } cannot hold control characters.
line-invisible = { $what } needs a character that can be seen.
a-name = A name
a-label = A label
a-lobby-name = A lobby's name
a-team-name = A team's name
a-tournament-name = A tournament's name
a-reason = A reason

## Limits

limit-requests = Too many requests. Slow down.
limit-guests = Too many new guests from this address. Wait a moment.
limit-chat = Too many chat lines. Wait a moment.
limit-repeats = You have done that too often. Wait a moment.
limit-lobby-changes = Too many changes in lobbies. Wait a moment.
limit-address-sockets = An address may have { $most } sockets open.
limit-sockets = The server has no room for another socket.
limit-account-sockets = An account may have { $most } sockets open.
limit-address-connections = An address may have { $most } connections open.
limit-connections = The server has no room for another connection.
limit-token-lookups = Too many are signing in at once.
limit-bad-tokens = Too many bad tokens from this address. Wait a moment.
limit-name-attempts = Too many attempts for this name. Wait a minute.
limit-address-attempts = Too many attempts from this address. Wait a minute.

## Faults of the server's

store-damaged = A stored record cannot be read.
store-fault = The database has a fault. Try again soon.
store-unreachable = The database cannot be reached. Try again soon.
jobs-stalled = Background work has stalled: { $stalled }.
outage-no-database = The server cannot reach its database. Clocks stand still until it can.
outage-no-writes = The server cannot write to its database. Clocks stand still until it can.
outage-no-bus = The server cannot reach the other servers. Clocks stand still until it can.
outage-unheard = This server cannot hear the other servers, so it leaves the games to them.
outage-retired = Another server has taken over this one's tables.
outage-stopping = This server is stopping. Games go on where they were.
outage-table = The server has a fault at this table. Its clocks stand still meanwhile.
outage-steps-lost = The server's database has lost the steps after step { $seq }. The game goes on from there.
outage-player-cut-off = A server's fault has cut a player off. Clocks stand still while they reconnect.
