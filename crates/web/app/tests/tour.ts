import { expect, type Locator } from "@playwright/test";
import { t } from "../src/language/messages";
import type { Account, Entered, Credentials, SeasonInfo } from "../src/wire/types";
import { asGuest, signIn, type Post } from "./api";
import type { Player } from "./player";
import type { Server } from "./server";
import type { SmtpServer } from "./smtp";

/** Is called on each screen of a tour. */
export type Look = (player: Player, screen: string) => Promise<void>;

const PASSWORD = "correct horse";
const SLOW = { bot_pace_ms: 10_000 };

/** A Troll of strength 4 beside a Warrior of strength 3. */
export const FIGHT = `case: A fight
  blue troll 3,0
  yellow warrior 2,0
  combat-cards blue +0 +2
  combat-cards yellow +0 +1 +3`;

/**
 * A walk through every page and dialog, in the language that `speak` has set. All that its users
 * write is in Cyrillic, to tell it from the product's own words.
 */
export class Tour {
  /** Calls the API as the host, once the walk has begun. */
  post!: Post;
  private guest!: Account;

  constructor(
    private readonly host: Player,
    private readonly stranger: Player,
    private readonly look: Look,
  ) {}

  async walk(server: Server): Promise<void> {
    await server.unloadContent();
    const smtp = await server.sendMail();
    server.appoint(this.host.name, PASSWORD);
    this.post = await signIn(this.host, "sessions", { name: this.host.name, password: PASSWORD });
    const { id: lobby } = await this.post("lobbies", { name: "Клуб" });
    const { id: table } = await this.post("tables", { scenario: "duel" });
    await this.open(this.stranger, "/", "/new", "/help", "/sign-in", "/register", "/nowhere");
    await this.open(this.stranger, "/leaderboard", `/lobbies/${lobby}`, `/tables/${table}`);
    await this.open(this.stranger, "/tournaments/new", "/administration", "/players/0");
    await this.learn();
    await asGuest(this.stranger);
    const stored = await this.stranger.page.evaluate(() => localStorage.getItem("twister.account"));
    this.guest = (JSON.parse(stored ?? "") as Credentials).account;
    await this.lobby(`lobbies/${lobby}`);
    await this.game(`tables/${table}`);
    await this.study(`tables/${table}`);
    await this.analysis();
    await this.slowGame();
    await this.accounts();
    await this.mail(smtp);
    await this.tournament();
    await this.season();
    await this.saved();
    await this.moderation(`lobbies/${lobby}`);
  }

  private async open(player: Player, ...paths: string[]): Promise<void> {
    for (const path of paths) {
      await player.page.goto(path);
      await expect(player.page.getByRole("heading", { level: 1 })).toBeAttached();
      await this.look(player, path.replace(/[\da-f-]{36}/, "id"));
    }
  }

  private async see(player: Player, screen: string, sign: Locator): Promise<void> {
    await expect(sign.first()).toBeVisible();
    await this.look(player, screen);
  }

  /** Opens the dialog of each button, which is named by its message, and closes it again. */
  private async dialogs(player: Player, ...keys: string[]): Promise<void> {
    for (const key of keys) {
      await player.button(t(key)).first().click();
      await this.dialog(player, key);
    }
  }

  private async dialog(player: Player, screen: string): Promise<void> {
    const dialog = player.page.getByRole("dialog");
    await this.see(player, screen, dialog);
    await player.button(t("close"), dialog).click();
  }

  private async learn(): Promise<void> {
    const { stranger } = this;
    const link = (key: string): Locator => stranger.page.getByRole("link", { name: t(key) });
    await this.open(stranger, "/learn", "/help/thief", "/learn/combat-defend");
    await stranger.button(t("combat-card-play", { card: 0 })).click();
    await this.see(stranger, "lesson-failed", stranger.button(t("exercise-retry")));
    await stranger.button(t("exercise-retry")).click();
    await stranger.button(t("combat-card-play", { card: 6 })).click();
    await this.see(stranger, "lesson-solved", link("lesson-next"));
    await this.open(stranger, "/puzzles");
    await link("puzzle-daily").click();
    await stranger.button(t("puzzle-hint")).click();
    await expect(stranger.button(t("puzzle-hint"))).toBeHidden();
    await this.look(stranger, "puzzle");
  }

