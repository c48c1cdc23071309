#pragma once

#include "rules/combat/Rulebook.h"

// The rolls of a game that are neither combats nor banded tests.

namespace vaward {

/// A die each, the attacker's first.
struct RollOff
{
    Both<int> scores;

    bool isWonBy(Role role) const { return scores[role] > scores[opposite(role)]; }
};

RollOff rollOff(Dice &dice, Both<int> modifiers = {});
/// Ties roll again.
RollOff rollOffToAWinner(Dice &dice);

/// Zero is a failure.
int spellStrength(const Spell &spell, int casterLeft, Dice &dice);

/// The faces that beat `unitsLost` with `bonus` added. One of them among an army's dice keeps it in the
/// field.
Faces facesThatBeat(int unitsLost, int bonus);

/// Whether a die decides how far these troops go back.
bool retreatIsRolled(const Rulebook &rulebook, const Troops &troops, const Routine &retreat);
double retreatDistance(const Rulebook &rulebook, const Troops &troops, const Routine &retreat, Dice &dice);

/// The roll for these troops' move, with what their characters add; nothing where `routine` has none for
/// them.
std::optional<Amount> variableMove(const Rulebook &rulebook, const Troops &troops, const Routine &routine);

} // namespace vaward
