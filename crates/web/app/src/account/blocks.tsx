import type { VNode } from "preact";
import { t } from "../language/messages";
import { useFetched } from "../ui/fetched";
import { complain, tell } from "../ui/notice";
import { call, signedIn } from "../wire/http";
import { useVersion } from "../wire/line";
import type { Account, Blocks } from "../wire/types";

/** What the player has blocked, kept up with what they do in any tab or on any device. */
export function useBlocks(): Blocks | undefined {
  const me = signedIn.value?.account;
  const version = useVersion("blocks_changed");
  const { value } = useFetched<Blocks>(me && version && "me/blocks", version);
  return me ? value : undefined;
}

type Named = Pick<Account, "id" | "name">;

export function block({ id, name }: Named): void {
  call("PUT", `me/blocks/${id}`).then(() => tell(t("block-done", { name })), complain);
}

export function unblock({ id, name }: Named): void {
  call("DELETE", `me/blocks/${id}`).then(() => tell(t("unblock-done", { name })), complain);
}

/** Blocks someone else, or lifts the block. */
export function BlockButton({ account }: { account: Named }): VNode | null {
  const blocks = useBlocks();
  if (!blocks || account.id === signedIn.value?.account.id) return null;
  return blocks.accounts.some(({ id }) => id === account.id) ? (
    <button type="button" onClick={() => unblock(account)}>
      {t("unblock")}
    </button>
  ) : (
    <button type="button" onClick={() => block(account)}>
      {t("block")}
    </button>
  );
}
