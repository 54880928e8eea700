import { signal } from "@preact/signals";
import ReconnectingSocket from "partysocket/ws";
import { parse } from "./parse";
import type { ClientMessage, ServerMessage } from "./types";

const PING_MS = 10_000;
const RETRY_MS = 2000;

/** Why the server can do nothing for now, as the socket last heard. */
export const outage = signal<string>();
/** Whether the connection has been lost and is not back yet. */
export const lost = signal(false);

/** A socket that says hello, notices a dead line, and connects again by itself. */
export class Socket {
  private readonly line: ReconnectingSocket;
  private readonly pulse: number;
  private silent = false;

  constructor(
    hello: { token?: string; language: string },
    receive: (message: ServerMessage) => void,
  ) {
    const address = `${location.origin.replace(/^http/, "ws")}/api/v1/ws`;
    this.line = new ReconnectingSocket(address, [], {
      minReconnectionDelay: 500,
      maxReconnectionDelay: 5000,
      connectionTimeout: 10_000,
      maxEnqueuedMessages: 0,
    });
    this.line.onopen = () => this.send({ type: "hello", ...hello });
    this.line.onclose = () => (lost.value = true);
    this.line.onmessage = ({ data }: MessageEvent<string>) => {
      this.silent = false;
      const message = parse(data) as ServerMessage;
      lost.value = message.type === "reconnect";
      this.heed(message);
      receive(message);
    };
    this.pulse = window.setInterval(() => this.ping(), PING_MS);
  }

  send(message: ClientMessage): void {
    this.line.send(JSON.stringify(message));
  }

  /** Starts afresh after a moment, for a server that is not ready. */
  restart(): void {
    lost.value = true;
    setTimeout(() => this.line.shouldReconnect && this.line.reconnect(), RETRY_MS);
  }

  close(): void {
    clearInterval(this.pulse);
    this.line.onclose = null;
    this.line.onmessage = null;
    this.line.close();
    // It will not be there to hear that the trouble is over.
    outage.value = undefined;
    lost.value = false;
  }

  private heed(message: ServerMessage): void {
    if (message.type === "welcome") outage.value = undefined;
    if (message.type === "outage" || message.type === "reconnect")
      outage.value = message.cause ?? undefined;
    if (message.type === "error" && message.request === "hello")
      outage.value = message.retryable ? message.message : undefined;
    // The server's own close takes a moment longer.
    if (message.type === "reconnect") this.line.reconnect();
  }

  private ping(): void {
    if (this.line.readyState !== WebSocket.OPEN) return;
    if (this.silent) this.line.reconnect();
    else this.send({ type: "ping" });
    this.silent = !this.silent;
  }
}
