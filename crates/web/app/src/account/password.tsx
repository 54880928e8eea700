import type { VNode } from "preact";
import { Input } from "../ui/fields";

/** A password that the account has now, or else one that is being chosen. */
export function Password(props: { label: string; name: string; current?: boolean }): VNode {
  const { current, ...input } = props;
  const use = current
    ? { autocomplete: "current-password" }
    : { autocomplete: "new-password", minLength: 8 };
  return <Input type="password" required {...input} {...use} />;
}
