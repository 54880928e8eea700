import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/dialog";
import { Form } from "../ui/form";
import { complain } from "../ui/notice";

export function Check(props: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}): VNode {
  const { label, checked, onChange } = props;
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={() => onChange(!checked)} /> {label}
    </label>
  );
}

/** A whole number, or `null` while the field is empty. */
export function Count(props: {
  label: string;
  value: number | null;
  range: [number, number];
  /** What an empty field means. Without it, a number is required. */
  blank?: string;
  onChange: (value: number | null) => void;
}): VNode {
  const { label, value, range, blank, onChange } = props;
  return (
    <label class="field inline">
      <span>{label}</span>
      <input
        type="number"
        step="1"
        min={range[0]}
        max={range[1]}
        placeholder={blank}
        required={blank === undefined}
        value={value ?? ""}
        onInput={({ currentTarget: { value } }) => onChange(value === "" ? null : Number(value))}
      />
    </label>
  );
}

/** A button that sends one request at a time, and tells of a refusal. */
export function Action(props: {
  class?: string;
  run: () => Promise<unknown>;
  children: ComponentChildren;
}): VNode {
  const [busy, setBusy] = useState(false);
  const press = (): void => {
    setBusy(true);
    void props
      .run()
      .catch(complain)
      .finally(() => setBusy(false));
  };
  return (
    <button type="button" class={props.class} disabled={busy} onClick={press}>
      {props.children}
    </button>
  );
}

export interface Closable {
  onClose: () => void;
}

/** Asks before an act that goes on the record. */
export function Ruling(
  props: Closable & {
    title: string;
    verb: string;
    danger?: boolean;
    send: (reason: string | null) => Promise<unknown>;
    children?: ComponentChildren;
  },
): VNode {
  const { title, verb, danger, send, onClose } = props;
  return (
    <Dialog title={title} onClose={onClose}>
      <Form
        class="pile"
        action={verb}
        danger={danger}
        onSubmit={(field) => send(field("reason").trim() || null).then(onClose)}
      >
        {props.children}
        <label class="field">
          Reason
          <input name="reason" maxLength={200} placeholder="Optional. Everyone can read it." />
        </label>
      </Form>
    </Dialog>
  );
}

/** A dialog that stays open, whatever happens to the row whose button opened it. */
export function useDialog(): [VNode | undefined, (make: (close: () => void) => VNode) => void] {
  const [dialog, setDialog] = useState<VNode>();
  return [dialog, (make) => setDialog(make(() => setDialog(undefined)))];
}
