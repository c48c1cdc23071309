#include "model/updates/ArmyUpdate.h"

#include "model/army/ArmyText.h"
#include "model/army/ArmyTroops.h"
#include "model/army/Findings.h"
#include "rules/base/Tr.h"
#include "rules/combat/Rulebook.h"
#include "rules/edit/ChartText.h"
#include "rules/morale/BreakPoint.h"
#include "rules/set/Chart.h"

namespace vaward {
namespace {

/// A type from other rules may have no figure for something that these read. Their first type lends one.
void lendMissingFigures(UnitType &type, const RuleSet &before, const RuleSet &rules)
{
    const QList<Figure> known = figuresInUse(before);
    for (const Figure figure : figuresInUse(rules)) {
        if (!known.contains(figure) && type.figures[figure] == 0)
            type.figures[figure] = rules.types.value(0).figures[figure];
    }
}

/// Keeps, as the army's own, whatever it uses that its new rules lack.
class Rescue
{
public:
    Rescue(Army &army, const RuleSet &before) : m_army(army), m_before(before) {}

    QStringList run()
    {
        for (Entry &entry : m_army.entries) {
            keepType(entry.type);
            entry.traits.removeIf([this](const TagId &trait) { return dropsTag(trait); });
            if (dropsTag(entry.quality))
                entry.quality = {};
        }
        for (Character &character : m_army.characters)
            keepBelongings(character);
        for (UnitType &type : m_army.ownTypes) {
            lendMissingFigures(type, m_before, *m_army.rules);
            type.tags.removeIf([this](const TagId &tag) { return !m_army.rules->tag(tag); });
            if (!m_army.rules->type(type.like))
                type.like = {};
        }
        m_notes.removeDuplicates();
        return m_notes;
    }

private:
    void keepBelongings(Character &character)
    {
        keepType(character.type);
        keepType(character.monster);
        if (dropsTag(character.rank))
            character.rank = {};
        for (const TagId &ability : std::as_const(character.abilities))
            keepAbility(ability);
        for (const SpellId &spell : std::as_const(character.spells))
            keepSpell(spell);
    }

    void keepType(const TypeId &id)
    {
        const UnitType *type = m_before.type(id);
        if (!type || m_army.type(id))
            return;
        m_army.ownTypes.append(*type);
        m_notes.append(
            Tr::tr("The type “%1” is gone from the rules. Its units stay, with a type of the army’s own.")
                .arg(type->name.shown()));
    }

    void keepAbility(const TagId &id)
    {
        const Tag *ability = m_before.tag(id);
        if (!ability || m_army.rules->tag(id) || findById(m_army.ownAbilities, id))
            return;
        m_army.ownAbilities.append({id, ability->name.shown(), m_before.prose(ability->text)});
        m_notes.append(
            Tr::tr("The ability “%1” is gone from the rules. It stays as a reminder, and changes no dice.")
                .arg(ability->name.shown()));
    }

    void keepSpell(const SpellId &id)
    {
        if (!m_before.spell(id) || m_army.spell(id))
            return;
        Spell spell = *m_before.spell(id);
        const RuleSet &rules = *m_army.rules;
        if ((spell.tag && !rules.tag(spell.tag)) || (spell.test && !rules.test(spell.test)))
            spell = {.id = id,
                     .name = spell.name,
                     .text = spell.text,
                     .powerful = spell.powerful,
                     .dice = spell.dice,
                     .perPoint = spell.perPoint,
                     .target = spell.target,
                     .turns = spell.turns};
        keepType(spell.type);
        m_army.ownSpells.append(spell);
        m_notes.append(Tr::tr("The spell “%1” is gone from the rules. It stays as a spell of the army’s own.")
                           .arg(spell.name.shown()));
    }

    bool dropsTag(const TagId &id)
    {
        const Tag *tag = m_before.tag(id);
        if (!tag || m_army.rules->tag(id))
            return false;
        m_notes.append(Tr::tr("“%1” is gone from the rules, and is taken from those who have it.")
                           .arg(tag->name.shown()));
        return true;
    }

    Army &m_army;
    const RuleSet &m_before;
    QStringList m_notes;
};

QStringList changedFigures(const Army &before, const Army &after, const DistanceStyle &style)
{
    const Rulebook earlier(before.rules);
    const Rulebook later(after.rules);
    const QList<Figure> known = figuresInUse(*before.rules);
    const QList<Figure> figures = figuresInUse(*after.rules);
    QStringList lines;
    const auto compare = [&](const QString &name, const Troops &old, const Troops &fresh) {
        const Figures was = earlier.profile(old).figures;
        const Figures now = later.profile(fresh).figures;
        QStringList changes;
        for (const Figure figure : figures) {
            if (known.contains(figure) && was[figure] != now[figure])
                changes.append(Tr::tr("%1 %2, was %3")
                                   .arg(figureName(*after.rules, figure).shown(),
                                        figureText(*after.rules, figure, now[figure], style),
                                        figureText(*before.rules, figure, was[figure], style)));
        }
        if (!changes.isEmpty())
            lines.append(Tr::tr("%1: %2").arg(name, changes.join("; ")));
    };
    for (qsizetype index = 0; index < after.entries.size(); ++index) {
        const Entry &entry = after.entries[index];
        compare(nameOf(after, entry).shown() + " (" + numbersText(entry.numbers) + ')',
                troopsOf(before, before.entries[index]), troopsOf(after, entry));
    }
    for (qsizetype index = 0; after.rules->characters.figures && index < after.characters.size(); ++index) {
        const Character &character = after.characters[index];
        compare(characterTitle(after, character), troopsOf(before, before.characters[index]),
                troopsOf(after, character));
    }
    return lines;
}

QStringList freshFindings(const Army &before, const Army &after)
{
    QSet<QString> known;
    for (const Finding &finding : findingsOf(before))
        known.insert(finding.message);
    QStringList lines;
    for (const Finding &finding : findingsOf(after)) {
        if (!known.contains(finding.message))
            lines.append(finding.message);
    }
    return lines;
}

} // namespace

QStringList updateArmy(Army &army, const SharedRules &rules, const DistanceStyle &style)
{
    const Army before = army;
    army.rules = rules;
    QStringList lines = Rescue(army, *before.rules).run();
    lines += changedFigures(before, army, style);
    const std::optional<int> point = breakPoint(rules->breakRule, {}, army.unitCount());
    if (point && point != breakPoint(before.rules->breakRule, {}, army.unitCount()))
        lines.append(Tr::tr("Its break point becomes %1.").arg(*point));
    return lines + freshFindings(before, army);
}

} // namespace vaward
