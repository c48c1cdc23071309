#include "model/game/GameSession.h"

#include "model/game/Battle.h"
#include "model/game/NewGame.h"
#include "model/game/commands/Commands.h"
#include "model/game/commands/Working.h"
#include "model/game/prompts/Answers.h"
#include "model/game/record/Effects.h"
#include "model/library/Library.h"
#include "model/scenario/ScenarioEdits.h"
#include "rules/base/Tr.h"

#include <QRegularExpression>

namespace vaward {
namespace {

bool makesAStep(const Command &command)
{
    const CommandKind *kind = commandKind(command.verb);
    return !kind || kind->run || command.verb == "correct" || command.verb == "strike";
}

/// Why a worked-out command cannot be stored yet; empty if it can.
QString hindranceTo(const Preview &preview, const Command &command)
{
    if (!preview.refusal.isEmpty())
        return preview.refusal;
    if (!preview.warning.isEmpty() && !command.anyway)
        return Tr::tr("%1 Add “anyway” to do it all the same.").arg(preview.warning);
    if (preview.wanted.isEmpty())
        return {};
    const QString next = preview.wanted.first().label.shown();
    return command.dice ? Tr::tr("Too few dice. Next, %1.").arg(next)
                        : Tr::tr("%1. Add “dice” and the faces, or “roll”.").arg(next);
}

/// "Friday (2)" after "Friday", and then "Friday (3)".
QString rematchName(QString name, const Library &library)
{
    static const QRegularExpression counter(R"( \(\d+\)$)");
    return unusedName(name.remove(counter), library.list(DocumentKind::Game));
}

} // namespace

Game playedSolo(const Game &game)
{
    const auto session = GameSession::open(game, nullptr);
    return session && (*session)->run("solo on") ? (*session)->game() : game;
}

Result<std::unique_ptr<GameSession>> GameSession::open(Game game, Library *library)
{
    Result<GameState> state = stateOf(game);
    if (!state)
        return failure(state.error());
    return std::unique_ptr<GameSession>(new GameSession(std::move(game), std::move(*state), library));
}

GameSession::GameSession(Game game, GameState state, Library *library)
    : m_game(std::move(game)), m_state(std::move(state)), m_library(library),
      m_rulebook(std::make_unique<Rulebook>(rulesInPlay(m_game.scenario), m_state.options))
{
    if (library)
        m_store = std::bind_front(&Library::saveSteps, library);
}

GameSession::~GameSession() = default;

Battle GameSession::battle() const
{
    return {m_game.scenario, *m_rulebook, m_state, m_distances};
}

Result<Reply> GameSession::run(const QString &line)
{
    const Result<Command> command = Command::parse(line);
    if (!command)
        return failure(command.error());
    if (makesAStep(*command))
        return runStep(*command);
    const CommandKind &kind = *commandKind(command->verb);
    if (command->arguments.size() > kind.most || command->dice)
        return failure(Tr::tr("Write it as “%1”.").arg(kind.form));
    if (kind.verb == "undo" || kind.verb == "redo")
        return moveHead(kind.verb == "redo");
    return kind.verb == "rematch" ? rematch(*command) : answerTo(*this, *command);
}

Preview GameSession::preview(const QString &line) const
{
    const Result<Command> command = Command::parse(line);
    if (!command)
        return {.refusal = command.error().message};
    if (!makesAStep(*command))
        return {};
    Preview shown = workOut(m_game, *m_rulebook, m_state, *command).preview;
    shown.account = shown.account.measured(m_distances);
    if (m_state.hidesHits() && !shown.account.discreetTitle.isEmpty()) {
        shown.rolls.clear();
        shown.account = shown.account.discreet();
        shown.account.news.clear();
    }
    return shown;
}

Result<Reply> GameSession::runStep(const Command &command)
{
    Working working = workOut(m_game, *m_rulebook, m_state, command);
    if (const QString hindrance = hindranceTo(working.preview, command); !hindrance.isEmpty())
        return failure(hindrance);
    const StepAccount &made = working.preview.account;
    const int index = m_game.head;
    const QList<Step> undone(m_game.steps.cbegin() + index, m_game.steps.cend());
    m_game.steps.resize(index);
    m_game.steps.append({command.text(),
                         stepEffects(m_game.scenario, index, m_state, working.after, working.replacement),
                         accountBytes(made)});
    if (const Result<> stored = store(index + 1, working.after, index); !stored) {
        m_game.steps.removeLast();
        m_game.steps.append(undone);
        return failure(stored.error());
    }
    const Reply reply{(working.after.hidesHits() ? made.discreet() : made).measured(m_distances).line()};
    adopt(std::move(working.after));
    return reply;
}

Result<Reply> GameSession::moveHead(bool forwards)
{
    const int index = forwards ? m_game.head : m_game.head - 1;
    if (index < 0 || index >= m_game.steps.size())
        return failure(forwards ? Tr::tr("There is nothing to redo.") : Tr::tr("There is nothing to undo."));
    GameState moved = m_state;
    const Result<> done =
        applyStep(moved, m_game, index, forwards ? Direction::Forwards : Direction::Backwards).and_then([&] {
            return store(forwards ? index + 1 : index, moved, int(m_game.steps.size()));
        });
    if (!done)
        return failure(done.error());
    adopt(std::move(moved));
    return Reply{(forwards ? Tr::tr("Redone: %1") : Tr::tr("Undone: %1"))
                     .arg(account(index).title.shown())
                     .simplified()};
}

Result<Reply> GameSession::rematch(const Command &command)
{
    const bool swaps = !command.arguments.isEmpty();
    if (swaps && !QString("swapped").startsWith(command.arguments.first(), Qt::CaseInsensitive))
        return failure(Tr::tr("Write it as “%1”.").arg(commandKind(command.verb)->form));
    if (!m_library)
        return failure(Tr::tr("This game is in no library, so a rematch has nowhere to go."));
    Scenario again = m_game.scenario;
    again.options = m_state.options;
    again.a.moraleDice = battle().moraleDice(SideId::A);
    again.b.moraleDice = battle().moraleDice(SideId::B);
    if (swaps)
        swapRoles(again);
    const std::optional<Listing> listing = m_library->find(m_game.id);
    Game next = newGame(rematchName(listing ? listing->name : m_game.name, *m_library), again);
    if (m_state.solo)
        next = playedSolo(next);
    return m_library->save(next).map([&] {
        return Reply{.text = Tr::tr("The rematch is the game “%1”.").arg(next.name).simplified(),
                     .newGame = next.id};
    });
}

Result<> GameSession::store(int head, const GameState &after, int firstChanged)
{
    int turn = after.isOver() ? 0 : after.turn;
    std::swap(m_game.head, head);
    std::swap(m_game.turn, turn);
    Result<> stored = m_store ? m_store(m_game, firstChanged) : Result<>();
    if (!stored) {
        m_game.head = head;
        m_game.turn = turn;
    }
    return stored;
}

void GameSession::adopt(GameState state)
{
    m_state = std::move(state);
    if (m_rulebook->options() != m_state.options)
        *m_rulebook = Rulebook(m_rulebook->shared(), m_state.options);
    emit changed();
}

QString GameSession::undoTitle() const
{
    return m_game.head > 0 ? account(m_game.head - 1).title.shown() : QString();
}

QString GameSession::redoTitle() const
{
    return m_game.head < m_game.steps.size() ? account(m_game.head).title.shown() : QString();
}

StepAccount GameSession::account(int index) const
{
    const StepAccount whole = accountOf(m_game.steps.value(index)).measured(m_distances);
    return m_state.hidesHits() ? whole.discreet() : whole;
}

bool GameSession::isReplaced(int index) const
{
    return vaward::isReplaced(m_game, index);
}

QString GameSession::hitCommand(const PieceCode &code, int hits, int replacing) const
{
    const int given = replacing > 0 ? hitsGivenBy(m_game, replacing - 1, code) : 0;
    hits += given;
    if (hits == 0 || (hits < 0 && given > 0))
        return "strike " + QString::number(replacing);
    return QString("%1 %2 %3").arg(hits > 0 ? "hit" : "heal", code, QString::number(std::abs(hits)));
}

QList<GameState> GameSession::turnEnds() const
{
    GameState replayed = startOf(m_game.scenario);
    QMap<int, GameState> ends{{0, replayed}};
    QMap<int, int> stepsByThen;
    for (int index = 0; index < m_game.head; ++index) {
        const Step &step = m_game.steps[index];
        if (changesTurn(step)) {
            ends.insert(replayed.turn, replayed);
            stepsByThen.insert(replayed.turn, index);
        }
        // A correction reaches back to every turn that has ended since the step that it puts right.
        const int corrected = stepCorrectedBy(step);
        for (const int turn : corrected > 0 ? stepsByThen.keys() : QList<int>()) {
            if (stepsByThen[turn] >= corrected)
                std::ignore = carryEffects(ends[turn], effectsOf(step), Direction::Forwards, false);
        }
        if (!applyStep(replayed, m_game, index, Direction::Forwards))
            break;
    }
    QList<GameState> states;
    // A turn that was skipped by hand ends as the one before it did.
    for (int turn = 0; turn < m_state.turn; ++turn) {
        states.append(*std::prev(ends.upperBound(turn)));
        states.last().turn = std::max(1, turn);
    }
    return states << m_state;
}

QList<Phase> GameSession::phases() const
{
    return battle().phases();
}

Troops GameSession::troopsOf(const Piece &piece) const
{
    return battle().troopsOf(piece);
}

} // namespace vaward
