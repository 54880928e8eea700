//! The JSON Schema of every wire type.

use schemars::generate::SchemaSettings;
use serde_json::{Value, json};
use twister_rules::Setup;

use crate::*;

/// Adds the named types to a generator, with all the types that they hold.
macro_rules! define {
    ($generator:ident: $($name:ident)*) => { $($generator.subschema_for::<$name>();)* };
}

/// A JSON Schema that matches any socket message, with every wire type under `$defs`.
pub fn json_schema() -> Value {
    let mut written = SchemaSettings::draft2020_12().for_serialize().into_generator();
    let mut read = SchemaSettings::draft2020_12().for_deserialize().into_generator();
    // A route whose body or response is missing here fails the server's test of its document.
    define! { written:
        ModerationActList Overview ReportList Sanctions
        MailSettings
        Blocks Policy ServerInvitation ServerInvitationList
        AnnouncementList CheckedTeamList Copied SavedTeamList SavedTermsList SeasonInfo SeasonList
        AccessTokenList Account AccountList ActList Analysis ApiError Challenge ChallengeList
        Claimed Credentials Entered Hint ImportPreview Imported Invitation Joined Leaderboard LinkOwner LobbyChat
        LobbyFiles LobbyInfo LobbyLine LobbyList PasswordReset PastGameList People PersonalLink
        PersonalLinks Profile Queued Replay ServerCatalog ServerMessage Setup TableInfo TableList
        TextFile TournamentChanges TournamentExport TournamentInfo TournamentList
        Vacation
        AccountExport PrivacyPage
        AttemptState Exercise LessonList PuzzleList
        Activity
    }
    define! { read:
        ModerationQuery NewModerationAct NewReport ReportQuery
        ForgottenPassword MailKey MailTopics NewMailAddress NewPassword
        ChallengerChoice NewServerInvitation PolicyEdit
        NewAnnouncement NewCopy SavedQuery SavedTeam SavedTerms SeasonQuery SeasonTerms
        AccountQuery ActQuery AddTime BanQuery CaseQuery ChallengeQuery ChangesQuery Claim ClientMessage
        ExportQuery ImportQuery Join JoinLobby LanguageChoice LeaderboardQuery Leave LobbyEdit
        LobbyQuery MemberQuery NewAccessToken NewBot NewChallenge NewEntrant NewGuest NewLink
        NewLobby NewLobbyLine NewName NewOrganiser NewTable PasswordChange PastGameQuery Reason
        ReplayQuery RoundTablesQuery RoundsQuery Ruling Seek SignIn Swap TableChoice TableQuery
        TournamentQuery TournamentTerms Upload VersionQuery
        NewVacation StandingAnswers
        AccountDeletion NameChange
        Attempt AttemptPreview PuzzleQuery SolvedExercises
    }
    // A type that travels both ways is described as it is read, where fewer fields are required.
    let mut definitions = written.take_definitions(true);
    definitions.extend(read.take_definitions(true));
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "TwisterProtocol",
        "anyOf": [{ "$ref": "#/$defs/ClientMessage" }, { "$ref": "#/$defs/ServerMessage" }],
        "$defs": definitions,
    })
}
