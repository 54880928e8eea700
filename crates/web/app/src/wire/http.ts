import { signal } from "@preact/signals";
import type { ApiError, Credentials } from "./types";

const STORED = "twister.guest";

/** Who this browser plays as. */
export const guest = signal(JSON.parse(localStorage.getItem(STORED) ?? "null") as Credentials | null);

export function remember(account: Credentials | null): void {
  localStorage.setItem(STORED, JSON.stringify(account));
  guest.value = account;
}

/** Calls the server. A refusal is thrown as an error whose message is a sentence. */
export async function call<T>(
  method: "GET" | "POST" | "DELETE",
  path: string,
  body?: object,
): Promise<T> {
  const headers = new Headers(body && { "content-type": "application/json" });
  if (guest.value) headers.set("authorization", `Bearer ${guest.value.token}`);
  const response = await fetch(`/api/v1/${path}`, {
    method,
    headers,
    body: JSON.stringify(body),
  }).catch(() => {
    throw new Error("The server cannot be reached.");
  });
  const answer: unknown = await response.json().catch(() => {
    throw new Error(`The server answered with status ${response.status}.`);
  });
  if (response.ok) return answer as T;
  if (response.status === 401) remember(null);
  throw new Error((answer as ApiError).message);
}

/** Makes a guest account called `name`, unless this browser already has one. */
export async function signIn(name: string): Promise<void> {
  if (!guest.value) remember(await call<Credentials>("POST", "guests", { name }));
}
