import { computed, effect, signal, untracked } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { forget, signedIn } from "./http";
import { Socket } from "./socket";
import type { ClientMessage, ServerMessage } from "./types";

type Listener = (message: ServerMessage) => void;

const RETRY_MS = 2000;

const listeners = new Set<Listener>();
const followers = signal(0);
const token = computed(() => signedIn.value?.token);
const wanted = computed(() => token.value !== undefined || followers.value > 0);

/**
 * The one socket that outlasts pages, once the server has welcomed it. Each connection is a new
 * value, so whatever may have been missed can be fetched again whenever this changes.
 */
export const line = signal<{ send: (message: ClientMessage) => void }>();

effect(() => {
  if (!wanted.value) return;
  const secret = token.value;
  const receive: Listener = (message) => {
    if (message.type === "welcome") line.value = { send: (message) => socket.send(message) };
    if (message.type === "error" && message.request === "hello") {
      if (message.retryable) socket.restart();
      else if (message.code === "unauthorized") forget(secret);
    }
    for (const listener of listeners) listener(message);
  };
  const socket = untracked(() => new Socket(secret, receive));
  return () => {
    socket.close();
    line.value = undefined;
  };
});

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

/**
 * Follows a topic for as long as the component is shown, signed in or not. `follow` is sent on
 * every connection, and `listener` hears all that the line brings, of other topics too.
 */
export function useFollow(
  follow: ClientMessage,
  unfollow: ClientMessage,
  listener: Listener,
): void {
  const connection = line.value;
  const words = JSON.stringify([follow, unfollow]);
  const [attempts, setAttempts] = useState(0);
  useMessages((message) => {
    if (message.type === "error" && message.request === follow.type && message.retryable)
      setTimeout(() => setAttempts((count) => count + 1), RETRY_MS);
    listener(message);
  });
  useEffect(() => {
    followers.value++;
    return () => void followers.value--;
  }, []);
  useEffect(() => {
    const [follow, unfollow] = JSON.parse(words) as [ClientMessage, ClientMessage];
    connection?.send(follow);
    return () => void (line.peek() === connection && connection?.send(unfollow));
  }, [connection, words, attempts]);
}
