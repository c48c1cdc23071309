#include "forms/paper/reference/Tonight.h"

namespace vaward::paper {

Tonight::Tonight(const Subject &subject)
    : m_subject(subject),
      m_readers(subject.options.audience == Audience::Host ? Audience::Both : subject.options.audience),
      m_takesAll(subject.stands.isEmpty() || subject.hasSecretTroops())
{
    const RuleSet &rules = subject.rules();
    for (const Stand *stand : standsOf(SideId::A) + standsOf(SideId::B)) {
        if (!stand->character || rules.characters.figures)
            addTroops({stand->type(), stand->piece.tags});
        for (const TagId &tag : stand->piece.tags.keys() + stand->troops.tags.keys())
            m_tags.insert(tag);
        if (stand->character)
            addSpells(*stand->army, *stand->character);
    }
    if (!hasArmies())
        m_chart = rules.types;
    std::ranges::stable_sort(m_chart, {}, [&](const UnitType &type) {
        return std::ranges::find(rules.types, type.id, &UnitType::id) - rules.types.begin();
    });
}

void Tonight::addTroops(const Troops &troops)
{
    if (m_seen.contains(troops))
        return;
    m_seen.append(troops);
    if (!m_chart.contains(troops.type))
        m_chart.append(troops.type);
    m_tags << TagId(troops.type.id.text()) << TagId(troops.type.like.text());
    for (const Tag &tag : m_subject.rules().tags) {
        if (!m_tags.contains(tag.id) && m_subject.rulebook.has(troops, tag.id))
            m_tags.insert(tag.id);
    }
}

void Tonight::addSpells(const Army &army, const Character &caster)
{
    for (const SpellId &id : caster.spells) {
        const Spell *spell = army.spell(id);
        if (!spell)
            continue;
        m_spells.insert(id);
        m_tags << spell->tag << spell->quality;
        if (const UnitType *type =
                army.type(spell->effect == Spell::Effect::Summon ? caster.monster : spell->type))
            addTroops({*type});
    }
}

bool Tonight::hasCharacters() const
{
    return m_takesAll || std::ranges::any_of(m_subject.stands, &Stand::character);
}

bool Tonight::mayOccur(const TagId &id) const
{
    const RuleSet &rules = m_subject.rules();
    const Tag *tag = rules.tag(id);
    if (tag && tag->effect == Tag::Effect::OutOfAmmunition) {
        return std::ranges::any_of(rules.modifiers, [&](const Modifier &modifier) {
            return modifier.slot == Slot::Ammunition && modifier.isInForce(m_subject.scenario->options);
        });
    }
    if (m_takesAll || m_tags.contains(id))
        return true;
    if (!tag)
        return !rules.type(TypeId(id.text()));
    switch (tag->kind) {
    case Tag::Kind::Situation:
        return std::ranges::any_of(m_chart, [&](const UnitType &type) { return mayHave(type, *tag); });
    case Tag::Kind::Character:
        return hasCharacters();
    case Tag::Kind::Status:
        return std::ranges::count(rules.spells, id, &Spell::tag) == 0;
    default:
        return false;
    }
}

std::optional<Modifier> Tonight::inPlay(Modifier modifier) const
{
    if (!modifier.isInForce(m_subject.scenario->options))
        return std::nullopt;
    const auto isAbsent = [&](const TagId &tag) { return !mayOccur(tag); };
    for (Condition *condition : {&modifier.self, &modifier.enemy}) {
        const bool hadChoice = !condition->any.isEmpty();
        condition->any.removeIf(isAbsent);
        condition->none.removeIf(isAbsent);
        if (std::ranges::any_of(condition->all, isAbsent) || (hadChoice && condition->any.isEmpty()))
            return std::nullopt;
    }
    modifier.option = modifier.unlessOption = {};
    return modifier;
}

bool Tonight::needs(const Test &test) const
{
    const RuleSet &rules = m_subject.rules();
    QList<bool> users;
    for (const Routine &routine : rules.routines) {
        if (routine.test == test.id)
            users.append(isOn(routine.option));
    }
    // An enemy who is not in the pack may cast any spell.
    for (const Spell &spell : rules.spells) {
        if (spell.test == test.id)
            users.append(mayBeCast(spell) || m_subject.sides().size() < 2);
    }
    for (const Stand &stand : m_subject.stands) {
        if (stand.character && std::ranges::count(stand.army->ownSpells, test.id, &Spell::test) > 0)
            users.append(true);
    }
    if (rules.breakRule.test == test.id)
        users.append(isOn(rules.breakRule.option));
    return users.isEmpty() || users.contains(true);
}

bool Tonight::needs(const Ruling &ruling) const
{
    const RuleSet &rules = m_subject.rules();
    QList<bool> users;
    const auto ask = [&](const auto &items, const auto &isUsed) {
        for (const auto &item : items) {
            if (item.ruling == ruling.id)
                users.append(isUsed(item));
        }
    };
    ask(rules.types, [&](const UnitType &type) { return mayOccur(TagId(type.id.text())); });
    ask(rules.tags, [&](const Tag &tag) { return mayOccur(tag.id); });
    ask(rules.modifiers, [&](const Modifier &modifier) { return inPlay(modifier).has_value(); });
    ask(rules.spells, [&](const Spell &spell) { return mayBeCast(spell); });
    ask(rules.routines, [&](const Routine &routine) { return isOn(routine.option); });
    ask(std::array{rules.breakRule}, [&](const BreakRule &rule) { return isOn(rule.option); });
    return users.isEmpty() || users.contains(true);
}

} // namespace vaward::paper
