#include "model/game/NewGame.h"

#include "model/army/ArmyTroops.h"
#include "model/game/Battle.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace vaward {
namespace {

/// Marks the units that the special rule at `index` is for.
TagId specialTag(qsizetype index)
{
    return TagId(QString("scenario-rule-%1").arg(index + 1));
}

/// What is ticked for a special rule: its name as one word, unless the rules have that already.
TagId tickTag(const RuleSet &rules, const SpecialRule &rule, qsizetype index)
{
    static const QRegularExpression others(R"([^\p{L}\p{N}]+)");
    const QString word = rule.name.toLower().split(others, Qt::SkipEmptyParts).join('-');
    static const QStringList reserved{"",     "dice",     "target",   "score",
                                      "hits", "attacker", "defender", "ranged"};
    const bool isFree = !reserved.contains(word) && !rules.tag(TagId(word)) && !rules.type(TypeId(word));
    return TagId(isFree ? word : QString("special-%1").arg(index + 1));
}

void addSpecialTags(Piece &piece, const Scenario &scenario, const Entry &entry)
{
    for (qsizetype index = 0; index < scenario.specialRules.size(); ++index) {
        const SpecialRule &rule = scenario.specialRules[index];
        const bool isChosen =
            rule.troops.isEmpty() || std::ranges::any_of(rule.troops, [&](const Selection &each) {
                return each.force == piece.force && each.contains(entry, piece.number);
            });
        if (isChosen && !rule.modifiers.isEmpty() && rule.side.value_or(piece.side) == piece.side)
            piece.tags.insert(specialTag(index), 1);
    }
}

Piece unitPiece(const Scenario &scenario, const Force &force, const Entry &entry, UnitNumber number)
{
    const Troops troops = troopsOf(force.army, entry);
    Piece piece{.side = *scenario.sideOf(force.id), .name = nameOf(force.army, entry)};
    const bool hasShortName = entry.name.isEmpty() && !troops.type.shortName.isEmpty();
    piece.shortName = hasShortName ? Message::of(troops.type.shortName) : piece.name;
    piece.force = force.id;
    piece.number = number;
    piece.type = entry.type;
    piece.tags = troops.tags;
    addSpecialTags(piece, scenario, entry);
    return piece;
}

/// "Earl" for "The Earl of the March", "Brooke" for "Lord Brooke".
QString shortNameOf(const QString &name)
{
    QString chosen;
    for (const QString &word : name.split(' ', Qt::SkipEmptyParts)) {
        if (chosen.size() > 3 && !word.front().isUpper())
            break;
        if (word.size() > 3 || chosen.size() <= 3)
            chosen = word;
    }
    return chosen.size() > 3 ? chosen : name;
}

Piece::Kind kindInPlay(const RuleSet &rules, const Character &character)
{
    using enum CharacterRules::Attachment;
    switch (rules.characters.attachment) {
    case None:
        return Piece::Kind::Aloof;
    case Integral:
        return Piece::Kind::Integral;
    case Attached:
        return Piece::Kind::Attached;
    case Either:
        break;
    }
    return character.integral ? Piece::Kind::Integral : Piece::Kind::Independent;
}

/// Adds one force's divisions and pieces to a state.
class Muster
{
public:
    Muster(const Scenario &scenario, const Force &force, GameState &state)
        : m_scenario(scenario), m_force(force), m_army(force.army), m_state(state),
          m_side(*scenario.sideOf(force.id)), m_offset(scenario.side(m_side).numberOffset(force.id)),
          m_firstDivision(int(state.divisions.size()))
    {}

    void addAll(int &charactersOfSide)
    {
        for (const Division &division : m_army.divisions)
            m_state.divisions.append({m_side, Message::verbatim(division.name)});
        const bool hasAllies = m_scenario.side(m_side).forces.size() > 1;
        m_state.divisions.append({m_side, Message::verbatim(hasAllies ? m_army.name : QString())});
        for (const Entry &entry : m_army.entries) {
            for (const UnitNumber number : entry.numbers)
                addUnit(entry, number);
        }
        for (const Character &character : m_army.characters)
            addCharacter(character, ++charactersOfSide);
    }

private:
    int divisionIndex(DivisionId id) const
    {
        const auto found = std::ranges::find(m_army.divisions, id, &Division::id);
        return m_firstDivision + int(found - m_army.divisions.begin());
    }

    void add(Piece piece, const Entry &entry, UnitNumber number)
    {
        piece.division = divisionIndex(entry.division);
        if (const Reinforcement *arrival = m_scenario.arrivalOf(m_force.id, entry, number)) {
            piece.reinforcement = arrival->id;
            piece.place = Place::Waiting;
        }
        m_state.add(piece);
    }

    void addUnit(const Entry &entry, UnitNumber number)
    {
        Piece piece = unitPiece(m_scenario, m_force, entry, number);
        piece.code = unitCode(m_side, m_offset + number.value());
        add(piece, entry, number);
    }

