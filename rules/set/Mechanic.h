#pragma once

namespace vaward {

enum class CombatKind { Shooting, Melee };

/// How one kind of combat counts its dice and finds its hits.
struct Mechanic
{
    enum class DiceFrom { Strength, WeakerStrength, Chart, One };
    enum class HitOn {
        /// At least `target`.
        Number,
        /// At least the enemy's defence figure.
        Defence,
        /// At most its own front or flank figure.
        Power,
        /// The die's score is the number of hits.
        Score
    };

    DiceFrom dice = DiceFrom::Chart;
    HitOn hitOn = HitOn::Number;
    int target = 4;
    /// Modifiers take the target number no further than these. A printed figure beyond them stays.
    int lowest = 1;
    int highest = 6;

    bool operator==(const Mechanic &) const = default;
};

/// Who strikes in a melee, and what follows. The loser is the unit that took more hits than it gave.
struct MeleeCourse
{
    bool bothStrike = true;
    bool loserRetreats = false;
    bool retreatsFromFallenWinner = false;
    /// Where both would be destroyed, any that did not lose stands on its last point.
    bool winnerSurvives = false;

    bool operator==(const MeleeCourse &) const = default;
};

} // namespace vaward
