// boardgame.io's protocol, without the cost of its own client's reducer.

import { io } from "socket.io-client";
import { call } from "../../http.ts";
import { checkSecrecy, GAME, type State } from "../game.ts";
import type { Hear, Seat } from "../match.ts";

interface MatchState {
  G: State;
  _stateID: number;
}

export async function openBoardgameMatch(url: string, hear: Hear): Promise<Seat[]> {
  const body = { numPlayers: 2 };
  const { matchID } = await call<{ matchID: string }>(`${url}/games/${GAME}/create`, { body });
  return [await sit(url, matchID, 0, hear), await sit(url, matchID, 1, hear)];
}

async function sit(url: string, match: string, seat: number, hear: Hear): Promise<Seat> {
  const playerID = `${seat}`;
  const { playerCredentials: credentials } = await call<{ playerCredentials: string }>(
    `${url}/games/${GAME}/${match}/join`,
    { body: { playerID, playerName: `Seat ${seat}` } },
  );

  const options = { transports: ["websocket"], forceNew: true, reconnection: false };
  const socket = io(`${url}/${GAME}`, options);
  const next = <Payload>(event: string): Promise<Payload> =>
    new Promise((resolve, reject) => {
      socket.once(event, (_match: string, payload: Payload) => resolve(payload));
      socket.once("connect_error", reject);
    });
  socket.on("update", (_match: string, state: MatchState) => hear(seat, state._stateID));
  socket.emit("sync", match, playerID, credentials, 2);
  // The server has finished seating a player only when it sends `matchData`.
  const [{ state }] = await Promise.all([next<{ state: MatchState }>("sync"), next("matchData")]);
  checkSecrecy(state.G.hands, seat);

  const action = {
    type: "MAKE_MOVE",
    payload: { type: "march", args: [1], playerID, credentials },
  };
  return {
    move: (moves) => socket.emit("update", action, moves, match, playerID),
    isConnected: () => socket.connected,
    close: () => socket.close(),
  };
}
