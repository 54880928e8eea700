import { useLocation, useRoute } from "preact-iso";
import { useEffect } from "preact/hooks";
import { t } from "../language/messages";
import { comingBack } from "../ui/fragment";
import { complain, tell } from "../ui/notice";
import { call, signedIn } from "../wire/http";
import type { Challenge } from "../wire/types";

/** A challenge that still waits shows on any page. */
async function pageOfChallenge(id: string): Promise<string> {
  const { status, table } = await call<Challenge>("GET", `challenges/${id}`);
  if (table) return `/tables/${table}`;
  if (status !== "pending") tell(t("mail-challenge-over"));
  return "/";
}

/**
 * Leads from a mail to a game or a challenge. A mail program often opens a browser of its own, in
 * which the reader must first sign in.
 */
export function OpenFromMail({ to }: { to: "table" | "challenge" }): null {
  const { route } = useLocation();
  const id = encodeURIComponent(useRoute().params.id ?? "");
  const isPerson = signedIn.value?.account.kind === "person";
  useEffect(() => {
    const go = (page: string | void): void => route(page ?? "/", true);
    if (!isPerson) go(`/sign-in${comingBack()}`);
    else if (to === "table") go(`/tables/${id}`);
    else void pageOfChallenge(id).catch(complain).then(go);
  }, [route, to, id, isPerson]);
  return null;
}
