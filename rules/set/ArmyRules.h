#pragma once

#include "rules/base/Message.h"
#include "rules/set/Ids.h"

namespace vaward {

/// How an army breaks.
struct BreakRule
{
    enum class Kind {
        Never,
        /// At the break point it is defeated.
        Concedes,
        Withdraws,
        /// At the break point it may no longer attack, and the game goes on.
        StopsAttacking,
        /// From the break point it takes `test` as each of its turns begins.
        RollsEachTurn,
        /// At each loss one of its dice must beat the number of units lost.
        RollsEachLoss
    };

    Kind kind = Kind::Never;
    /// The share of its units whose loss is the break point, rounded up.
    int percent = 50;
    /// The losses must be more than that share.
    bool moreThan = false;
    bool leadersCount = false;
    TestId test;
    /// Without this option the army never breaks.
    OptionId option;
    RuleText text;
    RulingId ruling;

    bool operator==(const BreakRule &) const = default;
};

/// What the rule set's characters are.
struct CharacterRules
{
    enum class Attachment {
        /// He is not on the table with a unit.
        None,
        /// He is part of one unit for good.
        Integral,
        /// He is with a unit, may switch, and shares its fate.
        Attached,
        /// He is integral, or acts alone and joins units, as the army says.
        Either
    };

    /// "Character", "Commander".
    RuleText noun;
    RuleText text;
    Attachment attachment = Attachment::None;
    /// He has a unit type's figures and a strength.
    bool figures = false;
    /// One may be the general.
    bool general = true;
    TagId defaultRank;
    int spellRange = 0;
    RuleText spellText;

    bool areAlwaysWithUnits() const
    {
        return attachment == Attachment::Integral || attachment == Attachment::Attached;
    }
    bool operator==(const CharacterRules &) const = default;
};

enum class Level { Note, Warning, Error };

/// A check that armies undergo. Its name in files is the code of its findings.
struct ArmyCheck
{
    enum class Code {
        /// From `lowest` to `highest` units.
        DivisionSize,
        NoCommander,
        NoGeneral,
        NoDivision,
        /// From `lowest` to `highest`.
        CharacterStrength,
        RepeatedSpell,
        EmptyArmy,
        TwoGenerals,
        TwoCommands,
        IntegralWithoutUnit,
        TraitNotAllowed,
        Unexplained,
        SummonWithoutMonster,
        /// One character for each `unitsEach` whole units.
        TooManyPersonalities,
        /// A rank without one that it needs.
        BannerAlone,
        /// One of `sizes`.
        ArmySize
    };

    Code code = Code::EmptyArmy;
    Level level = Level::Warning;
    int lowest = 0;
    int highest = 0;
    int unitsEach = 1;
    QList<int> sizes;

    bool operator==(const ArmyCheck &) const = default;
};

} // namespace vaward