  private async lobby(path: string): Promise<void> {
    const { host, stranger, post } = this;
    await post(`${path}/chat`, { text: "Добрый вечер" });
    await this.open(stranger, "/lobbies", `/${path}`);
    await this.open(host, `/${path}/new`);
    await host.page.getByText(t("handicaps")).click();
    await host.choose(t("rooms"), t("rooms-picked"));
    await this.look(host, "handicaps");
    await this.open(host, `/${path}`);
    await this.dialogs(host, "challenge", "people-remove", "host-tools");
    await post("challenges", { to: this.guest.id });
    await this.see(host, "challenge-sent", host.button(t("challenge-withdraw")));
    await this.see(stranger, "challenge-received", stranger.button(t("decline")));
    await stranger.button(t("decline")).click();
  }

  private async game(path: string): Promise<void> {
    const { host, stranger } = this;
    await this.open(host, `/${path}`);
    await stranger.page.goto(`/${path}`);
    await stranger.button(t("table-join")).click();
    await this.see(host, "setup", host.button(t("arrange-at-random")));
    await this.dialogs(host, "how-to-play", "tool-leave");
    await host.button(t("tool-leave")).click();
    await host.button(t("offer-draw")).click();
    await this.see(stranger, "draw", stranger.button(t("accept")));
    await stranger.button(t("accept")).click();
    await this.see(host, "ending", host.button(t("rematch")));
    await host.button(t("chat")).first().click();
    await this.look(host, "chat");
    await host.button(t("chat-turn-off")).click();
    await this.see(host, "chat-off", host.button(t("chat-turn-on")));
    await this.open(host, `/${path}/replay`, "/");
    await host.button(t("quick-find")).click();
    await this.see(host, "queue", host.button(t("queue-stop")));
    await host.button(t("queue-stop")).click();
    await this.post("queue", { clock: { turn_seconds: 86_400 } });
    await this.see(host, "slow-search", host.page.locator(".ways .tip"));
    await stranger.page.goto("/");
    await this.see(stranger, "searches", stranger.button(t("search-play")));
    await stranger.button(t("search-play")).click();
    await host.page.waitForURL("/tables/*");
    await expect(stranger.button(t("arrange-at-random"))).toBeVisible();
    await stranger.page.goto("/");
    await this.see(stranger, "your-turn", stranger.page.locator(".picture"));

    const bots = await this.post("tables", { play: false, bots: ["random", "random"], ...SLOW });
    await host.page.goto(`/tables/${bots.id}`);
    await this.dialogs(host, "end-game");
  }

  private async study(finished: string): Promise<void> {
    const { host, post } = this;
    await this.open(host, "/position", `/${finished}/replay?step=2`);
    await this.dialogs(host, "from-here", "share", "report");
    // A pasted position gives no hint to one who has a game on against someone.
    const solo = await post("tables", { bots: ["random"], clock: { turn_seconds: null }, ...SLOW });
    await host.page.goto(`/tables/${solo.id}`);
    await host.button(t("suggest")).click();
    await this.see(host, "hint", host.button(t("suggest-play")));
    const position = {
      case: FIGHT.replace(/\n.*combat-cards.*/g, ""),
      clock: { turn_seconds: null },
    };
    const { id } = await post("tables", { ...position, bots: ["random"], ...SLOW });
    await this.open(host, `/tables/${id}`);
    await host.page.locator(".target.actor").click();
    await host.page.locator(".target.danger").click();
    await this.see(host, "odds", host.page.getByText(t("odds-caption")));
    await host.button(t("tool-leave")).click();
    await host.button(t("resign")).click();
    await expect(host.button(t("rematch"))).toBeVisible();
  }

