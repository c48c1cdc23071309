#include "tests/model/game/Table.h"

#include "model/game/NewGame.h"
#include "model/game/record/StateFields.h"
#include "model/library/Library.h"
#include "rules/set/BuiltInRules.h"

namespace vaward::table {
namespace {

Scenario meetingOf(const Army &first, const Army &second, const QString &options)
{
    Scenario scenario = scenarioOf(first, second);
    scenario.options = idsOf<OptionId>(options);
    return scenario;
}

} // namespace

Army armyOf(const QString &rules, const QString &name, const QStringList &units)
{
    Army army{.id = newDocumentId(), .name = name, .rules = builtInRules(DocumentId(rules)).value()};
    for (const QString &unit : units) {
        QStringList words = unit.split(',');
        Entry entry{.type = TypeId(words.takeFirst())};
        for (const QString &word : std::as_const(words)) {
            if (army.rules->tag(TagId(word))->kind == Tag::Kind::Quality)
                entry.quality = TagId(word);
            else
                entry.traits.append(TagId(word));
        }
        army.addUnits(entry, 1);
    }
    return army;
}

Army mixedArmy(const QString &rules, const QString &name, int count)
{
    Army army = armyOf(rules, name, {});
    for (int unit = 0; unit < count; ++unit)
        army.addUnits({.type = army.rules->types[unit % army.rules->types.size()].id}, 1);
    return army;
}

Table::Table(const Scenario &scenario, Library *library, int seed)
{
    Game game = newGame("Test", scenario);
    game.seed = seed;
    if (const Result<> saved = library ? library->save(game) : Result<>(); !saved)
        throw std::runtime_error(saved.error().message.toStdString());
    m_session = GameSession::open(game, library).value();
}

Table::Table(const Army &first, const Army &second, const QString &options)
    : Table(meetingOf(first, second, options))
{}

QString Table::play(const QString &lines)
{
    for (const QString &line : lines.split(';')) {
        const Result<Reply> reply = m_session->run(line.trimmed());
        if (!reply)
            return line + " → " + reply.error().message;
        m_reply = reply->text;
    }
    return {};
}

QString Table::refusalOf(const QString &line)
{
    const Game game = m_session->game();
    const GameState before = state();
    const Result<Reply> reply = m_session->run(line);
    return reply || game != m_session->game() || before != state() ? QString() : reply.error().message;
}

const Piece &Table::piece(const PieceCode &code) const
{
    const Piece *found = state().piece(code);
    if (!found)
        throw std::out_of_range(code.toStdString());
    return *found;
}

QString Table::dues() const
{
    return m_session->run("due").value().text;
}

QString Table::result() const
{
    const std::optional<Verdict> &verdict = state().result;
    if (!verdict)
        return {};
    return verdict->winner ? QString(QString(letterOf(*verdict->winner)) + " " + wordFor(verdict->grade))
                           : QString("draw");
}

Scenario skirmish()
{
    return scenarioOf(
        armyOf("hosts-2015", "North",
               {"knights", "archers", "artillery", "infantry", "infantry", "infantry"}),
        armyOf("hosts-2015", "South", {"infantry", "archers", "spearmen", "cavalry", "cavalry", "cavalry"}));
}

} // namespace vaward::table
