import type { VNode } from "preact";
import { useFetched } from "../ui/fetched";
import { Name } from "../ui/name";
import { PAGE, Pager, usePaging } from "../ui/pager";
import { listed } from "../ui/words";
import type { ActList } from "../wire/types";
import type { Desk } from "./desk";
import { moment } from "./words";

/** All that the organisers did, for anyone to read. */
export function Acts({ desk: { live, info } }: { desk: Desk }): VNode {
  const paging = usePaging();
  const { value, failure } = useFetched<ActList>(`${live.path}/acts?${paging.query}`, info.version);
  return (
    <>
      <p class="hint">
        Organised by {listed(info.organisers.map(({ name }) => name))}.{" "}
        {failure ?? (value?.acts.length === 0 && "Whatever they do will be listed here.")}
      </p>
      <ol class="roll acts" aria-label="Record">
        {value?.acts.slice(0, PAGE).map(({ number, at, by, text, reason }) => (
          <li key={number}>
            <small>{moment(at)}</small>
            <p>
              <b>
                <Name of={by} />
              </b>{" "}
              {text} {reason && <q>{reason}</q>}
            </p>
          </li>
        ))}
      </ol>
      <Pager
        paging={paging}
        lines={value?.acts}
        after={({ number }) => ({ before: `${number}` })}
      />
    </>
  );
}
