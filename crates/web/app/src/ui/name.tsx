import type { VNode } from "preact";
import { t } from "../language/messages";
import { playerName } from "../wire/bots";
import { isFormerPlayer } from "../wire/parse";
import type { AccountKind } from "../wire/types";

/** An account, the holder of a seat, or a speaker. */
export interface Someone {
  name: string;
  kind?: AccountKind | null;
  bot?: boolean;
}

/** Marks whoever is not a registered person, since guests' names are not unique. */
export function Kind({ of }: { of: Someone | null | undefined }): VNode | null {
  return of?.kind && of.kind !== "person" ? <span class="kind">{t(`kind-${of.kind}`)}</span> : null;
}

/** A name with its mark. It leads to the profile of the account `profile`, if one is given. */
export function Name({ of, profile }: { of: Someone; profile?: string | null }): VNode {
  const name = <bdi>{playerName(of)}</bdi>;
  return (
    <span class="named">
      {profile && !isFormerPlayer(of) ? <a href={`/players/${profile}`}>{name}</a> : name}{" "}
      <Kind of={of} />
    </span>
  );
}

export function BoldName({ of }: { of: Someone }): VNode {
  return (
    <b>
      <Name of={of} />
    </b>
  );
}

/** A name with its mark, where there can be only text. */
export const nameWithKind = ({ name, kind, bot }: Someone): string =>
  kind && kind !== "person"
    ? t("name-with-kind", { name, kind: t(`kind-${kind}`) })
    : playerName({ name, bot });
