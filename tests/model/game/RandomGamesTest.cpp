#include "model/game/NewGame.h"
#include "model/game/commands/Command.h"
#include "model/game/commands/CommandKinds.h"
#include "model/game/commands/Completions.h"
#include "model/game/commands/RequestText.h"
#include "model/game/prompts/PieceNotes.h"
#include "model/game/record/Effects.h"
#include "model/game/steps/Corrections.h"
#include "model/library/Library.h"
#include "rules/battle/Queries.h"
#include "rules/set/BuiltInRules.h"
#include "tests/model/game/Table.h"

using namespace vaward;
using namespace vaward::table;

namespace {

/// Chooses among all that a game offers, and now and then types whatever completes.
class RandomPlayer
{
public:
    RandomPlayer(const GameSession &session, int seed) : m_session(session), m_dice(seed) {}

    QString nextLine()
    {
        const QList<Due> dues = m_session.dues();
        const int choice = m_dice.below(100);
        if (choice < 25 && !dues.isEmpty())
            return answer(any(dues));
        if (choice < 45)
            return attack();
        if (choice < 68)
            return offered(actionsFor(state(), state()[anyPiece()]));
        if (choice < 72)
            return offered(generalActions(state()));
        if (choice < 80)
            return typed();
        if (choice < 85)
            return choice < 83 ? "undo" : "redo";
        const QString step = QString::number(1 + m_dice.below(m_session.game().head + 1));
        if (choice < 90)
            return choice < 87 ? "strike " + step : "correct " + step + ' ' + attack();
        return "next";
    }

    /// The last line came from an action or a due, and so must be possible.
    bool wasOffered() { return std::exchange(m_offered, false); }

private:
    template <class T>
    typename T::value_type any(const T &items)
    {
        return items.value(m_dice.below(int(items.size())));
    }

    const GameState &state() const { return m_session.state(); }
    QString lineFor(const Request &request) const { return commandFor(state(), request).text(); }

    PieceId anyPiece()
    {
        return any(
            state().piecesWhere([this](const Piece &each) { return !isSecret(state().setup(), each); }));
    }

    QString attack()
    {
        const Both<PieceId> pair{anyPiece(), anyPiece()};
        return lineFor(
            {combatOrder(likelyCombat(state(), pair), {{pair.attacker}, {pair.defender}}), {}, true, true});
    }

    QString typed()
    {
        QString line = any(commandKinds()).verb;
        for (int words = m_dice.below(4); words > 0; --words) {
            if (const QList<Completion> more = completionsOf(state(), line + ' '); !more.isEmpty())
                line = any(more).line;
        }
        return line.startsWith("rematch") ? "next" : line + " roll anyway";
    }

    QString answer(const Due &due)
    {
        if (!due.checklist || due.checklist->rows.isEmpty())
            return offered(due.actions);
        m_offered = true;
        const PieceId unit = any(due.checklist->rows).unit;
        const int choice = m_dice.below(3);
        if (choice == 0)
            return lineFor(due.checklist->rolled({unit}));
        return lineFor(choice == 1
                           ? due.checklist->given({unit}, {})
                           : due.checklist->given({unit}, {{unit, any(due.checklist->outcomes).outcome}}));
    }

    QString offered(const QList<Action> &actions)
    {
        const Action action = any(actions);
        if (actions.isEmpty() || !action.request.makesAStep())
            return "next";
        Request request = action.request;
        for (const Target &target : action.targets) {
            const Choice choice{{any(target.pieces)},
                                1 + m_dice.below(std::min(target.most, 5)),
                                m_session.rules().types.first().id.text()};
            request = completed(request, choice, state());
        }
        m_offered = true;
        request.roll = request.anyway = !std::holds_alternative<request::Note>(request.what);
        return lineFor(request);
    }

    const GameSession &m_session;
    SeededDice m_dice;
    bool m_offered = false;
};

} // namespace

class RandomGamesTest : public QObject
{
    Q_OBJECT