    void addCharacter(const Character &character, int serial)
    {
        const RuleSet &rules = *m_scenario.rules;
        Piece piece{.code = letterOf(m_side) + QString("C%1").arg(serial), .side = m_side};
        piece.kind = kindInPlay(rules, character);
        const TagId rank = rankOf(m_army, character);
        const Message title = rank && piece.kind == Piece::Kind::Attached
                                  ? rules.tagName(rank)
                                  : Message::of(rules.characters.noun);
        piece.name = character.name.isEmpty() ? Message::list({title, Message::verbatim(piece.code)}, " ")
                                              : Message::verbatim(character.name);
        piece.shortName = character.name.isEmpty() ? title : Message::verbatim(shortNameOf(character.name));
        piece.force = m_force.id;
        piece.character = character.id;
        piece.type = typeOf(m_army, character);
        piece.tags = tagsFrom(m_army, character);
        piece.general = character.general;
        piece.leader = character.general || m_army.commandOf(character.id);
        addSpecialTags(piece, m_scenario, {});
        for (const Division &division : m_army.divisions) {
            if (division.commander == character.id)
                m_state.divisions[divisionIndex(division.id)].commander = piece.code;
        }

        if (const Entry *entry = piece.sharesFate() ? m_army.entryOf(character.unit) : nullptr) {
            piece.with = unitCode(m_side, m_offset + character.unit.value());
            add(piece, *entry, character.unit);
        } else {
            const Division *command = m_army.commandOf(character.id);
            add(piece, {.division = command ? command->id : character.division}, {});
        }
    }

    const Scenario &m_scenario;
    const Force &m_force;
    const Army &m_army;
    GameState &m_state;
    SideId m_side;
    int m_offset;
    int m_firstDivision;
};

} // namespace

Game newGame(const QString &name, const Scenario &scenario)
{
    return {.id = newDocumentId(),
            .name = name,
            .scenario = scenario,
            .seed = QRandomGenerator::global()->bounded(std::numeric_limits<int>::max())};
}

SharedRules rulesInPlay(const Scenario &scenario)
{
    if (scenario.specialRules.isEmpty())
        return scenario.rules;
    RuleSet rules = *scenario.rules;
    for (qsizetype index = 0; index < scenario.specialRules.size(); ++index) {
        const SpecialRule &rule = scenario.specialRules[index];
        if (rule.modifiers.isEmpty())
            continue;
        QList<TagId> needed{specialTag(index)};
        rules.tags.append(
            {.id = needed.last(), .kind = Tag::Kind::Class, .name = {rule.name}, .text = {rule.text}});
        if (rule.ticked) {
            needed.append(tickTag(rules, rule, index));
            rules.tags.append({.id = needed.last(),
                               .kind = Tag::Kind::Situation,
                               .name = {rule.name},
                               .text = {rule.text}});
        }
        for (Modifier modifier : rule.modifiers) {
            modifier.self.all += needed;
            if (modifier.label.isEmpty())
                modifier.label = {rule.name};
            rules.modifiers.append(modifier);
        }
    }
    return SharedRules(std::move(rules));
}

GameState startOf(const Scenario &scenario)
{
    GameState state;
    state.options = scenario.options;
    state.first = state.side = scenario.first.value_or(SideId::A);
    for (const SideId side : bothSides) {
        int characters = 0;
        for (const Force &force : scenario.side(side).forces)
            Muster(scenario, force, state).addAll(characters);
        state.divisions.append({side, Message::tr("Newcomers")});
    }
    for (const Objective &objective : scenario.objectives) {
        if (objective.firstHolder)
            (objective.firstHolder == SideId::A ? state.heldByA : state.heldByB).append(objective.id);
    }

    const Rulebook rulebook(rulesInPlay(scenario), state.options);
    const Battle battle{scenario, rulebook, state};
    for (const bool units : {false, true}) {
        for (Piece &piece : state.pieces()) {
            if (piece.isUnit() == units)
                piece.strength = battle.strengthOf(piece);
        }
    }
    state.phase = battle.phases().first().id;
    if (battle.firstMoveRoutine() && !scenario.first)
        state.pending.append({.kind = Pending::Kind::First});
    return state;
}

Piece newcomer(const Scenario &scenario, const GameState &state, const Force &force, const Entry &entry)
{
    Piece piece = unitPiece(scenario, force, entry, {});
    int highest = 0;
    for (const Piece &other : state.pieces()) {
        if (other.side == piece.side && other.isUnit())
            highest = std::max(highest, QStringView(other.code).mid(1).toInt());
    }
    piece.code = unitCode(piece.side, highest + 1);
    for (int index = 0; index < state.divisions.size(); ++index) {
        if (state.divisions[index].side == piece.side)
            piece.division = index;
    }
    return piece;
}

} // namespace vaward
