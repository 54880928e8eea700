import { t } from "../language/messages";

/** What the server calls every deleted account, whatever the reader's language. */
const FORMER_PLAYER = "a former player";

/** The fields that hold what somebody typed. */
const TYPED = ["text", "reason", "deleted_text"];

/** Reads an answer or a message of the server's, with former players in the language in use. */
export function parse(json: string): unknown {
  if (!json.includes(FORMER_PLAYER)) return JSON.parse(json);
  return JSON.parse(json, (key, value: unknown) =>
    typeof value === "string" && !TYPED.includes(key)
      ? value.replaceAll(FORMER_PLAYER, t("former-player"))
      : value,
  );
}

/** Nobody can take that name, in any language. */
export const isFormerPlayer = ({ name }: { name: string }): boolean => name === t("former-player");
