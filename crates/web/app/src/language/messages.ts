import { FluentBundle, FluentResource, type FluentFunction } from "@fluent/bundle";
import { computed, signal } from "@preact/signals";
import { bracketed, PSEUDO } from "./pseudo";

/** What a folder of `locales` says of itself. */
export interface Language {
  tag: string;
  name: string;
  /** The locale that `Intl` is given for dates, numbers and lists. */
  formats: string;
}

/**
 * A name with the forms that its language gives it. As the argument `piece`, it reaches a message
 * as `$piece`, `$piece-gender` and so on.
 */
export interface Noun {
  text: string;
  forms: Record<string, string>;
}

export type Arguments = Record<string, string | number | Noun>;

const current = signal({ tag: "en", bundle: new FluentBundle("en") });

/** The tag of the language in use. */
export const language = computed(() => current.value.tag);

export const formats = computed(() => current.value.bundle.locales);

/** For a name that stands alone or opens a sentence. Messages have it as `CAPITAL($it)`. */
export const capital = (text: string): string =>
  text.replace(/^./u, (first) => first.toLocaleUpperCase(formats.value));

const CAPITAL: FluentFunction = ([text]) => capital(String(text?.valueOf()));

/** Changes the language. Every component that has asked for a message is rendered again. */
export function setLanguage({ tag, formats }: Language, source: string): void {
  const bundle = new FluentBundle(formats, {
    useIsolating: false,
    functions: { CAPITAL },
    transform: tag === PSEUDO ? bracketed : undefined,
  });
  bundle.addResource(new FluentResource(source));
  current.value = { tag, bundle };
}

function spread([name, value]: [string, Arguments[string]]): [string, string | number][] {
  if (typeof value !== "object") return [[name, value]];
  const forms = Object.entries(value.forms);
  return [
    [name, value.text],
    ...forms.map(([form, it]): [string, string] => [`${name}-${form}`, it]),
  ];
}

/**
 * A message with its attributes as its forms, or nothing if there is no such message.
 *
 * The key has a type parameter, here and below, so that `tests/messages.spec.ts` can ask the
 * compiler for all the keys that a template such as `status-${status}` stands for.
 */
export function optional<Key extends string>(key: Key, args: Arguments = {}): Noun | undefined {
  const { bundle } = current.value;
  const message = bundle.getMessage(key);
  if (!message?.value) return undefined;
  const variables = Object.fromEntries(Object.entries(args).flatMap(spread));
  const errors: Error[] = [];
  const text = bundle.formatPattern(message.value, variables, errors);
  const forms = Object.entries(message.attributes).map(
    ([form, pattern]) => [form, bundle.formatPattern(pattern, variables, errors)] as const,
  );
  for (const error of errors) reportError(error);
  return { text, forms: Object.fromEntries(forms) };
}

/** A message to put inside others. A key can be missing only if a later server gave part of it. */
export function noun<Key extends string>(key: Key, args?: Arguments): Noun {
  return optional(key, args) ?? { text: optional("outdated")?.text ?? key, forms: {} };
}

/** A message in the language in use. */
export function t<Key extends string>(key: Key, args?: Arguments): string {
  return noun(key, args).text;
}
