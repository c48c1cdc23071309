#pragma once

#include "rules/base/Message.h"
#include "rules/dice/Dice.h"
#include "rules/set/UnitType.h"

#include <optional>

namespace vaward {

/// What a modifier changes, always of the unit that it calls "self".
enum class Slot {
    // The figures, in the order of Figure. They go with Occasion::Always.
    Move,
    Range,
    Strength,
    ShootDice,
    MeleeDice,
    Front,
    Flank,
    MissileDefence,
    ShootScore,
    MeleeScore,
    // In combat.
    Dice,
    /// The number that its dice must reach, or stay under.
    Target,
    /// The exact faces that hit, whatever the target number.
    HitFaces,
    /// The enemy's target number against it. More is always better for the unit.
    Defence,
    /// It uses its flank figure.
    UseFlank,
    /// Added to each of its dice; also in a test.
    Score,
    /// It rolls its misses again, or takes the higher of two dice that are read as hits.
    KeepBetter,
    /// It rolls its hits again, or takes the lower. The two cancel.
    KeepWorse,
    /// It rolls one more die, of this many sides, as extra hits.
    ExtraDie,
    Hits,
    /// Its multiplied dice and hits are rounded down.
    RoundDown,
    /// Set: a die for each hit that it takes, which cancels it on this or more. Add: changes every such
    /// number.
    Save,
    /// After shooting it rolls a die, and runs out on this or less.
    Ammunition,
    /// It is destroyed if it loses the melee.
    Rout,
    /// It retreats after a melee that the enemy survives.
    FallBack,
    /// It may not make this attack; the label says why.
    Forbid,
    /// With Occasion::Retreat.
    Distance
};

constexpr std::optional<Figure> figureOf(Slot slot)
{
    return int(slot) < figureCount ? std::optional(Figure(slot)) : std::nullopt;
}

/// Whether a modifier's operation and value mean anything for it.
constexpr bool takesNumber(Slot slot)
{
    using enum Slot;
    return slot != HitFaces && slot != UseFlank && slot != KeepBetter && slot != KeepWorse
           && slot != RoundDown && slot != Rout && slot != FallBack && slot != Forbid;
}

/// In the order in which they are applied. Of two that set, the later row wins.
enum class Operation { Set, Add, Multiply, Exactly };

enum class Occasion { Always, Combat, Melee, Shooting, Test, Retreat };

/// What is asked of a unit's tags.
struct Condition
{
    QList<TagId> all;
    /// At least one of these, unless it is empty.
    QList<TagId> any;
    QList<TagId> none;

    bool isEmpty() const { return all.isEmpty() && any.isEmpty() && none.isEmpty(); }
    QList<TagId> tags() const { return all + any + none; }
    /// Takes out a tag that no unit has any more, and returns whether the condition can still be met.
    bool survivesWithout(const TagId &tag)
    {
        none.removeAll(tag);
        const bool lostLastChoice = any.removeAll(tag) > 0 && any.isEmpty();
        return !lostLastChoice && !all.contains(tag);
    }
    bool operator==(const Condition &) const = default;
};

/// One flat row: on this occasion, when I am so and the enemy so, change this slot.
struct Modifier
{
    /// The reason, as an explanation gives it: "uphill".
    RuleText label;
    Occasion when = Occasion::Melee;
    /// With Occasion::Test.
    TestId test;
    Condition self;
    Condition enemy;
    OptionId option;
    OptionId unlessOption;
    Slot slot = Slot::Dice;
    Operation op = Operation::Add;
    /// Whole, except to multiply; a product is rounded up once, at the end.
    double value = 1;
    /// With Slot::HitFaces.
    Faces faces;
    /// The value counts once for each point of this tag of the unit's.
    TagId per;
    /// Of the rows of a group, only the first that applies counts.
    QString group;
    RulingId ruling;

    bool isInForce(const Options &options) const
    {
        return (!option || options.contains(option)) && !(unlessOption && options.contains(unlessOption));
    }
    bool operator==(const Modifier &) const = default;
};

} // namespace vaward