    static Scenario scenarioFor(const QString &rules, int seed)
    {
        const SharedRules set = *builtInRules(DocumentId(rules));
        Scenario scenario = scenarioOf(armyWithEverything(set, "North"), armyWithEverything(set, "South"));
        for (const Option &option : seed % 2 == 1 ? set->options : QList<Option>())
            scenario.options.append(option.id);
        scenario.objectives = {{ObjectiveId(1), "Hill", Objective::Kind::Held, 1, 1}};
        scenario.reinforcements = {{ReinforcementId(1),
                                    {scenario.b.forces.first().id, {}, {UnitNumber(4), UnitNumber(5)}},
                                    Reinforcement::Arrival::OnRoll}};
        return scenario;
    }

private slots:
    void play_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<int>("seed");
        const int seeds = std::max(2, qEnvironmentVariableIntValue("VAWARD_RANDOM_GAMES"));
        for (const DocumentId &id : builtInRuleIds()) {
            for (int seed = 1; seed <= seeds; ++seed)
                QTest::addRow("%s %d", qPrintable(id.text()), seed) << id.text() << seed;
        }
    }

    void play()
    {
        QFETCH(QString, rules);
        QFETCH(int, seed);
        const Scenario scenario = scenarioFor(rules, seed);
        Table table(scenario, nullptr, seed);
        GameSession &session = table.session();
        RandomPlayer player(session, seed);
        QList<GameState> history{table.state()};

        while (session.game().head < 230) {
            const QString line = player.nextLine();
            const int head = session.game().head;
            const QString refusal = table.play(line);
            QVERIFY2(!player.wasOffered() || refusal.isEmpty(), qPrintable(refusal));
            if (session.game().head > head && !line.startsWith("redo")) {
                QCOMPARE(session.game().head, head + 1);
                QVERIFY2(!session.undoTitle().isEmpty() && !table.reply().contains('%'), qPrintable(line));
                QCOMPARE(Command::parse(session.game().steps.last().command).value(),
                         Command::parse(line).value());
                history.erase(history.begin() + head + 1, history.end());
                history.append(table.state());
            }
            QVERIFY2(table.state() == history[session.game().head], qPrintable(line));
            const QString fault = faultOf(table.state().setup(), table.state());
            QVERIFY2(fault.isEmpty(), qPrintable(line + ": " + fault));
        }

        const QTemporaryDir folder;
        const QString path = folder.filePath("library");
        VERIFY_OK(Library::open(path).value()->save(session.game()));
        const Result<GameState> reopened =
            stateOf(std::get<Game>(Library::open(path).value()->load(session.game().id).value()));
        VERIFY_OK(reopened);
        QVERIFY(*reopened == table.state());
        while (session.game().head > 0) {
            PLAY(table, "undo");
            QVERIFY(table.state() == history[session.game().head]);
        }
        QVERIFY(table.state() == GameState(scenario));
    }

    void strikingOutEveryStepGivesTheOpeningState_data() { play_data(); }
    void strikingOutEveryStepGivesTheOpeningState()
    {
        QFETCH(QString, rules);
        QFETCH(int, seed);
        const Scenario scenario = scenarioFor(rules, seed);
        Table table(scenario, nullptr, seed);
        RandomPlayer player(table.session(), seed + 100);
        const Game &game = table.session().game();
        while (game.head < 40)
            table.play(player.nextLine());
        QList<int> steps(game.head);
        std::iota(steps.begin(), steps.end(), 1);
        for (SeededDice order(seed); !steps.isEmpty();) {
            const int step = steps.takeAt(order.below(int(steps.size())));
            if (stepToCorrect(game, step, true))
                PLAY(table, QString("strike %1").arg(step));
            QCOMPARE(faultOf(table.state().setup(), table.state()), "");
        }
        QVERIFY(table.state() == GameState(scenario));
        QVERIFY(stateOf(game).value() == GameState(scenario));
    }
};

VAWARD_TEST(RandomGamesTest)
#include "RandomGamesTest.moc"
