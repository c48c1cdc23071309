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

Lineup lineupOf(Army army, const SharedRules &rules)
{
    if (!(army.rules == rules))
        updateArmy(army, rules);
    Lineup lineup;
    for (const Entry &entry : std::as_const(army.entries)) {
        for (const UnitNumber number : entry.numbers) {
            const Troops troops = troopsOf(army, entry, number);
            if (std::ranges::find(lineup, troops, &Contender::troops) != lineup.end())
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
    for (const Contender &contender : lineup)
        troops.append(contender.troops);
    return troops;
}

} // namespace vaward
