// A phone shows a notification only through a service worker. This one does nothing but open it.

// TypeScript's types for workers cannot be loaded beside those for pages.
interface Click {
  notification: Notification;
  waitUntil: (done: Promise<unknown>) => void;
}
declare const clients: {
  matchAll: (options: object) => Promise<(MessagePort & { focus: () => Promise<unknown> })[]>;
  openWindow: (path: string) => Promise<unknown>;
};

async function open(path: string): Promise<unknown> {
  const [tab] = await clients.matchAll({ type: "window", includeUncontrolled: true });
  tab?.postMessage(path);
  return tab ? tab.focus() : clients.openWindow(path);
}

addEventListener("notificationclick", (event) => {
  const click = event as unknown as Click;
  click.notification.close();
  click.waitUntil(open(click.notification.tag));
});

export {};
