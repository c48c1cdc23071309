#include "model/odds/Lineup.h"

#include "model/army/ArmyTroops.h"
#include "model/updates/ArmyUpdate.h"

namespace vaward {
namespace {

QString briefTypeName(const UnitType &type)
{
    return (type.shortName.isEmpty() ? type.name : type.shortName).shown();
}

} // namespace

Lineup lineupOf(const RuleSet &rules)
{
    Lineup lineup;
    for (const UnitType &type : rules.types)
        lineup.append({type.id.text(), type.name.shown(), briefTypeName(type), {type}});
    return lineup;
}

Lineup lineupOf(const RuleSet &rules, const RuleSet &first, const TypePairs &pairs)
{
    Lineup unpaired = lineupOf(rules);
    Lineup lineup;
    for (const UnitType &type : first.types) {
        const auto partner = std::ranges::find(unpaired, pairs.value(type.id).text(), &LineupEntry::key);
        if (partner != unpaired.end())
            lineup.emplace_back(unpaired.takeAt(partner - unpaired.begin())).key = type.id.text();
    }
    // No id has a space, so these match nothing.
    for (LineupEntry &listed : unpaired)
        listed.key.prepend(' ');
    return lineup + unpaired;
}

Lineup lineupOf(Army army, const SharedRules &rules, const TypePairs &pairs)
{
    for (Entry &entry : army.entries)
        entry.type = pairs.value(entry.type, entry.type);
    if (!(army.rules == rules))
        updateArmy(army, rules);
    Lineup lineup;
    for (const Entry &entry : std::as_const(army.entries)) {
        for (const UnitNumber number : entry.numbers) {
            const Troops troops = troopsOf(army, entry, number);
            if (std::ranges::find(lineup, troops, &LineupEntry::troops) != lineup.end())
                continue;
            const QString key = QString::number(number.value());
            const QString label = " (" + key + ')';
            lineup.append(
                {key, nameOf(army, entry).shown() + label, briefTypeName(troops.type) + label, troops});
        }
    }
    return lineup;
}

QList<Troops> troopsIn(const Lineup &lineup)
{
    QList<Troops> troops;
    for (const LineupEntry &listed : lineup)
        troops.append(listed.troops);
    return troops;
}

} // namespace vaward
