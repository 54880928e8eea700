import { moment } from "../language/formats";
import { t } from "../language/messages";
import type { Round, TournamentInfo } from "../wire/types";

/** How far a tournament has come, in a few words. */
export function stageOf(info: TournamentInfo): string {
  const latest = info.rounds.at(-1);
  if (info.called_off) return t("stage-called-off");
  if (info.status === "finished")
    return info.ended_early ? t("stage-ended-early") : t("stage-finished");
  if (info.held_up)
    return latest?.status === "finished"
      ? t("stage-waiting-after", { round: latest.number })
      : t("stage-waiting");
  if (latest) return t("stage-round", { round: latest.number, rounds: info.planned_rounds });
  return info.terms.starts_at
    ? t("stage-starts", { moment: moment(info.terms.starts_at) })
    : t("stage-not-started");
}

/** What introduces those who have no table in a round. */
export const byesLabel = ({ terms }: TournamentInfo, { byes }: Round): string =>
  terms.format === "round_robin" ? t("round-resting") : t("round-byes", { count: byes.length });
