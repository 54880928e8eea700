import type { VNode } from "preact";
import { t } from "../language/messages";
import { CloseIfAdministrator } from "../moderation/act";
import type { Decision } from "../play/asking";
import { isSolo } from "../study/solo";
import { DialogButton, FormDialog } from "../ui/dialog";
import { call, signedIn } from "../wire/http";
import type { TableInfo, Update } from "../wire/types";

export const queued = (): Decision => ({
  title: t("queued"),
  body: <p>{t("queued-text")}</p>,
});

/** Lets the host or an administrator end a solo game, or one with only built-in bots left. */
export function EndGame({ info, update }: { info: TableInfo; update: Update }): VNode | null {
  const viewer = signedIn.value?.account;
  const amongBots = update.seats.every(
    ({ player }, seat) => player?.bot || update.view?.seats[seat]?.left,
  );
  const allowed = viewer?.administrator || viewer?.id === info.host;
  if (update.status !== "playing" || info.fixture || !(amongBots || isSolo(update)) || !allowed)
    return null;
  if (viewer?.id !== info.host) return <CloseIfAdministrator place={{ table: info.id }} />;
  const end = (): Promise<void> => call("DELETE", `tables/${info.id}`);
  return (
    <DialogButton class="link" label={t("end-game")}>
      <FormDialog title={t("end-game-title")} action={t("end-game-confirm")} danger onSubmit={end}>
        <p>{t("end-game-text")}</p>
      </FormDialog>
    </DialogButton>
  );
}
