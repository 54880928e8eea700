import { language, t } from "../language/messages";
import { parse } from "./parse";
import { keptTokens, remember, setAside, signedIn, stored } from "./session";
import type { Account, ApiError } from "./types";

export { remember, signedIn };

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** The changes that await the server's answer. */
const pending = new Map<string, Promise<unknown>>();

/**
 * Calls the server. A refusal is thrown as an error whose message is a sentence. A change that is
 * asked for again before its answer has come is sent once.
 */
export function call<T>(
  method: Method,
  path: string,
  body?: object,
  token = signedIn.value?.token,
): Promise<T> {
  if (method === "GET" || body instanceof Blob) return send(method, path, body, token);
  const key = JSON.stringify([method, path, body, token]);
  const answer =
    pending.get(key) ?? send(method, path, body, token).finally(() => pending.delete(key));
  pending.set(key, answer);
  return answer as Promise<T>;
}

/** Reads a public route in a language that may not be the one in use yet. */
export const readIn = <T>(tag: string, path: string): Promise<T> =>
  send("GET", path, undefined, undefined, tag);

async function send<T>(
  method: Method,
  path: string,
  body?: object,
  token?: string,
  tag = language.peek(),
): Promise<T> {
  const isFile = body instanceof Blob;
  const headers = new Headers(body && { "content-type": isFile ? body.type : "application/json" });
  headers.set("accept-language", tag);
  if (token) headers.set("authorization", `Bearer ${token}`);
  const response = await fetch(`/api/v1/${path}`, {
    method,
    headers,
    body: isFile ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Error(t("server-unreachable"));
  });
  const isText = response.ok && response.headers.get("content-type")?.startsWith("text/plain");
  const answer: unknown = await (isText ? response.text() : response.text().then(parse)).catch(
    () => {
      throw new Error(t("server-garbled"));
    },
  );
  if (response.ok) return answer as T;
  if ((answer as ApiError).code === "unauthorized") dropToken(token);
  throw new Error((answer as ApiError).message);
}

/** Learns what has become of the account since it was stored, such as an appointment. */
export async function refreshAccount(): Promise<void> {
  const token = signedIn.value?.token;
  if (!token) return recoverAccount();
  try {
    const account = await call<Account>("GET", "me");
    if (stored()?.token === token) remember({ token, account });
  } catch (error) {
    if (stored()) throw error;
  }
}

/** Stops using a token that the server has refused, and tries those that were set aside before. */
export function dropToken(token: string | undefined): void {
  const inUse = token !== undefined && stored()?.token === token;
  setAside(token);
  // The tokens that are tried may be refused too, which must not start the search again.
  if (inUse) void recoverAccount();
}

/** If nobody is signed in, goes back to a token that was set aside and that this server knows. */
export async function recoverAccount(): Promise<void> {
  for (const { token } of keptTokens()) {
    if (stored()) return;
    const account = await call<Account>("GET", "me", undefined, token).catch(() => undefined);
    if (account && !stored()) remember({ token, account });
  }
}
