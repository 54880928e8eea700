import type { VNode } from "preact";
import { t } from "../language/messages";
import { rich } from "../language/rich";
import { PieceCard } from "../play/picking";
import { SILENT_TURNS } from "../story/silent-turns";
import { Page } from "../ui/page";
import { catalog } from "../wire/catalog";
import { CARRYING, ESCAPING, FIGHTING, Figure, REVEALING, TURNING } from "./figures";

type Topic = "score" | "cards" | "reveal" | "move" | "rotate" | "fight";

const part = (topic: Topic, figure: VNode): VNode => (
  <section>
    {figure}
    <h2>{t(`help-${topic}`)}</h2>
    <p>{rich(`help-${topic}-text`)}</p>
  </section>
);

function ActionCards(): VNode {
  return (
    <div class="figure cards" aria-hidden="true">
      {[2, 3, 4, 5].map((card) => (
        <span key={card} class="card large">
          {card}
          <small>{t("ap-unit")}</small>
        </span>
      ))}
    </div>
  );
}

/** The game in six short parts and its clocks, then every piece that the server knows. */
export function Rules({ inGame }: { inGame?: boolean }): VNode {
  const { boxes, characters, objects } = catalog.value;
  return (
    <div class="rules">
      <div class="lessons">
        {part("score", <Figure scene={ESCAPING} />)}
        {part("cards", <ActionCards />)}
        {part("reveal", <Figure scene={REVEALING} />)}
        {part("move", <Figure scene={CARRYING} />)}
        {part("rotate", <Figure scene={TURNING} />)}
        {part("fight", <Figure scene={FIGHTING} />)}
      </div>
      <section class="clocks">
        <h2>{t("help-clocks")}</h2>
        <p>{rich("help-clocks-text")}</p>
        <p>{rich("help-timeout-text", { turns: SILENT_TURNS })}</p>
      </section>
      {boxes.map((box, index) => {
        const pieces = [...characters, ...objects].filter((piece) => piece.box === box.id);
        return (
          pieces.length > 0 && (
            <details key={box.id} open={index === 0}>
              <summary>{t("help-box", { box: box.name })}</summary>
              <ul class="gallery">
                {pieces.map(({ id }) => (
                  <li key={id} class="piece-card">
                    <PieceCard piece={id} owner={0}>
                      <a href={`/help/${id}`} target={inGame ? "_blank" : undefined}>
                        {t("try-piece")}
                      </a>
                    </PieceCard>
                  </li>
                ))}
              </ul>
            </details>
          )
        );
      })}
      <p class="hint keys">{rich("help-keys")}</p>
    </div>
  );
}

export function HelpPage(): VNode {
  return (
    <Page title={t("how-to-play")}>
      <h1>{t("how-to-play")}</h1>
      <Rules />
    </Page>
  );
}
