#include "model/game/Command.h"
#include "model/game/NewGame.h"
#include "model/game/commands/Commands.h"
#include "model/library/Library.h"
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
            return offered(m_session.actionsFor(any(m_session.state().pieces()).code));
        if (choice < 72)
            return offered(m_session.generalActions());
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
    T any(const QList<T> &items)
    {
        return items.value(m_dice.below(int(items.size())));
    }

    QString attack()
    {
        const PieceCode attacker = any(m_session.state().pieces()).code;
        const PieceCode defender = any(m_session.state().pieces()).code;
        const QString verb =
            m_session.likelyCombat(attacker, defender) == CombatKind::Melee ? "melee " : "shoot ";
        return verb + attacker + ' ' + defender + " roll anyway";
    }

    QString typed()
    {
        QString line = any(commandKinds()).verb;
        for (int words = m_dice.below(4); words > 0; --words) {
            if (const QList<Completion> more = m_session.completions(line + ' '); !more.isEmpty())
                line = any(more).line;
        }
        return line.startsWith("rematch") ? "next" : line + " roll anyway";
    }

    QString answer(const Due &due)
    {
        if (!due.checklist || due.checklist->rows.isEmpty())
            return offered(due.actions);
        m_offered = true;
        const PieceCode unit = any(due.checklist->rows).code;
        const QString command =
            due.checklist->command + ' ' + (due.checklist->pick > 0 ? unit + ' ' : QString());
        return command + any<QString>({"roll", "passed", any(due.checklist->outcomes).word + ' ' + unit});
    }

    QString offered(const QList<Action> &actions)
    {
        const Action action = any(actions);
        if (action.command.isEmpty() || action.command.startsWith("rematch"))
            return "next";
        QStringList words{action.command};
        for (const Target &target : action.targets) {
            if (target.kind == Target::Kind::Number)
                words.append(QString::number(1 + m_dice.below(std::min(target.most, 5))));
            else
                words.append(target.kind == Target::Kind::Pieces ? any(target.codes)
                                                                 : m_session.rules().types.first().id.text());
        }
        m_offered = true;
        return words.join(' ') + (action.command == "note" ? "" : " roll anyway");
    }

    const GameSession &m_session;
    SeededDice m_dice;
    bool m_offered = false;
};

Army armyWithEverything(const SharedRules &rules, const QString &name)
{
    Army army = mixedArmy(rules->id.text(), name, 12);
    const DivisionId wing = army.addDivision("Wing");
    for (int index = 0; index < 4; ++index)
        army.entries[index].division = wing;
    const QList<Tag> ranks = rules->tagsOf(Tag::Kind::Rank);
    for (int index = 0; index < 4; ++index) {
        Character character{.general = index == 0,
                            .type = rules->types.first().id,
                            .strength = 2,
                            .integral = index == 3,
                            .unit = UnitNumber(index + 1)};
        character.rank = ranks.isEmpty() ? TagId() : ranks[index % ranks.size()].id;
        character.monster = rules->types.last().id;
        for (const Tag &ability : rules->tagsOf(Tag::Kind::Ability))
            character.abilities.append(ability.id);
        for (const Spell &spell : rules->spells)
            character.spells.append(spell.id);
        army.addCharacter(character);
    }
    return army;
}

/// What is amiss with a piece; empty if nothing is.
QString faultOf(const GameState &state, const Piece &piece)
{
    const Piece *unit = state.piece(piece.with);
    if (piece.hits < 0 || piece.hits > piece.strength)
        return "its hits are out of range";
    if (piece.isOnTable() && piece.left() == 0)
        return "it stands with nothing left";
    if (piece.place == Place::Destroyed && piece.hits < piece.strength && !piece.sharesFate())
        return "it is destroyed with strength left";
    if (!piece.with.isEmpty() && (!unit || !unit->isUnit() || (piece.isOnTable() && !unit->isOnTable())))
        return "it is with no unit on the table";
    for (const PieceCode &code : piece.engaged) {
        if (!piece.isOnTable() || !state.piece(code)->engaged.contains(piece.code)
            || piece.engaged.count(code) > 1)
            return "its melee is one-sided";
    }
    return {};
}

} // namespace

class RandomGamesTest : public QObject
{
    Q_OBJECT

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
        const SharedRules set = *builtInRules(DocumentId(rules));
        Scenario scenario = scenarioOf(armyWithEverything(set, "North"), armyWithEverything(set, "South"));
        for (const Option &option : seed % 2 == 1 ? set->options : QList<Option>())
            scenario.options.append(option.id);
        scenario.objectives = {{ObjectiveId(1), "Hill", Objective::Kind::Held, 1, 1}};
        scenario.reinforcements = {{ReinforcementId(1),
                                    {scenario.b.forces.first().id, {}, {UnitNumber(4), UnitNumber(5)}},
                                    Reinforcement::Arrival::OnRoll}};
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
                history.resize(head + 1);
                history.append(table.state());
            }
            QVERIFY2(table.state() == history[session.game().head], qPrintable(line));
            QVERIFY(table.state().pieces().size() >= history.first().pieces().size());
            for (const Piece &piece : table.state().pieces()) {
                const QString fault = faultOf(table.state(), piece);
                QVERIFY2(fault.isEmpty(), qPrintable(line + ": " + piece.code + ": " + fault));
            }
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
        QVERIFY(table.state() == startOf(scenario));
    }
};

VAWARD_TEST(RandomGamesTest)
#include "RandomGamesTest.moc"
