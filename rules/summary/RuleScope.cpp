#include "rules/summary/RuleScope.h"

#include "rules/set/FieldDefaults.h"
#include "rules/summary/Summary.h"

namespace vaward {

RuleScope::RuleScope(const SharedRules &rules, const Options &options, const DistanceStyle &distances,
                     std::optional<Participants> participants)
    : m_rulebook(withFieldRules(rules), options), m_house(m_rulebook.rules()), m_distances(distances),
      m_participants(std::move(participants))
{
    if (m_participants) {
        m_tags = QSet(m_participants->tags.cbegin(), m_participants->tags.cend());
        for (const Spell &spell : std::as_const(m_participants->spells))
            m_tags << spell.tag << spell.quality;
        for (const Troops &troops : std::as_const(m_participants->troops))
            addTroops(troops);
        std::ranges::stable_sort(m_chart, {}, [&](const UnitType &type) {
            return std::ranges::find(rules->types, type.id, &UnitType::id) - rules->types.begin();
        });
    } else {
        m_chart = rules->types;
    }
    for (const Modifier &modifier : rules->modifiers) {
        if (const std::optional<Modifier> kept = narrowed(modifier)) {
            m_modifiers.append(*kept);
            m_modifierMarks.append(m_house.marks(&RuleSet::modifiers, modifier) ? houseMark
                                   : modifier.ruling                            ? rulingMark
                                                                                : QString());
        }
    }
}

void RuleScope::addTroops(const Troops &troops)
{
    if (!m_chart.contains(troops.type))
        m_chart.append(troops.type);
    m_tags << TagId(troops.type.id.text()) << TagId(troops.type.like.text());
    for (const Tag &tag : rules().tags) {
        if (!m_tags.contains(tag.id) && m_rulebook.has(troops, tag.id))
            m_tags.insert(tag.id);
    }
}

bool RuleScope::mayOccur(Terrain terrain) const
{
    return !m_participants || !m_participants->terrain || m_participants->terrain->contains(terrain);
}

bool RuleScope::mayHold(const Fact &fact) const
{
    if (fact.readsTerrain())
        return std::ranges::any_of(fact.terrain, [&](Terrain kind) { return mayOccur(kind); });
    if (fact.kind == Fact::Kind::ShootsOverUnit) {
        return mayOccur(Terrain::Hill)
               && std::ranges::any_of(rules().field.shootOverhead,
                                      [&](const TagId &id) { return mayOccur(id); });
    }
    return fact.kind != Fact::Kind::ObstacleBetween || mayOccur(Terrain::Obstacle);
}

bool RuleScope::mayOccur(const TagId &id) const
{
    const Tag *tag = rules().tag(id);
    if (tag && tag->effect == Tag::Effect::OutOfAmmunition) {
        return std::ranges::any_of(rules().modifiers, [&](const Modifier &modifier) {
            return modifier.slot == Slot::Ammunition && modifier.isInForce(m_rulebook.options());
        });
    }
    if (!m_participants || m_tags.contains(id))
        return true;
    if (!tag)
        return !rules().type(TypeId(id.text()));
    switch (tag->kind) {
    case Tag::Kind::Situation:
        return std::ranges::any_of(m_chart, [&](const UnitType &type) { return mayHave(type, *tag); })
               && (tag->facts.isEmpty()
                   || std::ranges::any_of(tag->facts, [&](const Fact &fact) { return mayHold(fact); }));
    case Tag::Kind::Character:
        return hasCharacters();
    case Tag::Kind::Status:
        return std::ranges::count(rules().spells, id, &Spell::tag) == 0;
    default:
        return false;
    }
}

std::optional<Condition> RuleScope::narrowed(Condition condition) const
{
    for (const TagId &tag : condition.tags()) {
        if (!mayOccur(tag) && !condition.survivesWithout(tag))
            return std::nullopt;
    }
    return condition;
}

std::optional<Condition> RuleScope::narrowed(Condition condition, const Troops &unit) const
{
    for (const TagId &id : condition.tags()) {
        const Tag *tag = rules().tag(id);
        const bool isSettled = tag ? tag->kind == Tag::Kind::Class || tag->kind == Tag::Kind::Quality
                                         || tag->kind == Tag::Kind::Trait || !mayHave(unit.type, *tag)
                                   : id != implicitTag::attacker && id != implicitTag::defender;
        if (!isSettled)
            continue;
        const bool has = m_rulebook.has(unit, id);
        if (has ? condition.none.contains(id) : !condition.survivesWithout(id))
            return std::nullopt;
        condition.all.removeAll(id);
        if (condition.any.contains(id))
            condition.any.clear();
    }
    return condition;
}

RuleSet RuleScope::narrowed(RuleSet rules) const
{
    rules.types = this->rules().types;
    rules.types.removeIf([&](const UnitType &type) { return !mayOccur(TagId(type.id.text())); });
    for (const UnitType &type : m_chart) {
        if (!findById(rules.types, type.id))
            rules.types.append(type);
    }
    for (const TagId &tag : rules.field.tags()) {
        if (!mayOccur(tag) || !(rules.tag(tag) || rules.type(TypeId(tag.text()))))
            rules.field.forget(tag);
    }
    return rules;
}

bool RuleScope::hasAny(const Troops &unit, const QList<TagId> &tags) const
{
    return std::ranges::any_of(tags, [&](const TagId &tag) { return m_rulebook.has(unit, tag); });
}

std::optional<Modifier> RuleScope::narrowed(Modifier modifier) const
{
    const std::optional<Condition> self = narrowed(modifier.self);
    const std::optional<Condition> enemy = narrowed(modifier.enemy);
    if (!self || !enemy || !modifier.isInForce(m_rulebook.options()))
        return std::nullopt;
    modifier.self = *self;
    modifier.enemy = *enemy;
    modifier.option = modifier.unlessOption = {};
    return modifier;
}

bool RuleScope::needs(const Test &test) const
{
    QList<bool> users;
    for (const Routine &each : rules().routines) {
        if (each.test == test.id)
            users.append(isOn(each.option));
    }
    if (std::ranges::count(spells(), test.id, &Spell::test) > 0)
        users.append(true);
    if (std::ranges::count(rules().spells, test.id, &Spell::test) > 0)
        users.append(m_participants && m_participants->lacksEnemy);
    if (rules().breakRule.test == test.id)
        users.append(isOn(rules().breakRule.option));
    return users.isEmpty() || users.contains(true);
}

bool RuleScope::needs(const Ruling &ruling) const
{
    QList<bool> users;
    const auto ask = [&](const auto &items, const auto &isUsed) {
        for (const auto &item : items) {
            if (item.ruling == ruling.id)
                users.append(isUsed(item));
        }
    };
    ask(rules().types, [&](const UnitType &type) { return mayOccur(TagId(type.id.text())); });
    ask(rules().tags, [&](const Tag &tag) { return mayOccur(tag.id); });
    ask(rules().modifiers, [&](const Modifier &modifier) { return narrowed(modifier).has_value(); });
    ask(rules().spells, [&](const Spell &spell) { return findById(spells(), spell.id) != nullptr; });
    ask(rules().routines, [&](const Routine &each) { return isOn(each.option); });
    ask(std::array{rules().breakRule}, [&](const BreakRule &rule) { return isOn(rule.option); });
    return users.isEmpty() || users.contains(true);
}

} // namespace vaward
