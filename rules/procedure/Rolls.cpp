#include "rules/procedure/Rolls.h"

namespace vaward {
namespace {

/// The distance that a modifier puts in place of the roll.
std::optional<double> fixedBy(const QList<Applied> &modifiers, Operation operation)
{
    std::optional<double> distance;
    for (const Applied &applied : modifiers) {
        if (applied.modifier->op == operation)
            distance = applied.value;
    }
    return distance;
}

} // namespace

RollOff rollOff(Dice &dice, Both<int> modifiers)
{
    RollOff result;
    for (const Role role : bothRoles)
        result.scores[role] = dice.face(Roll::Purpose::RollOff, role) + modifiers[role];
    return result;
}

RollOff rollOffToAWinner(Dice &dice)
{
    RollOff result;
    while (result.scores.attacker == result.scores.defender)
        result = rollOff(dice);
    return result;
}

int spellStrength(const Spell &spell, int casterLeft, Dice &dice)
{
    if (spell.dice == 0)
        return std::max(0, spell.amount.roll(dice));
    const int count = std::min(spell.dice * (spell.perPoint ? casterLeft : 1), limits::diceInPool);
    return dice.successes(Roll::Purpose::Spell, Role::Attacker, count, Faces::atLeast(spell.target));
}

Faces facesThatBeat(int unitsLost, int bonus)
{
    return Faces::atLeast(unitsLost - bonus + 1);
}

bool retreatIsRolled(const Rulebook &rulebook, const Troops &troops, const Routine &retreat)
{
    const QList<Applied> modifiers = rulebook.applying(troops, Occasion::Retreat);
    return retreat.amount.dice > 0 && !fixedBy(modifiers, Operation::Set)
           && !fixedBy(modifiers, Operation::Exactly);
}

double retreatDistance(const Rulebook &rulebook, const Troops &troops, const Routine &retreat, Dice &dice)
{
    const QList<Applied> modifiers = rulebook.applying(troops, Occasion::Retreat);
    if (const std::optional<double> exact = fixedBy(modifiers, Operation::Exactly))
        return *exact;
    const std::optional<double> set = fixedBy(modifiers, Operation::Set);
    double distance = set ? *set : retreat.amount.roll(dice);
    double factor = 1;
    for (const Applied &applied : modifiers) {
        if (applied.modifier->op == Operation::Add)
            distance += applied.value;
        else if (applied.modifier->op == Operation::Multiply)
            factor *= applied.value;
    }
    return std::max(0.0, distance * factor);
}

std::optional<Amount> variableMove(const Rulebook &rulebook, const Troops &troops, const Routine &routine)
{
    const int printed = troops.type.figures[Figure::Move];
    const auto entry = std::ranges::min_element(routine.moves, {}, [printed](const Routine::MoveRoll &each) {
        return std::abs(each.move - printed);
    });
    if (entry == routine.moves.end() || printed <= 0)
        return std::nullopt;
    Amount roll = entry->roll;
    roll.plus += rulebook.profile(troops).figures[Figure::Move] - entry->move;
    return roll;
}

} // namespace vaward
