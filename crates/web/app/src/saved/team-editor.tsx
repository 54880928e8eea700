import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Token } from "../art/token";
import { alphabetical } from "../language/formats";
import { t } from "../language/messages";
import { Dialog } from "../ui/dialog";
import { Input, Select } from "../ui/fields";
import { Form } from "../ui/form";
import { catalog, nameOf, statsOf } from "../wire/catalog";
import type { Listing, Piece, SavedTeam } from "../wire/types";

/** A name, and pieces from any boxes. The server says what a team cannot hold. */
export function TeamEditor(props: {
  initial: SavedTeam;
  save: (team: SavedTeam) => Promise<void>;
  onClose: () => void;
}): VNode {
  const { initial, save, onClose } = props;
  const [name, setName] = useState(initial.name);
  const [pieces, setPieces] = useState(initial.pieces);
  const [box, setBox] = useState("base");
  const characters = pieces.filter(statsOf);
  const adder = (label: string, listings: Listing[]): VNode => (
    <Select<Piece | undefined>
      label={label}
      value={undefined}
      choices={[
        [undefined, t("team-add")],
        ...listings
          .filter((listing) => listing.box === box)
          .toSorted((a, b) => alphabetical(a.name, b.name))
          .map(({ id, name }): [Piece, string] => [id as Piece, name]),
      ]}
      disabled={characters}
      onChange={(piece) => piece && setPieces([...pieces, piece])}
    />
  );
  return (
    <Dialog title={t("team")} onClose={onClose}>
      <Form
        class="team-editor"
        action={t("save")}
        controlled
        onSubmit={() => save({ name, pieces }).then(onClose)}
      >
        <Input label={t("name")} required maxLength={40} value={name} onText={setName} />
        <Select
          label={t("team-box")}
          value={box}
          choices={catalog.value.boxes.map(({ id, name }) => [id, name])}
          onChange={setBox}
        />
        {adder(t("team-character"), catalog.value.characters)}
        {adder(t("team-object"), catalog.value.objects)}
        <div class="pieces">
          {pieces.map((piece, index) => (
            <button
              key={index}
              type="button"
              aria-label={t("team-remove", { name: nameOf(piece) })}
              onClick={() => setPieces(pieces.filter((_, other) => other !== index))}
            >
              <Token piece={piece} owner={0} /> {nameOf(piece)} ×
            </button>
          ))}
        </div>
        <p class="hint" role="status">
          {t("team-size", {
            characters: characters.length,
            objects: pieces.length - characters.length,
          })}
        </p>
      </Form>
    </Dialog>
  );
}
