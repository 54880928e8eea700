// Every page but the home page. They are loaded apart, so that a first visit need not wait for them.
import type { VNode } from "preact";
import { Route } from "preact-iso";
import { AccountPage } from "./account/account-page";
import { OwnDataPage } from "./account/own-data";
import { RegisterPage, SignInPage } from "./account/sign-in";
import { PrivacyPage } from "./help/privacy";
import { HelpPage } from "./help/rules";
import { t } from "./language/messages";
import { LessonPage, LessonsPage } from "./learn/lessons";
import { PiecePage } from "./learn/piece";
import { PuzzlePage, PuzzlesPage } from "./learn/puzzles";
import { LobbiesPage } from "./lobby/lobby-list";
import { LobbyPage } from "./lobby/lobby-page";
import { NewLobbyTablePage, NewTablePage } from "./lobby/new-table";
import {
  ConfirmPage,
  ForgotPasswordPage,
  ResetPasswordPage,
  UnsubscribePage,
} from "./mail/key-pages";
import { OpenFromMail } from "./mail/open";
import { AdministrationPage } from "./moderation/administration";
import { ReportPage } from "./moderation/report-page";
import { LeaderboardPage } from "./ratings/leaderboard";
import { ProfilePage } from "./ratings/profile";
import { SavedPage } from "./saved/page";
import { NewSeasonPage } from "./season/form";
import { SeasonPage } from "./season/page";
import { PositionPage } from "./study/play-from";
import { ReplayPage } from "./table/replay-page";
import { TablePage } from "./table/table-page";
import { TournamentsPage } from "./tournament/list";
import { NewTournamentPage } from "./tournament/new-page";
import { TournamentPage } from "./tournament/page";
import { DeadEnd } from "./ui/page";

export const routes = (): VNode[] => [
  <Route path="/new" component={NewTablePage} />,
  <Route path="/position" component={PositionPage} />,
  <Route path="/sign-in" component={SignInPage} />,
  <Route path="/register" component={RegisterPage} />,
  <Route path="/account" component={AccountPage} />,
  <Route path="/account/data" component={OwnDataPage} />,
  <Route path="/administration" component={AdministrationPage} />,
  <Route path="/administration/reports/:id" component={ReportPage} />,
  <Route path="/mail/confirm" component={ConfirmPage} />,
  <Route path="/mail/unsubscribe" component={UnsubscribePage} />,
  <Route path="/mail/forgot-password" component={ForgotPasswordPage} />,
  <Route path="/mail/reset-password" component={ResetPasswordPage} />,
  <Route path="/mail/tables/:id" component={OpenFromMail} to="table" />,
  <Route path="/mail/challenges/:id" component={OpenFromMail} to="challenge" />,
  <Route path="/leaderboard" component={LeaderboardPage} />,
  <Route path="/players/:id" component={ProfilePage} />,
  <Route path="/lobbies" component={LobbiesPage} />,
  <Route path="/lobbies/:id" component={LobbyPage} />,
  <Route path="/lobbies/:id/new" component={NewLobbyTablePage} />,
  <Route path="/help" component={HelpPage} />,
  <Route path="/help/:piece" component={PiecePage} />,
  <Route path="/privacy" component={PrivacyPage} />,
  <Route path="/learn" component={LessonsPage} />,
  <Route path="/learn/:step" component={LessonPage} />,
  <Route path="/puzzles" component={PuzzlesPage} />,
  <Route path="/puzzles/:name" component={PuzzlePage} />,
  <Route path="/tables/:id" component={TablePage} />,
  <Route path="/tables/:id/replay" component={ReplayPage} />,
  <Route path="/tournaments" component={TournamentsPage} />,
  <Route path="/tournaments/new" component={NewTournamentPage} />,
  <Route path="/tournaments/:id/:tab?" component={TournamentPage} />,
  <Route path="/seasons/new" component={NewSeasonPage} />,
  <Route path="/seasons/:id" component={SeasonPage} />,
  <Route path="/saved" component={SavedPage} />,
  <Route default component={DeadEnd} cause={t("no-such-page")} />,
];
