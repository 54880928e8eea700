// Colyseus, with each hand in its owner's view alone.

import type { AddressInfo } from "node:net";
import { type Client, Room, Server } from "@colyseus/core";
import { schema, type SchemaType, StateView } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { deal, GAME, march, seatToMove } from "../game.ts";

const BYTE = "uint8";
const Unit = schema({ id: BYTE, owner: BYTE, kind: "string", x: BYTE, y: BYTE, hp: BYTE });
const Hand = schema({ cards: { array: "uint16", view: true } });
const State = schema({ moves: "uint32", units: [Unit], hands: [Hand] });

class Match extends Room<SchemaType<typeof State>> {
  override maxClients = 2;

  override onCreate(): void {
    const dealt = deal();
    this.state = new State({
      moves: dealt.moves,
      units: dealt.units.map((unit) => new Unit(unit)),
      hands: dealt.hands.map((hand) => new Hand(hand)),
    });
    this.onMessage("march", (client, distance: number) => this.#march(client, distance));
  }

  override onJoin(client: Client): void {
    const hand = this.state.hands[this.clients.length - 1]!;
    client.view = new StateView();
    client.view.add(hand);
  }

  #march(client: Client, distance: number): void {
    if (client !== this.clients[seatToMove(this.state.moves)]) return;
    march(this.state, distance);
    // Otherwise the move would wait for the room's next patch, up to 50 ms away.
    this.broadcastPatch();
  }
}

const transport = new WebSocketTransport();
const colyseus = new Server({ transport, greet: false, gracefullyShutdown: false });
colyseus.define(GAME, Match);
await colyseus.listen(0, "127.0.0.1");
console.log(`http://127.0.0.1:${(transport.server?.address() as AddressInfo).port}`);
