import { useFetched } from "../ui/fetched";
import { storedSignal } from "../ui/stored";
import { useVersion } from "../wire/line";
import type { Announcement, AnnouncementList } from "../wire/types";

const MOST_REMEMBERED = 300;

/** The announcements that this browser has shown, the latest first. */
const read = storedSignal<string[]>("announcements-read", []);

export function markRead(announcements: Announcement[]): void {
  const fresh = announcements.map(({ id }) => id).filter((id) => !read.peek().includes(id));
  if (fresh.length > 0) read.value = [...fresh, ...read.peek()].slice(0, MOST_REMEMBERED);
}

/** The announcements at `path`, read again after each change and each lost connection. */
export function useAnnouncements(path: string): Announcement[] | undefined {
  const version = useVersion("announcements_changed");
  return useFetched<AnnouncementList>(version && path, version).value?.announcements;
}

/** The latest announcement for the account that it has not seen here. */
export const useUnread = (): Announcement | undefined =>
  useAnnouncements("me/announcements")?.find(({ id }) => !read.value.includes(id));
