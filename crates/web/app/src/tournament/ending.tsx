import type { VNode } from "preact";
import { t } from "../language/messages";
import { useDialog } from "../ui/dialog";
import { Ruling } from "./ruling";
import type { TournamentView } from "./view";

type Act = "call-off" | "finish" | "reopen";

function effectOf(act: Act, { latest }: TournamentView): string {
  if (act === "call-off" && latest?.status === "playing")
    return t("call-off-void", { round: latest.number });
  if (act === "reopen" && latest?.void) return t("reopen-void", { round: latest.number });
  return t(`${act}-text`);
}

/** Ends the tournament early or takes that back. */
export function EndButton(props: { act: Act; view: TournamentView; class?: string }): VNode {
  const { act, view } = props;
  const [dialog, open] = useDialog();
  const [method, path] =
    act === "call-off" ? (["DELETE", ""] as const) : (["POST", `/${act}`] as const);
  const ask = (
    <Ruling
      title={t("confirm-title", { action: t(act) })}
      verb={t(`${act}-confirm`)}
      danger={act === "call-off"}
      send={(reason) => view.change(method, path, { reason })}
    >
      <p>{effectOf(act, view)}</p>
    </Ruling>
  );
  return (
    <>
      <button class={props.class} onClick={() => open(ask)}>
        {t(act)}
      </button>
      {dialog}
    </>
  );
}

/** For organisers, and for administrators where one of them called it off. */
export function Reopen({ view }: { view: TournamentView }): VNode {
  return (
    <div class="powers">
      <EndButton act="reopen" view={view} />
    </div>
  );
}