  private async slowGame(): Promise<void> {
    const { host, post } = this;
    const clock = { turn_seconds: 86_400 };
    const { id } = await post("tables", { clock, bots: ["random"], ...SLOW });
    await post("me/vacation", { days: 3 });
    await this.open(host, "/account", `/tables/${id}`);
    await host.button(t("standing")).click();
    await host.button(t("standing-add", { card: 2 })).click();
    await this.look(host, "standing-answers");
    await host.button(t("standing-save")).click();
  }

  private async analysis(): Promise<void> {
    const { host, post } = this;
    const bots = { play: false, bots: ["greedy", "greedy"], bot_pace_ms: 0, seed: 1 };
    const { id } = await post("tables", { scenario: "beginner", ...bots });
    const table = async (): Promise<unknown> =>
      (await host.page.request.get(`/api/v1/tables/${id}`)).json();
    await expect.poll(table).toMatchObject({ status: "finished" });
    await host.page.goto(`/tables/${id}/replay`);
    await host.button(t("analyse")).click();
    const marked = host.page.locator(".marked-turns button");
    await expect(marked.first()).toBeVisible({ timeout: 120_000 });
    await this.look(host, "analysis");
    await marked.first().click();
    await this.see(host, "better-line", host.button(t("analysis-better-close")));
  }

  private async accounts(): Promise<void> {
    const { host, stranger } = this;
    await this.open(stranger, "/account");
    await this.dialogs(stranger, "sign-out");
    await this.open(stranger, "/register");
    await stranger.page.getByLabel(t("register-password")).fill(PASSWORD);
    await stranger.button(t("register")).click();
    await stranger.page.waitForURL("/");
    await this.open(stranger, "/account");
    await stranger.page.getByLabel(t("bot-name")).fill("Голем");
    await this.dialogs(stranger, "bot-add", "own-delete");
    await this.open(stranger, "/privacy");
    await this.open(host, "/administration");
    await host.page.getByLabel(t("newcomers-invited")).click();
    await this.dialogs(host, "invite-make");
    await this.look(host, "invitations");
    await this.open(host, `/players/${this.guest.id}`);
    await this.see(host, "profile", host.page.getByText(t("past-drew")));
    await this.dialogs(host, "mod-ban", "mod-rename", "reset");
  }

  private async moderation(lobby: string): Promise<void> {
    const { host, stranger, post } = this;
    await stranger.page.goto(`/${lobby}`);
    await stranger.button(t("mod-line-menu", { name: host.name })).click();
    await this.see(stranger, "line-menu", stranger.button(t("mod-report")));
    await this.dialogs(stranger, "mod-report");
    await stranger.page.getByLabel(t("message"), { exact: true }).fill("Дурак");
    await stranger.button(t("send")).click();
    await expect(stranger.page.getByRole("log")).toContainText("Дурак");
    const stored = await stranger.page.evaluate(() => localStorage.getItem("twister.account"));
    const about = {
      account: (JSON.parse(stored ?? "") as Credentials).account.id,
      reason: "Брань",
    };
    const { id } = await post("reports", { ...about, lobby: lobby.split("/")[1], line: 2 });
    await post("moderation", { ...about, kind: "warn" });
    await this.see(stranger, "warned", stranger.button(t("told-read")));
    await post("moderation", { ...about, kind: "ban", seconds: 3600 });
    await this.see(stranger, "banned", stranger.page.getByText(t("banned-text")));
    await this.open(stranger, "/account/data");
    await this.open(host, `/administration/reports/${id}`);
    await this.dialogs(host, "mod-mute");
    await this.open(host, "/administration");
    await post("moderation", { ...about, kind: "lift_ban" });
  }

  private async mail(smtp: SmtpServer): Promise<void> {
    const { host } = this;
    await this.open(host, "/mail/forgot-password", "/mail/reset-password", "/mail/unsubscribe");
    await host.page.goto("/account");
    await host.page.getByLabel(t("mail-address")).fill("anna@home.example");
    await host.page.getByLabel(t("mail-password")).fill(PASSWORD);
    await host.button(t("mail-save")).click();
    await this.see(host, "mail-sent", host.button(t("mail-again")));
    await host.page.goto((await smtp.nextLinks())[0] ?? "");
    await this.see(host, "mail-confirm", host.button(t("mail-confirm")));
    await host.button(t("mail-confirm")).click();
    await this.see(host, "mail-confirmed", host.page.getByRole("main").getByRole("link"));
    await host.page.goto("/account");
    await this.see(host, "mail-topics", host.page.getByLabel(t("mail-topic-turns")));
  }

