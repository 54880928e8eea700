import type { VNode } from "preact";
import { PieceCard } from "../play/picking";
import { Page } from "../ui/page";
import { catalog } from "../wire/catalog";
import { CARRYING, ESCAPING, FIGHTING, Figure, REVEALING, TURNING } from "./figures";

/** The game in six short parts, then every piece that the server knows. */
export function Rules(): VNode {
  const { boxes, characters, objects } = catalog.value;
  return (
    <div class="rules">
      <div class="lessons">
        <section>
          <Figure scene={ESCAPING} />
          <h3>Score five points</h3>
          <p>
            A character that reaches an opponent’s starting line <b>escapes</b> for 1 point, the
            Goblin for 2, and with a Treasure for 1 more. Each enemy killed is worth 1 too. Some
            tables play to more than five.
          </p>
        </section>
        <section>
          <div class="figure cards" aria-hidden="true">
            {[2, 3, 4, 5].map((card) => (
              <span key={card} class="card large">
                {card}
                <small>AP</small>
              </span>
            ))}
          </div>
          <h3>Play a card, spend its points</h3>
          <p>
            Each turn, one Action card gives you 2 to 5 <b>action points</b> (AP) to share among
            your characters. Almost everything costs 1. The cards come back when you have played all
            four.
          </p>
        </section>
        <section>
          <Figure scene={REVEALING} />
          <h3>Reveal the rooms</h3>
          <p>
            Four characters start on your line. The rest of your team is hidden in the face-down
            rooms. Stand beside a room to <b>reveal</b> it: you place all it holds, except your own
            objects, which your opponent places.
          </p>
        </section>
        <section>
          <Figure scene={CARRYING} />
          <h3>Move and carry</h3>
          <p>
            A move is as many steps as the character’s speed, the <b>pale number</b>. Walls,
            portcullises, pits and enemies are in the way. Pick up one object <b>in passing</b>, for
            free, whatever its colour. Three times a game you may jump a pit.
          </p>
        </section>
        <section>
          <Figure scene={TURNING} />
          <h3>Twist the dungeon</h3>
          <p>
            From a <b>gear</b>, turn the room a quarter in the direction of its arrows, with
            everyone in it. Or turn its twin, the room with the same number, wherever that lies.
          </p>
        </section>
        <section>
          <Figure scene={FIGHTING} />
          <h3>Fight</h3>
          <p>
            Attack a neighbour, and all who touch an enemy in the fight join in. Each side adds up
            its strength, the <b>dark number</b>, and a secret Combat card. The losers are{" "}
            <b>wounded</b> and cannot act. A second defeat kills.
          </p>
        </section>
      </div>
      {boxes.map((box, index) => {
        const pieces = [...characters, ...objects].filter((piece) => piece.box === box.id);
        return (
          pieces.length > 0 && (
            <details key={box.id} open={index === 0}>
              <summary>{box.name}: the pieces</summary>
              <ul class="gallery">
                {pieces.map(({ id }) => (
                  <li key={id} class="piece-card">
                    <PieceCard piece={id} owner={0} />
                  </li>
                ))}
              </ul>
            </details>
          )
        );
      })}
      <p class="hint keys">
        By keyboard: <kbd>Tab</kbd> reaches every button and lit square. With a character chosen,
        the arrow keys build a path, <kbd>Backspace</kbd> shortens it, <kbd>Enter</kbd> confirms and{" "}
        <kbd>Esc</kbd> cancels.
      </p>
    </div>
  );
}

export function HelpPage(): VNode {
  return (
    <Page title="How to play">
      <h1>How to play</h1>
      <Rules />
    </Page>
  );
}
