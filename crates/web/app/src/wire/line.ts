import { computed, effect, signal, untracked } from "@preact/signals";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { language } from "../language/messages";
import { dropToken, recoverAccount, refreshAccount } from "./http";
import { signedIn } from "./session";
import { Socket } from "./socket";
import type { ApiError, ClientMessage, ServerMessage } from "./types";

type Listener = (message: ServerMessage) => void;

const RETRY_MS = 2000;

const listeners = new Set<Listener>();
const followers = signal(0);
const token = computed(() => signedIn.value?.token);
const wanted = computed(() => token.value !== undefined || followers.value > 0);

/**
 * The tab's one socket, which outlasts pages, once the server has welcomed it. Each connection is a new
 * value, so whatever may have been missed can be fetched again whenever this changes.
 */
export const line = signal<Pick<Socket, "send" | "restart">>();

/** Why the server has turned the socket away for good, such as a ban. */
export const refusal = signal<ApiError>();

const reconnections = signal(0);

/** Says hello on a new socket, once the cause of a refusal has gone. */
export const reconnect = (): void => void reconnections.value++;

effect(() => {
  if (!wanted.value) return;
  void reconnections.value;
  // A socket hears refusals in the language that it said hello in.
  const hello = { token: token.value, language: language.value };
  const receive: Listener = (message) => {
    if (message.type === "welcome") {
      refusal.value = undefined;
      line.value = { send: (message) => socket.send(message), restart: () => socket.restart() };
      void recoverAccount();
      // It has been renamed, perhaps by a moderator or on another device.
      if (message.account?.name !== signedIn.peek()?.account.name)
        refreshAccount().catch(() => undefined);
    }
    if (message.type === "error" && message.request === "hello") {
      if (message.retryable) socket.restart();
      else if (message.code !== "unauthorized") refusal.value = message;
      else dropToken(hello.token);
    }
    for (const listener of listeners) listener(message);
  };
  const socket = untracked(() => new Socket(hello, receive));
  return () => {
    socket.close();
    line.value = undefined;
    refusal.value = undefined;
  };
});

/** Keeps the line open, signed in or not, for as long as the component is shown. */
export function useLine(): typeof line.value {
  useEffect(() => {
    followers.value++;
    return () => void followers.value--;
  }, []);
  return line.value;
}

/** Hears every message of the line for as long as the component is shown. */
export function useMessages(listener: Listener): void {
  const latest = useRef(listener);
  useEffect(() => void (latest.current = listener));
  useEffect(() => {
    const hear: Listener = (message) => latest.current(message);
    listeners.add(hear);
    return () => void listeners.delete(hear);
  }, []);
}

/** A value that changes with each connection, with each message of `type`, and with `ticks`. */
export function useVersion(type: ServerMessage["type"], ticks = 0): object | undefined {
  const [heard, setHeard] = useState(0);
  useMessages((message) => message.type === type && setHeard((count) => count + 1));
  const connection = line.value;
  return useMemo(() => connection && { heard, ticks }, [connection, heard, ticks]);
}

/**
 * Follows a topic for as long as the component is shown, signed in or not. `follow` is sent on
 * every connection, and `listener` hears all that the line brings, of other topics too.
 */
export function useFollow(
  follow: ClientMessage,
  unfollow: ClientMessage,
  listener: Listener,
): void {
  const connection = useLine();
  const words = JSON.stringify([follow, unfollow]);
  const [attempts, setAttempts] = useState(0);
  useMessages((message) => {
    if (message.type === "error" && message.request === follow.type && message.retryable)
      setTimeout(() => setAttempts((count) => count + 1), RETRY_MS);
    listener(message);
  });
  useEffect(() => {
    const [follow, unfollow] = JSON.parse(words) as [ClientMessage, ClientMessage];
    connection?.send(follow);
    return () => void (line.peek() === connection && connection?.send(unfollow));
  }, [connection, words, attempts]);
}
