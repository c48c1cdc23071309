#include "rules/combat/Matchup.h"

#include "rules/dice/Amount.h"

#include <cmath>

namespace vaward {
namespace {

int scoreOfDie(const RollTerms &rollTerms, Role role, Dice &dice)
{
    const int first = dice.face(Roll::Purpose::Score, role);
    if (rollTerms.keepsBetter == rollTerms.keepsWorse)
        return first + rollTerms.score;
    const int second = dice.face(Roll::Purpose::Score, role);
    return (rollTerms.keepsBetter ? std::max(first, second) : std::min(first, second)) + rollTerms.score;
}

int hitsOfPool(const RollTerms &rollTerms, int count, Role role, Dice &dice)
{
    const int hits = dice.successes(Roll::Purpose::Hit, role, count, rollTerms.faces);
    if (rollTerms.keepsBetter == rollTerms.keepsWorse)
        return hits;
    return rollTerms.keepsBetter
               ? hits + dice.successes(Roll::Purpose::Hit, role, count - hits, rollTerms.faces)
               : dice.successes(Roll::Purpose::Hit, role, hits, rollTerms.faces);
}

int hitsGiven(const Matchup &matchup, const Both<Health> &health, Role role, Dice &dice)
{
    const RollTerms &rollTerms = matchup.rollTerms[role];
    const int count = diceFor(matchup, health, role);
    if (count == 0)
        return 0;
    int hits = 0;
    if (matchup.mechanic.hitOn == Mechanic::HitOn::Score) {
        for (int die = 0; die < count; ++die)
            hits += scoreOfDie(rollTerms, role, dice);
    } else {
        hits = hitsOfPool(rollTerms, count, role, dice);
    }
    if (rollTerms.extraDieSides > 0)
        hits += asSmallerDie(dice.face(Roll::Purpose::ExtraHits, role), rollTerms.extraDieSides);
    return std::min(rollTerms.hits.appliedTo(hits), limits::diceInPool);
}

void takeHits(Health &health, int hits, bool attachedFirst)
{
    int &first = attachedFirst ? health.attached : health.left;
    int &second = attachedFirst ? health.left : health.attached;
    const int onFirst = std::min(hits, first);
    first -= onFirst;
    second = std::max(0, second - (hits - onFirst));
    health.fate = health.left == 0 ? Fate::Destroyed : Fate::Holds;
}

void settleMelee(const Matchup &matchup, CombatResult &result)
{
    const auto lost = [&](Role role) { return result.hitsTaken[role] > result.hitsTaken[opposite(role)]; };
    const auto fell = [&](Role role) { return result.health[role].fate == Fate::Destroyed; };
    for (const Role role : bothRoles) {
        if (lost(role) && !fell(role) && matchup.rollTerms[role].routsIfBeaten) {
            result.routed[role] = true;
            result.health[role].left = 0;
            result.health[role].fate = Fate::Destroyed;
        }
    }
    const bool bothFell = fell(Role::Attacker) && fell(Role::Defender);
    for (const Role role : bothRoles) {
        if (bothFell && matchup.course.winnerSurvives && !lost(role)) {
            result.spared[role] = true;
            result.health[role].left = 1;
            result.health[role].fate = Fate::Holds;
        } else if (matchup.course.loserRetreats && lost(role) && !fell(role)
                   && (matchup.course.retreatsFromFallenWinner || !fell(opposite(role)))) {
            result.health[role].fate = Fate::Retreats;
        }
    }
    for (const Role role : bothRoles) {
        if (matchup.rollTerms[role].fallsBack && !fell(role) && !fell(opposite(role)))
            result.health[role].fate = Fate::Retreats;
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

int diceFor(const Matchup &matchup, const Both<Health> &health, Role role)
{
    const RollTerms &rollTerms = matchup.rollTerms[role];
    if (!rollTerms.strikes)
        return 0;
    int base = rollTerms.chartDice;
    if (matchup.mechanic.dice == Mechanic::DiceFrom::Strength)
        base = health[role].left;
    else if (matchup.mechanic.dice == Mechanic::DiceFrom::WeakerStrength)
        base = std::min(health.attacker.left, health.defender.left);
    return std::min(rollTerms.dice.appliedTo(base), limits::diceInPool);
}

int afterSaves(int hits, const RollTerms &rollTerms, Role role, Dice &dice)
{
    for (int save = 0; save < rollTerms.saveCount; ++save)
        hits -= dice.successes(Roll::Purpose::Save, role, hits, rollTerms.saves[size_t(save)]);
    return hits;
}

CombatResult fight(const Matchup &matchup, const Both<Health> &before, Dice &dice)
{
    CombatResult result{before};
    for (const Role role : bothRoles)
        result.hitsTaken[opposite(role)] = hitsGiven(matchup, before, role, dice);
    for (const Role role : bothRoles) {
        result.hitsTaken[role] = afterSaves(result.hitsTaken[role], matchup.rollTerms[role], role, dice);
        takeHits(result.health[role], result.hitsTaken[role], matchup.rollTerms[role].attachedHitFirst);
    }
    const int outOn = matchup.rollTerms.attacker.ammunitionOutOn;
    if (matchup.kind == CombatKind::Melee)
        settleMelee(matchup, result);
    else if (outOn > 0 && !before.attacker.outOfAmmunition)
        result.health.attacker.outOfAmmunition = dice.face(Roll::Purpose::Ammunition) <= outOn;
    return result;
}

} // namespace vaward
