#include "rules/combat/Folding.h"

namespace vaward {

void addTo(Fold &fold, Operation operation, double value)
{
    switch (operation) {
    case Operation::Set:
        fold.set = int(value);
        break;
    case Operation::Add:
        fold.add += int(value);
        break;
    case Operation::Multiply:
        fold.multiply = std::clamp(fold.multiply * value, 0.0, 1e6);
        break;
    case Operation::Exactly:
        fold.exactly = int(value);
        break;
    }
}

bool bearsOn(const Matchup &matchup, Role role, Slot slot)
{
    const bool strikes = matchup.rollTerms[role].strikes;
    const bool isStruck = matchup.rollTerms[opposite(role)].strikes;
    const bool melee = matchup.kind == CombatKind::Melee;
    const Mechanic::HitOn hitOn = matchup.mechanic.hitOn;
    switch (slot) {
    case Slot::Dice:
    case Slot::Score:
    case Slot::ExtraDie:
    case Slot::Hits:
    case Slot::KeepBetter:
    case Slot::KeepWorse:
    case Slot::RoundDown:
        return strikes;
    case Slot::Target:
    case Slot::HitFaces:
        return strikes && hitOn != Mechanic::HitOn::Score;
    case Slot::Defence:
    case Slot::Save:
        return isStruck;
    case Slot::UseFlank:
        return hitOn == Mechanic::HitOn::Power ? strikes
                                               : hitOn == Mechanic::HitOn::Defence && melee && isStruck;
    case Slot::Ammunition:
        return strikes && !melee;
    case Slot::Rout:
    case Slot::FallBack:
        return melee;
    case Slot::Forbid:
        return role == Role::Attacker;
    default:
        return false;
    }
}

Folding::Folding(const RuleSet &rules, CombatKind kind) : m_matchup{kind, rules.mechanic(kind), rules.course}
{
    m_matchup.rollTerms.attacker.strikes = true;
    m_matchup.rollTerms.defender.strikes = kind == CombatKind::Melee && rules.course.bothStrike;
}

bool Folding::take(const Applied &applied)
{
    const Modifier &row = *applied.modifier;
    const Role role = applied.role;
    if (!bearsOn(m_matchup, role, row.slot))
        return false;
    RollTerms &rollTerms = m_matchup.rollTerms[role];
    switch (row.slot) {
    case Slot::Dice:
        addTo(rollTerms.dice, row.op, applied.value);
        break;
    case Slot::Hits:
        addTo(rollTerms.hits, row.op, applied.value);
        break;
    case Slot::Score:
        addTo(m_score[role], row.op, applied.value);
        break;
    case Slot::Target:
        changeNeed(role, applied, 1);
        break;
    case Slot::Defence:
        changeNeed(opposite(role), applied, m_matchup.mechanic.hitOn == Mechanic::HitOn::Power ? -1 : 1);
        break;
    case Slot::HitFaces:
        m_need[role].faces = &row;
        break;
    case Slot::UseFlank:
        m_usesFlank[role] = true;
        break;
    case Slot::ExtraDie:
        rollTerms.extraDieSides = std::clamp(int(applied.value), 0, 6);
        break;
    case Slot::Save:
        takeSave(applied);
        break;
    case Slot::Ammunition:
        rollTerms.ammunitionOutOn =
            int(applied.value) + (row.op == Operation::Add ? rollTerms.ammunitionOutOn : 0);
        break;
    case Slot::Rout:
        rollTerms.routsIfBeaten = true;
        break;
    case Slot::FallBack:
        rollTerms.fallsBack = true;
        break;
    case Slot::KeepBetter:
        rollTerms.keepsBetter = true;
        break;
    case Slot::KeepWorse:
        rollTerms.keepsWorse = true;
        break;
    case Slot::RoundDown:
        rollTerms.dice.roundsDown = rollTerms.hits.roundsDown = true;
        break;
    default:
        m_matchup.forbidden = true;
    }
    return true;
}

void Folding::changeNeed(Role striker, const Applied &applied, int sign)
{
    Need &need = m_need[striker];
    // Rows lie in one array, so the greater address is the later row.
    const auto later = [&](const Modifier *other) {
        return std::max(other, applied.modifier, std::less<>());
    };
    if (applied.modifier->op == Operation::Add)
        need.add += sign * int(applied.value);
    else if (applied.modifier->op == Operation::Set)
        need.set = later(need.set);
    else if (applied.modifier->op == Operation::Exactly)
        need.exactly = later(need.exactly);
}

void Folding::takeSave(const Applied &applied)
{
    int &count = m_matchup.rollTerms[applied.role].saveCount;
    if (applied.modifier->op == Operation::Add)
        m_saveChange[applied.role] += int(applied.value);
    else if (count < limits::savesInTurn)
        m_saves[applied.role][size_t(count++)] = int(applied.value);
}

Faces Folding::facesOf(Role role, const Both<Fighter> &fighters) const
{
    const Need &need = m_need[role];
    const Mechanic &mechanic = m_matchup.mechanic;
    if (need.faces)
        return need.faces->faces;
    if (need.exactly)
        return facesFor(mechanic, int(need.exactly->value));
    const int start = need.set ? int(need.set->value) : printedTarget(m_matchup, fighters, role, m_usesFlank);
    const Fold &score = m_score[role];
    const int changed = start + need.add - score.exactly.value_or(score.set.value_or(0) + score.add);
    return facesFor(mechanic,
                    std::clamp(changed, std::min(start, mechanic.lowest), std::max(start, mechanic.highest)));
}

Matchup Folding::finish(const Both<Fighter> &fighters)
{
    const bool melee = m_matchup.kind == CombatKind::Melee;
    for (const Role role : bothRoles) {
        RollTerms &rollTerms = m_matchup.rollTerms[role];
        const Figures &figures = fighters[role].figures;
        rollTerms.attachedHitFirst = fighters[role].attachedHitFirst;
        for (size_t save = 0; save < size_t(rollTerms.saveCount); ++save)
            rollTerms.saves[save] = Faces::atLeast(m_saves[role][save] + m_saveChange[role]);
        if (!rollTerms.strikes)
            continue;
        rollTerms.chartDice = m_matchup.mechanic.dice == Mechanic::DiceFrom::One
                                  ? 1
                                  : figures[melee ? Figure::MeleeDice : Figure::ShootDice];
        if (m_matchup.mechanic.hitOn == Mechanic::HitOn::Score) {
            const Fold &score = m_score[role];
            const int printed = figures[melee ? Figure::MeleeScore : Figure::ShootScore];
            rollTerms.score =
                score.exactly.value_or(score.set.value_or(printed) + score.add - m_need[role].add);
        } else {
            rollTerms.faces = facesOf(role, fighters);
        }
    }
    if (!melee && fighters.attacker.figures[Figure::Range] == 0)
        m_matchup.forbidden = true;
    return m_matchup;
}

int printedTarget(const Matchup &matchup, const Both<Fighter> &fighters, Role role,
                  const Both<bool> &usesFlank)
{
    const auto meleeFigure = [&](Role whose) {
        return fighters[whose].figures[usesFlank[whose] ? Figure::Flank : Figure::Front];
    };
    if (matchup.mechanic.hitOn == Mechanic::HitOn::Power)
        return meleeFigure(role);
    if (matchup.mechanic.hitOn != Mechanic::HitOn::Defence)
        return matchup.mechanic.target;
    return matchup.kind == CombatKind::Melee ? meleeFigure(opposite(role))
                                             : fighters[opposite(role)].figures[Figure::MissileDefence];
}

Faces facesFor(const Mechanic &mechanic, int target)
{
    return mechanic.hitOn == Mechanic::HitOn::Power ? Faces::atMost(target) : Faces::atLeast(target);
}

} // namespace vaward
