import type { VNode } from "preact";
import type { Profile } from "../wire/types";
import { ActButton } from "./act";

/** What an administrator can do to an account, from the mildest to the hardest. */
export function AccountActs(props: {
  profile: Profile;
  reason?: string;
  onDone: () => void;
}): VNode {
  const { profile, reason, onDone } = props;
  const { id: account, name } = profile.account;
  return (
    <>
      <ActButton act={{ kind: "warn", account }} {...{ name, reason, onDone }} />
      <ActButton act={{ kind: "mute", account }} {...{ name, reason, onDone }} />
      <ActButton act={{ kind: "rename", account }} {...{ name, onDone }} />
      {profile.banned ? (
        <ActButton key="lift" act={{ kind: "lift_ban", account }} {...{ name, onDone }} />
      ) : (
        <ActButton class="danger" act={{ kind: "ban", account }} {...{ name, reason, onDone }} />
      )}
    </>
  );
}