  private async tournament(): Promise<void> {
    const { host, stranger, post } = this;
    const terms = { name: "Кубок", format: "single_elimination", manual_rounds: true, ...SLOW };
    const path = `tournaments/${(await post("tournaments", { ...terms, time_limit_seconds: 3600 })).id}`;
    for (let count = 0; count < 3; count++) await post(`${path}/entrants`, { bot: "random" });
    // The fourth seed never comes, so the fifth waits at their table.
    await post(`${path}/entrants`, { name: "Егор" });
    const { link } = await post<Entered>(`${path}/entrants`, { name: "Вера" });
    await stranger.page.goto(link?.path ?? "");
    await this.see(stranger, "personal-link", stranger.button(t("link-claim")));
    await stranger.button(t("link-claim")).click();
    await this.dialogs(stranger, "withdraw");

    await this.open(host, "/tournaments", `/${path}`);
    const buffer = Buffer.from("Имя;Город\nГлеб;Омск\nДина;Тверь\n");
    const file = { name: "клуб", mimeType: "text/csv", buffer };
    await host.page.getByLabel(t("import-file")).setInputFiles(file);
    await host.choose("Имя", t("column-name"));
    await this.see(host, "import", host.button(t("import-confirm", { count: 2 })));
    await host.button(t("import-confirm", { count: 2 })).click();
    await this.see(host, "links", host.button(t("links-download")));
    await this.dialogs(host, "remake", "rename", "entrant-withdraw", "entrant-disqualify", "start");

    await post(`${path}/start`);
    await post(`${path}/rounds/1/start`);
    await this.see(stranger, "tournament-table", stranger.page.getByText(t("arrivals-title")));
    await this.open(host, `/${path}/tables`);
    await this.dialogs(host, "swap-title", "pause-all", "add-time-all", "adjudicate");
    await post(`${path}/rounds/1/result`, { table: 1, ranks: [1, 2] });
    await this.dialogs(host, "amend");
    const tabs = ["standings", "bracket", "cross-table", "record", "manage"];
    await this.open(host, ...tabs.map((tab) => `/${path}/${tab}`));
    await this.dialogs(host, "call-off");
    await host.button(t("call-off")).click();
    await host.button(t("call-off-confirm")).click();
    await this.dialogs(host, "reopen");
  }

  private async season(): Promise<void> {
    const { host, post } = this;
    const { season } = await post<SeasonInfo>("seasons", { name: "Зима", best: 1 });
    const path = `tournaments/${(await post("tournaments", { name: "Вечер" })).id}`;
    for (const name of ["Егор", "Вера"]) await post(`${path}/entrants`, { name });
    await post(`${path}/announcements`, { text: "Начало в семь" });
    await post(`${path}/start`);
    await post(`${path}/rounds/1/result`, { table: 1, ranks: [1, 2] });
    await this.open(host, "/seasons/new", `/seasons/${season.id}`);
    await host.page.getByText(t("season-add")).click();
    await host.button(t("enrol-add")).click();
    await this.see(host, "season", host.page.getByRole("table"));
    await this.dialogs(host, "elsewhere", "season-change", "delete");
    await this.open(host, `/${path}`);
    await this.dialogs(host, "announce", "elsewhere");
    await this.open(host, `/tournaments/new?copy=${path.split("/")[1]}`);
    await this.open(host, `/projector/${path}`, `/embed/seasons/${season.id}`);
  }

  private async saved(): Promise<void> {
    const { host, post } = this;
    await post("me/teams", { name: "Тролли", pieces: ["troll", "rope"] });
    await post("me/terms", { name: "Быстро", terms: {} });
    await this.open(host, "/saved");
    await this.dialogs(host, "team-change");
  }
}
