import { expect } from "@playwright/test";
import { asGuest, signIn } from "./api";
import { PHONE, test } from "./fixtures";
import type { Player } from "./player";

const PASSWORD = "correct horse";

async function open({ page }: Player, link: string | undefined): Promise<void> {
  await page.goto(link ?? "");
}

test("a server without mail does not offer it", async ({ visitor }) => {
  const ada = await visitor("Ada");
  await ada.page.goto("/sign-in");
  await expect(ada.page.getByRole("main")).toContainText("an administrator can reset it");
  await signIn(ada, "accounts", { name: "Ada", password: PASSWORD });
  await ada.page.goto("/account");
  await expect(ada.page.getByRole("region", { name: "Password" })).toBeVisible();
  await expect(ada.page.getByRole("main")).not.toContainText(/mail/i);
});

test("a person adds an address, is called to a game, unsubscribes and resets her password", async ({
  visitor,
  server,
}) => {
  const smtp = await server.sendMail();
  const [ada, bo] = [await visitor("Ada"), await visitor("Bo")];
  const [phone, laptop] = [await visitor("Ada", PHONE), await visitor("Ada")];
  const challenges = ada.page.getByLabel("When I am challenged");

  await test.step("the address is confirmed by a button, not by opening its link", async () => {
    await signIn(ada, "accounts", { name: "Ada", password: PASSWORD });
    await ada.page.goto("/account");
    await ada.page.getByLabel("Mail address").fill("ada@home.example");
    await ada.page.getByLabel("Your password").fill(PASSWORD);
    await ada.button("Send a link to confirm it").click();
    await open(phone, (await smtp.nextLinks())[0]);
    await expect(phone.button("Confirm")).toBeVisible();
    await ada.page.reload();
    await expect(ada.page.getByText("Open the link in the mail to ada@home.example")).toBeVisible();
    await phone.button("Confirm").click();
    await expect(phone.page.getByRole("main")).toContainText("Your address is confirmed.");
    await ada.page.reload();
    await expect(challenges).toBeChecked();
  });

  await test.step("a challenge's link leads through signing in to the game", async () => {
    await ada.page.goto("about:blank");
    await expect.poll(() => server.execute("SELECT count(*) FROM online")).toBe("0\n");
    const post = await asGuest(bo);
    await post("challenges", { to: "Ada", terms: { clock: { turn_seconds: 259_200 } } });
    const [challenge, unsubscribe] = await smtp.nextLinks();
    await open(phone, challenge);
    await phone.page.getByLabel("Name", { exact: true }).fill("Ada");
    await phone.page.getByLabel("Password").fill(PASSWORD);
    await phone.button("Sign in").click();
    await phone.page.waitForURL("/");
    await phone.button("Accept").click();
    await expect(phone.button("Accept")).toBeHidden();
    await open(phone, challenge);
    await expect(phone.button("Arrange at random")).toBeVisible();
    await open(phone, phone.page.url().replace("/tables/", "/mail/tables/"));
    await expect(phone.button("Arrange at random")).toBeVisible();

    await open(laptop, unsubscribe);
    await laptop.button("Unsubscribe").click();
    await expect(laptop.page.getByRole("main")).toContainText("You are unsubscribed.");
    await ada.page.goto("/");
    await expect(ada.button("Arrange at random")).toBeVisible();
    await ada.page.goto("/account");
    await expect(challenges).not.toBeChecked();
    await challenges.click();
    await expect(challenges).toBeChecked();
  });

  await test.step("a forgotten password is replaced, which signs out her other browsers", async () => {
    await laptop.page.goto("/sign-in");
    await laptop.page.getByRole("link", { name: "Forgot your password?" }).click();
    await laptop.page.getByLabel("Your name or mail address").fill("ada@home.example");
    await laptop.button("Send me a link").click();
    await open(laptop, (await smtp.nextLinks())[0]);
    await laptop.page.getByLabel("New password").fill("another password");
    await laptop.page.getByRole("main").getByRole("button").click();
    await expect(laptop.page.getByTitle("Your account")).toHaveText("Ada");
    await expect(ada.page.getByRole("alert").filter({ hasText: /signed out/ })).toBeVisible();
  });
});
