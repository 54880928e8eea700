// Colyseus's protocol over a bare WebSocket. Patches are decoded, as by its own client.

import { type Decoder, Reflection, type Schema } from "@colyseus/schema";
import WebSocket from "ws";
import { call } from "../../http.ts";
import { checkSecrecy, GAME, type State } from "../game.ts";
import type { Hear, Seat } from "../match.ts";

/** The first byte of a frame. */
const CODE = { join: 10, message: 13, state: 14, patch: 15 };
/** The name "march" and the distance 1, in MessagePack. */
const MARCH = Buffer.concat([Buffer.of(CODE.message, 0xa5), Buffer.from("march"), Buffer.of(1)]);

interface Reservation {
  room: { roomId: string; processId: string };
  sessionId: string;
}

export async function openColyseusMatch(url: string, hear: Hear): Promise<Seat[]> {
  const reserve = (path: string): Promise<Reservation> =>
    call(`${url}/matchmake/${path}`, { body: {} });
  const first = await reserve(`create/${GAME}`);
  return [
    await sit(url, first, 0, hear),
    await sit(url, await reserve(`joinById/${first.room.roomId}`), 1, hear),
  ];
}

async function sit(url: string, place: Reservation, seat: number, hear: Hear): Promise<Seat> {
  const { room, sessionId } = place;
  const socket = new WebSocket(`${url}/${room.processId}/${room.roomId}?sessionId=${sessionId}`);
  let decoder: Decoder<Schema & State>;
  let heard = 0;

  const { hands } = await new Promise<State>((resolve, reject) => {
    socket.on("error", reject);
    socket.on("message", (frame: Buffer) => {
      if (frame[0] === CODE.join) {
        // Two short strings, each after its length, come before the description of the schema.
        const after = (offset: number): number => offset + 1 + frame.readUInt8(offset);
        decoder = Reflection.decode(frame, { offset: after(after(1)) });
        socket.send(Buffer.of(CODE.join));
      } else if (frame[0] === CODE.state || frame[0] === CODE.patch) {
        decoder.decode(frame, { offset: 1 });
        if (frame[0] === CODE.state) resolve(decoder.state);
        if (decoder.state.moves > heard) hear(seat, (heard = decoder.state.moves));
      }
    });
  });
  checkSecrecy(hands, seat);

  return {
    move: () => socket.send(MARCH),
    isConnected: () => socket.readyState === WebSocket.OPEN,
    close: () => socket.terminate(),
  };
}
