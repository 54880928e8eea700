import { useEffect, useState } from "preact/hooks";
import { language, t } from "../language/messages";
import { REFRESH_MS } from "../ui/tick";
import { parse } from "../wire/parse";
import type { ApiError } from "../wire/types";

const TIMEOUT_MS = 20_000;

/** Reads from the server as nobody. */
export async function get<T>(path: string): Promise<T> {
  const unreachable = (): never => {
    throw new Error(t("server-unreachable"));
  };
  const headers = { "accept-language": language.peek() };
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(`/api/v1/${path}`, { headers, signal }).catch(unreachable);
  const answer: unknown = await response.text().then(parse).catch(unreachable);
  if (!response.ok) throw new Error((answer as ApiError).message);
  return answer as T;
}

/** What `read` gives for `path`, again and again. The last value stays through a failure. */
export function usePolled<T>(
  path: string,
  read: (path: string, known?: T) => Promise<T> = get,
): { value?: T; failure?: string } {
  const [state, setState] = useState<{ value?: T; failure?: string }>({});
  useEffect(() => {
    const poll = (): void => {
      if (document.hidden && state.value) return setState({ ...state });
      read(path, state.value).then(
        (value) => setState({ value }),
        (error: Error) => setState({ value: state.value, failure: error.message }),
      );
    };
    const timer = setTimeout(poll, (state.value ?? state.failure) ? REFRESH_MS : 0);
    return () => clearTimeout(timer);
  }, [path, read, state]);
  return state;
}
