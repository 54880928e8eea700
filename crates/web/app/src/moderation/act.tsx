import type { ComponentChildren, VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { duration } from "../language/formats";
import { t } from "../language/messages";
import { DAY, HOUR } from "../terms/clock";
import { CloseDialog, DialogButton, FormDialog } from "../ui/dialog";
import { Input, Select } from "../ui/fields";
import type { Field } from "../ui/form";
import { tell } from "../ui/notice";
import { call, signedIn } from "../wire/http";
import type { NewModerationAct } from "../wire/types";
import { kindOf, type Place } from "./place";

type Kind = Exclude<NewModerationAct["kind"], "reset_password" | "close_report" | "delete_season">;

interface ActProps {
  /** All of the request that the dialog does not ask for. */
  act: Omit<NewModerationAct, "kind" | "reason"> & { kind: Kind };
  /** Of the account that it is about. */
  name?: string;
  /** What the field for the reason starts with. */
  reason?: string;
  onDone?: () => void;
  children?: ComponentChildren;
}

const LENGTHS = [600, HOUR, DAY, 7 * DAY, 30 * DAY];

/** Asks for an act's reason, and for its length or the new name if it needs one. */
export function ActDialog({ act, name = "", reason, onDone, children }: ActProps): VNode {
  const { kind } = act;
  const close = useContext(CloseDialog);
  const [seconds, setSeconds] = useState<number | null>(kind === "ban" ? DAY : HOUR);
  const lasts = kind === "ban" || kind === "mute";
  const lengths = LENGTHS.map((it): [number | null, string] => [it, duration(it)]);
  if (kind === "ban") lengths.push([null, t("mod-until-lifted")]);
  const where = kindOf(act);
  const title =
    kind === "close"
      ? t("mod-close-title", { where })
      : kind === "annul"
        ? t("mod-annul-title")
        : t(`mod-${kind}-title`, { name });
  const text =
    kind === "close" || kind === "mute" ? t(`mod-${kind}-text`, { where }) : t(`mod-${kind}-text`);
  const send = async (field: Field): Promise<void> => {
    const asked = { reason: field("reason"), name: field("name"), seconds: lasts ? seconds : null };
    await call("POST", "moderation", { ...act, ...asked });
    tell(t("mod-done"));
    close();
    onDone?.();
  };
  return (
    <FormDialog
      title={title}
      action={t(`mod-${kind}-confirm`)}
      danger={kind !== "unmute" && kind !== "lift_ban"}
      onSubmit={send}
    >
      {children}
      <p class="hint">{text}</p>
      {kind === "ban" && <p class="warning">{t("mod-ban-for-good")}</p>}
      {kind === "rename" && <Input label={t("mod-new-name")} name="name" required maxLength={40} />}
      {lasts && (
        <Select label={t("mod-length")} value={seconds} choices={lengths} onChange={setSeconds} />
      )}
      <ReasonField suggested={reason} />
    </FormDialog>
  );
}

/** The reason that the record needs for every act. */
export function ReasonField({ suggested }: { suggested?: string }): VNode {
  return (
    <Input label={t("reason")} name="reason" required maxLength={200} defaultValue={suggested} />
  );
}

export function ActButton(props: ActProps & { class?: string }): VNode {
  const { kind } = props.act;
  const label = kind === "close" ? t("mod-close", { where: kindOf(props.act) }) : t(`mod-${kind}`);
  return (
    <DialogButton label={label} class={props.class}>
      <ActDialog {...props} />
    </DialogButton>
  );
}

/** For an administrator, closes someone else's table, lobby or tournament. */
export function CloseIfAdministrator({ place }: { place: Place }): VNode | null {
  if (!signedIn.value?.account.administrator) return null;
  return <ActButton class="link" act={{ kind: "close", ...place }} />;
}
