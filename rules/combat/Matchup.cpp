#include "rules/combat/Matchup.h"

#include "rules/dice/Amount.h"

#include <cmath>

namespace vaward {
namespace {

int scoreOfDie(const Stance &stance, Role role, Dice &dice)
{
    const int first = dice.face(Roll::Purpose::Score, role);
    if (stance.keepsBetter == stance.keepsWorse)
        return first + stance.score;
    const int second = dice.face(Roll::Purpose::Score, role);
    return (stance.keepsBetter ? std::max(first, second) : std::min(first, second)) + stance.score;
}

int hitsOfPool(const Stance &stance, int count, Role role, Dice &dice)
{
    const int hits = dice.successes(Roll::Purpose::Hit, role, count, stance.faces);
    if (stance.keepsBetter == stance.keepsWorse)
        return hits;
    return stance.keepsBetter ? hits + dice.successes(Roll::Purpose::Hit, role, count - hits, stance.faces)
                              : dice.successes(Roll::Purpose::Hit, role, hits, stance.faces);
}

int hitsGiven(const Matchup &matchup, const Both<Standing> &standing, Role role, Dice &dice)
{
    const Stance &stance = matchup.stance[role];
    const int count = diceFor(matchup, standing, role);
    if (count == 0)
        return 0;
    int hits = 0;
    if (matchup.mechanic.hitOn == Mechanic::HitOn::Score) {
        for (int die = 0; die < count; ++die)
            hits += scoreOfDie(stance, role, dice);
    } else {
        hits = hitsOfPool(stance, count, role, dice);
    }
    if (stance.extraDieSides > 0)
        hits += asSmallerDie(dice.face(Roll::Purpose::ExtraHits, role), stance.extraDieSides);
    return std::min(stance.hits.appliedTo(hits), limits::diceInPool);
}

void takeHits(Standing &standing, int hits, bool attachedFirst)
{
    int &first = attachedFirst ? standing.attached : standing.left;
    int &second = attachedFirst ? standing.left : standing.attached;
    const int onFirst = std::min(hits, first);
    first -= onFirst;
    second = std::max(0, second - (hits - onFirst));
    standing.fate = standing.left == 0 ? Fate::Destroyed : Fate::Holds;
}

void settleMelee(const Matchup &matchup, CombatResult &result)
{
    const auto lost = [&](Role role) { return result.hitsTaken[role] > result.hitsTaken[opposite(role)]; };
    const auto fell = [&](Role role) { return result.standing[role].fate == Fate::Destroyed; };
    for (const Role role : bothRoles) {
        if (lost(role) && !fell(role) && matchup.stance[role].routsIfBeaten) {
            result.routed[role] = true;
            result.standing[role].left = 0;
            result.standing[role].fate = Fate::Destroyed;
        }
    }
    const bool bothFell = fell(Role::Attacker) && fell(Role::Defender);
    for (const Role role : bothRoles) {
        if (bothFell && matchup.course.winnerSurvives && !lost(role)) {
            result.spared[role] = true;
            result.standing[role].left = 1;
            result.standing[role].fate = Fate::Holds;
        } else if (matchup.course.loserRetreats && lost(role) && !fell(role)
                   && (matchup.course.retreatsFromFallenWinner || !fell(opposite(role)))) {
            result.standing[role].fate = Fate::Retreats;
        }
    }
    for (const Role role : bothRoles) {
        if (matchup.stance[role].fallsBack && !fell(role) && !fell(opposite(role)))
            result.standing[role].fate = Fate::Retreats;
    }
}

} // namespace

int Fold::appliedTo(int base) const
{
    if (exactly)
        return std::max(0, *exactly);
    const int sum = std::max(0, set.value_or(base) + add);
    if (multiply == 1)
        return sum;
    // The allowance lets a third be typed as 0.3333 or 0.3334.
    const double product = sum * multiply;
    return int(std::clamp(roundsDown ? std::floor(product + 0.005) : std::ceil(product - 0.005), 0.0, 1e6));
}

int diceFor(const Matchup &matchup, const Both<Standing> &standing, Role role)
{
    const Stance &stance = matchup.stance[role];
    if (!stance.strikes)
        return 0;
    int base = stance.chartDice;
    if (matchup.mechanic.dice == Mechanic::DiceFrom::Strength)
        base = standing[role].left;
    else if (matchup.mechanic.dice == Mechanic::DiceFrom::WeakerStrength)
        base = std::min(standing.attacker.left, standing.defender.left);
    return std::min(stance.dice.appliedTo(base), limits::diceInPool);
}

int afterSaves(int hits, const Stance &stance, Role role, Dice &dice)
{
    for (int save = 0; save < stance.saveCount; ++save)
        hits -= dice.successes(Roll::Purpose::Save, role, hits, stance.saves[size_t(save)]);
    return hits;
}

CombatResult fight(const Matchup &matchup, const Both<Standing> &before, Dice &dice)
{
    CombatResult result{before};
    for (const Role role : bothRoles)
        result.hitsTaken[opposite(role)] = hitsGiven(matchup, before, role, dice);
    for (const Role role : bothRoles) {
        result.hitsTaken[role] = afterSaves(result.hitsTaken[role], matchup.stance[role], role, dice);
        takeHits(result.standing[role], result.hitsTaken[role], matchup.stance[role].attachedHitFirst);
    }
    const int outOn = matchup.stance.attacker.ammunitionOutOn;
    if (matchup.kind == CombatKind::Melee)
        settleMelee(matchup, result);
    else if (outOn > 0 && !before.attacker.outOfAmmunition)
        result.standing.attacker.outOfAmmunition = dice.face(Roll::Purpose::Ammunition) <= outOn;
    return result;
}

} // namespace vaward
