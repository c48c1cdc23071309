#include "rules/odds/Comparison.h"

#include "rules/base/Tr.h"

namespace vaward {

TypePairs usualPairs(const RuleSet &first, const RuleSet &second)
{
    TypePairs pairs;
    for (const UnitType &type : first.types) {
        const auto namesake = std::ranges::find(second.types, type.name, &UnitType::name);
        if (second.type(type.id))
            pairs.insert(type.id, type.id);
        else if (namesake != second.types.end() && !first.type(namesake->id) && !pairs.key(namesake->id))
            pairs.insert(type.id, namesake->id);
    }
    return pairs;
}

Result<Combat> combatUnder(const RuleSet &rules, const RuleSet &from, const TypePairs &pairs, Combat combat)
{
    for (const Role role : bothRoles) {
        Troops &troops = combat.troops[role];
        if (from.types.contains(troops.type)) {
            const UnitType *type = rules.type(pairs.value(troops.type.id));
            if (!type)
                return failure(
                    Tr::tr("“%1” has no type “%2”.").arg(rules.name.shown(), troops.type.name.shown()));
            troops.type = *type;
        }
        troops.tags.removeIf([&](const TagCounts::iterator &tag) { return !rules.tag(tag.key()); });
    }
    return combat;
}

Result<FightTable> fightTable(const Rulebook &rulebook, CombatKind kind, const QList<Troops> &attackers,
                              const QList<Troops> &defenders, OddsBudget budget)
{
    const Result<OddsTable> table = oddsTable(rulebook, kind, attackers, defenders, budget);
    if (!table)
        return failure(table.error());
    FightTable fights(attackers.size(), FightTable::value_type(defenders.size()));
    for (qsizetype row = 0; row < attackers.size(); ++row) {
        for (qsizetype column = 0; column < defenders.size(); ++column) {
            const std::optional<Odds> &odds = (*table)[size_t(row)][size_t(column)];
            if (!odds)
                continue;
            const Result<Both<double>> hits =
                expectedHits(rulebook, {kind, {attackers[row], defenders[column]}}, budget);
            if (!hits)
                return failure(hits.error());
            fights[row][column] =
                FightSummary{{odds->chanceToWin(Role::Attacker), odds->chanceToWin(Role::Defender)},
                             odds->meanRounds,
                             hits->defender};
        }
    }
    return fights;
}

} // namespace vaward
