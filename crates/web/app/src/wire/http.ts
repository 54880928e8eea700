import { signal } from "@preact/signals";
import type { Account, ApiError, Credentials } from "./types";

const STORED = "twister.account";

const stored = (): Credentials | null =>
  JSON.parse(localStorage.getItem(STORED) ?? "null") as Credentials | null;

/** Who this browser plays as, in all its tabs. */
export const signedIn = signal(stored());
addEventListener("storage", () => (signedIn.value = stored()));

export function remember(account: Credentials | null): void {
  localStorage.setItem(STORED, JSON.stringify(account));
  signedIn.value = account;
}

/** Drops a token that the server has refused, unless another has taken its place meanwhile. */
export function forget(token: string | undefined): void {
  const latest = stored();
  remember(latest?.token === token ? null : latest);
}

/** Calls the server. A refusal is thrown as an error whose message is a sentence. */
export async function call<T>(
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE",
  path: string,
  body?: object,
): Promise<T> {
  const isFile = body instanceof Blob;
  const headers = new Headers(body && { "content-type": isFile ? body.type : "application/json" });
  const token = signedIn.value?.token;
  if (token) headers.set("authorization", `Bearer ${token}`);
  const response = await fetch(`/api/v1/${path}`, {
    method,
    headers,
    body: isFile ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Error("The server cannot be reached.");
  });
  const answer: unknown = await response.json().catch(() => {
    throw new Error(`The server answered with status ${response.status}.`);
  });
  if (response.ok) return answer as T;
  if ((answer as ApiError).code === "unauthorized") forget(token);
  throw new Error((answer as ApiError).message);
}

/** Makes a guest account called `name`, unless this browser already has one. */
export async function signIn(name: string): Promise<void> {
  if (!signedIn.value) remember(await call<Credentials>("POST", "guests", { name }));
}

/** Learns what has become of the account since it was stored, such as an appointment. */
export async function refreshAccount(): Promise<void> {
  const token = signedIn.value?.token;
  if (!token) return;
  const account = await call<Account>("GET", "me");
  if (stored()?.token === token) remember({ token, account });
}
