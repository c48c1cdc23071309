#include "rules/combat/Needs.h"

#include "rules/base/Tr.h"
#include "rules/combat/Explanation.h"

namespace vaward {

bool changesRolls(const RuleSet &rules, const TagId &id)
{
    const Tag *tag = rules.tag(id);
    return tag && !tag->oneUse
           && (!tag->grants.isEmpty() || std::ranges::any_of(rules.modifiers, [&](const Modifier &modifier) {
                  const bool inCombat = modifier.when != Occasion::Test && modifier.when != Occasion::Retreat;
                  return inCombat && modifier.slot != Slot::Move && modifier.slot != Slot::Strength
                         && (modifier.self.tags() + modifier.enemy.tags()).contains(id);
              }));
}

QString rollNeeded(const Rulebook &rulebook, CombatKind kind, const Troops &own, const Troops &enemy)
{
    Combat combat{kind, {own, enemy}};
    Role role = Role::Attacker;
    Matchup matchup = matchupOf(rulebook, combat);
    // A unit that never attacks still fights back.
    if (matchup.forbidden && kind == CombatKind::Melee) {
        combat.troops = {enemy, own};
        role = Role::Defender;
        matchup = matchupOf(rulebook, combat);
    } else if (matchup.forbidden) {
        return {};
    }
    const RollTerms &rollTerms = matchup.rollTerms[role];
    const bool fixedDice = matchup.mechanic.dice == Mechanic::DiceFrom::Chart
                           || matchup.mechanic.dice == Mechanic::DiceFrom::One;
    if (!rollTerms.strikes
        || (matchup.mechanic.dice == Mechanic::DiceFrom::Chart
            && rollTerms.dice.appliedTo(rollTerms.chartDice) <= 0))
        return {};
    const bool isPlain = !fixedDice && matchup.mechanic.hitOn != Mechanic::HitOn::Score
                         && rollTerms.dice == Fold() && rollTerms.hits == Fold();
    QString roll = facesText(rollTerms.faces).shown();
    if (const std::optional<StrikeAccount> account =
            isPlain ? std::nullopt : accountOf(rulebook, combat, {}, role))
        roll = account->roll.shown();
    const RollTerms &target = matchup.rollTerms[opposite(role)];
    for (int save = 0; save < target.saveCount; ++save)
        roll += '\n' + Tr::tr("save %1").arg(facesText(target.saves[size_t(save)]).shown());
    return roll;
}

} // namespace vaward
