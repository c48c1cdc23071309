#include "app/cli/CommonOptions.h"
#include "app/cli/Input.h"
#include "app/cli/ScenarioInput.h"
#include "model/game/NewGame.h"
#include "model/game/session/GameSession.h"
#include "model/library/GameStores.h"
#include "model/library/Library.h"
#include "rules/base/Nearest.h"
#include "rules/base/Tr.h"

#include <QFileInfo>

namespace vaward {
namespace {

/// What --new has read.
struct Opening
{
    Game game;
    ExitStatus status = ExitStatus::Done;
};

Result<Opening> readOpening(const Invocation &invocation, const QString &name)
{
    const QCommandLineParser &given = invocation.options;
    const Result<ScenarioInput> input =
        readScenario(invocation, given.values("new") + invocation.arguments.mid(1));
    if (!input)
        return failure(input.error());
    Opening opening{newGame(name, input->scenario), input->status};
    bool whole = true;
    if (given.isSet("seed"))
        opening.game.seed = given.value("seed").toInt(&whole);
    if (!whole || opening.game.seed < 0)
        return failure(Tr::tr("--seed needs a whole number from 0 up, not “%1”.").arg(given.value("seed")));
    return opening;
}

QList<Listing> gamesNamed(const Library &library, const QString &name)
{
    QList<Listing> games = library.list(DocumentKind::Game);
    games.removeIf([&](const Listing &each) { return each.name != name; });
    return games;
}

Result<Game> storeNewGame(Library &library, const Game &game)
{
    const Result<bool> saved = library.saveIfNameIsFree(game);
    if (saved && !*saved)
        return failure(
            Tr::tr("There is a game “%1” already. Leave out --new to go on with it, or choose another name.")
                .arg(game.name));
    return saved.map([&](bool) { return game; });
}

Error noSuchGame(const QString &name, const QList<Listing> &games)
{
    QStringList names;
    for (const Listing &game : games)
        names.append(game.name);
    const QString missing = Tr::tr("The library has no game “%1”. Start one with --new.").arg(name);
    return {names.isEmpty()
                ? missing
                : Tr::tr("%1 The nearest: %2.").arg(missing, nearestNames(name, names).join(", "))};
}

Result<Game> loadGame(Library &library, const QString &name)
{
    const QList<Listing> games = gamesNamed(library, name);
    if (games.isEmpty()) {
        const Result<> sound = library.checkLists();
        return failure(sound ? noSuchGame(name, library.list(DocumentKind::Game)) : sound.error());
    }
    if (games.size() > 1)
        return failure(Tr::tr("Several games are called “%1”. Rename one in the window.").arg(name));
    return library.load(games.first().id).map([](const Document &document) {
        return std::get<Game>(document);
    });
}

/// Takes up what another program has done to the game.
Result<> catchUp(std::unique_ptr<GameSession> &session, Library &library)
{
    const DocumentId id = session->game().id;
    if (!library.isChangedElsewhere(id))
        return {};
    Result<std::unique_ptr<GameSession>> fresh = library.load(id).and_then([&](const Document &document) {
        return GameSession::open(std::get<Game>(document), storeIn(library));
    });
    if (!fresh)
        return failure(fresh.error());
    session = std::move(*fresh);
    return {};
}

/// The line for standard output. Fails only where the game can no longer be read.
Result<QString> answerLine(std::unique_ptr<GameSession> &session, Library &library, const QString &line)
{
    constexpr int mostTries = 20;
    for (int tries = 1;; ++tries) {
        if (const Result<> fresh = catchUp(session, library); !fresh)
            return failure(fresh.error());
        const Result<Reply> reply = session->run(line);
        if (reply)
            return reply->isJson ? reply->text : QString("ok " + reply->text);
        if (tries == mostTries || !library.isChangedElsewhere(session->game().id))
            return QString("no " + reply.error().message.simplified());
    }
}

Result<> answerCommands(std::unique_ptr<GameSession> session, Library &library, const Console &console)
{
    // Once an answer cannot be written, no more steps are made that nobody would hear of.
    for (QString line; console.out.status() == QTextStream::Ok && console.in.readLineInto(&line);) {
        if (line.trimmed().isEmpty())
            continue;
        const Result<QString> answer = answerLine(session, library, line);
        if (!answer) {
            console.out << "no " << answer.error().message.simplified() << Qt::endl;
            return failure(answer.error());
        }
        console.out << *answer << Qt::endl;
    }
    return {};
}

Result<> checkContinuing(const Invocation &invocation)
{
    if (invocation.arguments.size() > 1)
        return failure(Tr::tr("“%1” is one argument too many.").arg(invocation.arguments[1]));
    if (invocation.options.isSet("seed"))
        return failure(Tr::tr("--seed is only for a new game."));
    if (!QFileInfo::exists(invocation.libraryPath()))
        return failure(noSuchGame(invocation.arguments.first(), {}));
    return {};
}

/// A game that goes on keeps its rules and options, so those that are given again must be its own.
Result<> checkSameGame(const Invocation &invocation, const GameSession &session)
{
    const Result<std::optional<SharedRules>> rules = givenRules(invocation);
    if (!rules)
        return failure(rules.error());
    if (*rules && (**rules)->id != session.rules().id)
        return failure(Tr::tr("This game is played under %1.").arg(session.rules().name.shown()));
    const Result<Options> options = parseOptions(invocation.options.values("option"), session.rules());
    if (!options)
        return failure(options.error());
    for (const OptionId &option : *options) {
        if (!session.state().options().contains(option))
            return failure(
                Tr::tr("--option is only for a new game. In this one, give the command “option %1 on”.")
                    .arg(option.text()));
    }
    return {};
}

Result<ExitStatus> runPlay(const Invocation &invocation)
{
    const QString name = invocation.arguments.first().trimmed();
    const bool isNew = invocation.options.isSet("new");
    if (name.isEmpty())
        return failure(Tr::tr("A game needs a name."));
    const Result<Opening> opening =
        isNew ? readOpening(invocation, name) : checkContinuing(invocation).map([] { return Opening(); });
    if (!opening)
        return failure(opening.error());
    const Result<std::unique_ptr<Library>> library = Library::open(invocation.libraryPath());
    if (!library)
        return failure(library.error());
    Result<std::unique_ptr<GameSession>> session =
        (isNew ? storeNewGame(**library, opening->game) : loadGame(**library, name))
            .and_then([&](const Game &game) { return GameSession::open(game, storeIn(**library)); });
    if (!session)
        return failure(session.error());
    if (const Result<> same = isNew ? Result<>() : checkSameGame(invocation, **session); !same)
        return failure(same.error());
    invocation.console.err.flush();
    return answerCommands(std::move(*session), **library, invocation.console).map([&] {
        return opening->status;
    });
}

const VerbRegistration playVerb([] {
    return Verb{
        .name = "play",
        .usage = "NAME [--new SCENARIO | --new ARMY ARMY] [--rules R]",
        .summary =
            Tr::tr("Starts or continues a game, with commands from standard input. “help” lists them."),
        .example = "Friday --new north.txt south.txt --rules R",
        .options = {{"new", Tr::tr("Start the game from a scenario, two armies, or a file with two armies."),
                     "FILE"},
                    rulesOption(),
                    asOption(),
                    ruleOptionOption(),
                    {"seed", Tr::tr("Fix the dice that Vaward rolls in a new game."), "N"}},
        .fewestArguments = 1,
        .mostArguments = 2,
        .run = runPlay};
});

} // namespace
} // namespace vaward
