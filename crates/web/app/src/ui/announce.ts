import { useLocation } from "preact-iso";
import { useEffect } from "preact/hooks";
import { t } from "../language/messages";
import { chime } from "./chime";
import worker from "./notification-worker?worker&url";
import { storedSignal } from "./stored";

/** A shorter wait than this between two decisions needs no call. */
const QUIET_MS = 2500;

/** Whether the player has asked for notifications in this browser. */
export const notifying = storedSignal("notifying", false);

/** It takes a secure page and, on an iPhone, an installed one. */
export const canNotify = (): boolean =>
  typeof Notification !== "undefined" && "serviceWorker" in navigator;

export async function setNotifying(on: boolean): Promise<void> {
  notifying.value = on;
  if (!on || (await Notification.requestPermission()) === "granted") return;
  notifying.value = false;
  throw new Error(t("alerts-refused"));
}

/** Chimes and, if the player is not looking, shows a notification that leads to `path`. */
export function announce(text: string, path: string): void {
  chime();
  // If the permission has been taken back, the sound and the page's title remain.
  if (notifying.value && !document.hasFocus()) notify(text, path).catch(() => undefined);
}

async function notify(body: string, path: string): Promise<void> {
  const registration = await navigator.serviceWorker.register(worker);
  while (!registration.active)
    await new Promise((changed) =>
      (registration.installing ?? registration.waiting)?.addEventListener("statechange", changed),
    );
  // The tag makes one notification of those from several tabs.
  const options = { body, tag: path, renotify: true, icon: "/icon-512.png" };
  await registration.showNotification(t("product"), options);
}

/** Goes where a notification that is clicked leads. */
export function useNotificationClicks(): void {
  const { route } = useLocation();
  useEffect(() => {
    if (canNotify()) navigator.serviceWorker.onmessage = ({ data }) => route(data as string);
  }, [route]);
}

let lastAsked = 0;

/** Calls `call` when the game comes back to the player. */
export function useWhenAsked(asked: boolean, call: () => void): void {
  useEffect(() => {
    if (!asked) return;
    if (Date.now() - lastAsked > QUIET_MS) call();
    return () => void (lastAsked = Date.now());
    // eslint-disable-next-line react-hooks/exhaustive-deps -- A new callback is no new question.
  }, [asked]);
}
