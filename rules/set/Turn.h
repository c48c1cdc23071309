#pragma once

#include "rules/base/Message.h"
#include "rules/dice/Amount.h"
#include "rules/set/Ids.h"

namespace vaward {

/// A part of one side's turn.
struct Phase
{
    PhaseId id;
    RuleText name;
    /// The reminder that the tracker shows.
    RuleText text;
    bool shooting = false;
    bool melee = false;
    /// It is skipped unless this is on.
    OptionId option;

    bool operator==(const Phase &) const = default;
};

/// A d6, with the modifiers of Occasion::Test, read on bands.
struct Test
{
    enum class Outcome {
        Pass,
        Fail,
        Retreat,
        Rout,
        /// Its next move is halved: this turn's, if it has not moved yet.
        HalfMove,
        /// It loses that move.
        Halt
    };

    struct Band
    {
        /// The lowest score of the band. The band with the lowest also takes all below it.
        int from = 1;
        Outcome outcome = Outcome::Pass;
        RuleText text;
        bool operator==(const Band &) const = default;
    };

    TestId id;
    RuleText name;
    QList<Band> bands;
    /// A natural 6 gives the highest band.
    bool sixPasses = false;

    bool operator==(const Test &) const = default;
};

/// A piece of procedure that the tracker runs. Each kind reads only the fields that its comment names.
struct Routine
{
    enum class Kind {
        /// Each turn a card decides who goes first.
        CardDraw,
        /// Each turn the higher die chooses who goes first; ties roll again.
        RollOff,
        /// The holder goes first. Each turn he rolls at + `number`, and loses it only by rolling lower.
        Initiative,
        /// Each side takes `number` off that roll for each unit lost.
        InitiativeLosses,
        /// In `phase` each commander rolls `amount` for the units or groups that he moves.
        Orders,
        /// In `phase` a unit takes `test` to move; the general may roll `number` failures again each turn.
        Control,
        /// When the general is killed every unit takes `test`.
        GeneralLost,
        /// When any character is killed every unit takes `test`.
        CharacterLost,
        /// A character left alone with the enemy rolls off, and is captured if the enemy's die is higher.
        Capture,
        Challenge,
        /// In `phase` the general takes `test` to rally a hit or switch ammunition, until he fails. A natural
        /// `number` for a unit in melee loses him: the next phase is missed, and each replacement is 1 worse.
        Command,
        /// A lost commander costs no phase, and his modifier just falls by 1.
        LighterLoss,
        /// In `phase` a rank with a rally removes hits from a unit that did nothing.
        Rally,
        /// In `phase` a unit rolls the entry of `moves` for its type's move.
        VariableMove,
        /// A loser goes back `amount`, with the modifiers of Occasion::Retreat.
        Retreat,
        /// The winner may follow in its own turn, or in either with `tag`.
        Pursuit,
        /// When an army routs the winner makes one free attack.
        PartingBlow
    };

    struct MoveRoll
    {
        int move = 0;
        Amount roll;
        bool operator==(const MoveRoll &) const = default;
    };

    Kind kind = Kind::CardDraw;
    RuleText name;
    RuleText text;
    /// It is left out unless this is on.
    OptionId option;
    PhaseId phase;
    TestId test;
    TagId tag;
    Amount amount;
    int number = 0;
    QList<MoveRoll> moves;
    RulingId ruling;

    bool operator==(const Routine &) const = default;
};

} // namespace vaward
