#include "forms/paper/wording/Phrases.h"

#include "model/army/ArmyTroops.h"
#include "rules/base/Tr.h"
#include "rules/set/BuiltInRules.h"
#include "rules/wording/Meaning.h"

namespace vaward::paper {
namespace {

QString monsterSentence(const RuleSet &rules, const UnitType &monster, const DistanceStyle &distances)
{
    QStringList figures;
    for (const ChartColumn &column : chartColumns(rules))
        figures.append(column.heading + QChar::Nbsp + chartCell(rules, column, monster.figures, distances));
    return Tr::tr("The monster: %1 (%2).").arg(monster.name.shown(), figures.join(", "));
}

} // namespace

QString asLead(const QString &name)
{
    const QString lead = sentenceCase(name.trimmed());
    return lead.isEmpty() || QString(".!?:").contains(lead.back()) ? lead : lead + '.';
}

QString optionsLine(const RuleSet &rules, const Options &options)
{
    const QStringList names = rules.optionNames(options);
    return names.isEmpty() ? QString() : Tr::tr("Options: %1").arg(names.join(", "));
}

QString basesLine(const RuleSet &rules, const DistanceStyle &distances)
{
    const double bases = distances.baseMillimetres.value_or(rules.scale.baseMillimetres);
    return bases == rules.scale.baseMillimetres ? QString()
                                                : Tr::tr("Distances for bases %1 mm wide").arg(bases);
}

QString creditsOf(const RuleSet &rules)
{
    const QString own = rules.credits.shown();
    const std::optional<SharedRules> original = originalOf(rules);
    return original && !own.contains((*original)->credits.shown()) ? own + ' ' + (*original)->credits.shown()
                                                                   : own;
}

QList<TagId> ranksAndAbilitiesOf(const Army &army, const Character &character)
{
    QList<TagId> tags;
    for (const TagId &tag : QList{rankOf(army, character)} + character.abilities) {
        if (tag && !tags.contains(tag))
            tags.append(tag);
    }
    return tags;
}

DivisionId listedDivision(const Army &army, const Character &character)
{
    const Division *command = army.commandOf(character.id);
    return command ? command->id : character.division;
}

QString tagExplanation(const Army &army, const TagId &tag, const DistanceStyle &distances)
{
    if (const OwnAbility *own = findById(army.ownAbilities, tag))
        return own->text;
    const Tag *known = army.rules->tag(tag);
    return known ? meaningOf(*army.rules, *known, distances) : QString();
}

QString spellExplanation(const Army &army, const Character &caster, const SpellId &spell,
                         const DistanceStyle &distances)
{
    const Spell *known = army.spell(spell);
    if (!known)
        return {};
    const QString text = meaningOf(*army.rules, *known, distances);
    const UnitType *monster = known->effect == Spell::Effect::Summon ? army.type(caster.monster) : nullptr;
    return monster ? text + ' ' + monsterSentence(*army.rules, *monster, distances) : text;
}

} // namespace vaward::paper
