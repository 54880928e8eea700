import type { ComponentChildren, VNode } from "preact";
import { moment } from "../language/formats";
import { t } from "../language/messages";
import { Name, type Someone } from "./name";

interface Props {
  speaker: Someone;
  /** What follows the speaker's name. */
  mark: ComponentChildren;
  text: string;
  /** When it was said, in milliseconds since 1970. */
  at: number;
  class?: string;
  /** Opens what can be done about it. */
  onMenu?: () => void;
}

/** A line of chat. Its text has a box of its own, which neither accents nor a change of direction leave. */
export function ChatMessage({ speaker, mark, text, at, class: kind, onMenu }: Props): VNode {
  return (
    <p class={`said ${kind ?? ""}`} title={moment(at)}>
      <b>
        <Name of={speaker} />
        {mark}
      </b>{" "}
      <bdi>{text}</bdi>
      {onMenu && (
        <button
          class="quiet"
          aria-label={t("mod-line-menu", { name: speaker.name })}
          onClick={onMenu}
        />
      )}
    </p>
  );
}
