// Playwright sends each of these functions to the page, so none can use anything outside itself.
import type { ClientMessage, Credentials, ServerMessage } from "../src/wire/types";

declare global {
  interface Window {
    /** When the home page's first button was on the screen, in milliseconds from the request. */
    usableAt?: number;
    /** The milliseconds from each tap to the frame that answered it, by the tap's id. */
    taps: Map<number, number>;
  }
}

export function observe(): void {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".hero button.primary")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (window.usableAt = performance.now())));
  }).observe(document, { subtree: true, childList: true });

  window.taps = new Map();
  // The browser reports nothing quicker than this.
  const options = { type: "event", durationThreshold: 16 };
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      const { interactionId: id, duration } = entry as PerformanceEntry & { interactionId: number };
      if (id) window.taps.set(id, Math.max(duration, window.taps.get(id) ?? 0));
    }
  }).observe(options);
}

/** Plays at random, but reveals every room that it can, until its first turn from `turn` on. */
export function playUntil([table, turn]: [string, number]): Promise<void> {
  const { token } = JSON.parse(localStorage.getItem("twister.account") ?? "") as Credentials;
  const socket = new WebSocket(`ws://${location.host}/api/v1/ws`);
  const send = (message: ClientMessage): void => socket.send(JSON.stringify(message));
  socket.onopen = () => {
    send({ type: "hello", token });
    send({ type: "watch", table });
  };
  return new Promise((resolve, reject) => {
    socket.onmessage = ({ data }) => {
      const update = JSON.parse(data as string) as ServerMessage;
      if (update.type !== "update") return;
      if (update.result) return reject(new Error("The game ended too soon."));
      if (!update.prompt) return;
      const { id: prompt, kind, options } = update.prompt;
      if (kind === "action_card" && (update.view?.elevations[0]?.turn?.number ?? 0) >= turn)
        return resolve(socket.close());
      const command =
        options.find(({ type }) => type === "reveal") ??
        options[Math.floor(Math.random() * options.length)];
      if (command) send({ type: "act", table, prompt, command });
    };
  });
}
