#include "tests/model/game/Table.h"

#include "model/game/NewGame.h"
#include "model/game/record/StateWords.h"
#include "model/library/GameStores.h"
#include "model/library/Library.h"
#include "rules/battle/Engine.h"
#include "rules/battle/Queries.h"
#include "rules/set/BuiltInRules.h"

namespace vaward::table {
namespace {

Scenario meetingOf(const Army &first, const Army &second, const QString &options)
{
    Scenario scenario = scenarioOf(first, second);
    scenario.options = idsOf<OptionId>(options);
    return scenario;
}

/// What is amiss with a piece; empty if nothing is.
QString faultOfPiece(const State &state, const Piece &piece)
{
    const Piece *unit = piece.with ? &state[piece.with] : nullptr;
    if (piece.hits < 0 || piece.hits > piece.strength)
        return "its hits are out of range";
    if (piece.isOnTable() && piece.left() == 0)
        return "it stands with nothing left";
    if (piece.place == Place::Destroyed && piece.hits < piece.strength && !piece.sharesFate())
        return "it is destroyed with strength left";
    if (unit && (!unit->isUnit() || (piece.isOnTable() && !unit->isOnTable())))
        return "it is with no unit on the table";
    for (const PieceId enemy : piece.engaged) {
        if (!piece.isOnTable() || !state[enemy].engaged.contains(piece.id)
            || std::ranges::count(piece.engaged, enemy) > 1)
            return "its melee is one-sided";
    }
    return {};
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

Army armyWithEverything(const SharedRules &rules, const QString &name)
{
    Army army{.id = newDocumentId(), .name = name, .rules = rules};
    for (int unit = 0; unit < 12; ++unit)
        army.addUnits({.type = rules->types[unit % rules->types.size()].id}, 1);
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

QString faultOf(const Setup &setup, const State &state)
{
    for (const Piece &piece : state.pieces) {
        if (const QString fault = faultOfPiece(state, piece); !fault.isEmpty())
            return QString("piece %1: %2").arg(piece.id.place()).arg(fault);
    }
    State afresh = state;
    refresh(setup, afresh);
    if (state.pieces.size() < setup.pieces.size())
        return "a piece has vanished";
    return afresh == state ? QString() : "what the engine derives is out of date";
}

Table::Table(const Scenario &scenario, Library *library, int seed)
{
    Game game = newGame("Test", scenario);
    game.seed = seed;
    if (const Result<> saved = library ? library->save(game) : Result<>(); !saved)
        throw std::runtime_error(saved.error().message.toStdString());
    m_session = GameSession::open(game, library ? storeIn(*library) : GameStore()).value();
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

Both<TagCounts> Table::rememberedTicks(const PieceCode &attacker, const PieceCode &defender) const
{
    const Both<order::Combatant> sides =
        asLastFought(state().setup(), state(), CombatKind::Melee, {piece(attacker).id, piece(defender).id});
    return {state().rulebook().counted(sides.attacker.ticks),
            state().rulebook().counted(sides.defender.ticks)};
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
    return verdict->winner ? QString(QString(letterOf(*verdict->winner)) + " " + json::nameOf(verdict->grade))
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
