import { useEffect, useState } from "preact/hooks";
import { call } from "../wire/http";

/** The answer to a GET of `path`, asked again whenever `version` changes. */
export function useFetched<T>(
  path: string | undefined,
  version?: unknown,
): { value?: T; failure?: string } {
  const [state, setState] = useState<{ value?: T; failure?: string }>({});
  useEffect(() => {
    if (!path) return;
    let wanted = true;
    call<T>("GET", path).then(
      (value) => wanted && setState({ value }),
      (error: Error) => wanted && setState(({ value }) => ({ value, failure: error.message })),
    );
    return () => void (wanted = false);
  }, [path, version]);
  return state;
}
