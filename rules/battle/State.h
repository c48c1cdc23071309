#pragma once

#include "rules/battle/Piece.h"

namespace vaward {

using ObjectiveIndex = Index<struct ObjectiveIndexKind>;

constexpr int mostMoraleDice = 3;

/// A side's losses, and how near it is to breaking. The engine derives it from the rest of the state.
struct Morale
{
    /// Those that have arrived, without summoned and raised ones.
    int units = 0;
    int unitsLost = 0;
    int leadersLost = 0;
    /// Units of any kind that are on the table, or still to come.
    int unitsInPlay = 0;
    int unitsExited = 0;
    /// Victory points from objectives.
    int points = 0;
    /// Its break point; nothing where it has none.
    std::optional<int> level;
    /// What is left of `level`, never under zero.
    std::optional<int> toBreak;
    /// The army morale rule has taken effect.
    bool broken = false;

    bool operator==(const Morale &) const = default;
};

/// What a battle keeps for a whole side, apart from its pieces.
struct SideState
{
    /// The last turn whose beginning has run its spells down.
    int turnBegun = 0;
    /// It has failed an army morale roll.
    bool routed = false;
    int commandersLost = 0;
    /// It has lost its commander, and its next command phase has no actions.
    bool missesCommand = false;
    /// No more command actions in this turn.
    bool commandOver = false;
    int secondRolls = 0;
    /// Zero while the scenario's number holds.
    int moraleDice = 0;
    /// The reinforcements that have been rolled for, put off or brought on in this turn.
    Few<ArrivalIndex, 8> delayed;
    Morale morale;

    bool operator==(const SideState &) const = default;
};

/// Something that an earlier order left to be done. It never blocks another.
struct Pending
{
    enum class Kind : std::uint8_t {
        First,
        /// `side` has won the roll-off.
        Choice,
        /// `number` is the units lost when it fell due.
        Morale,
        /// All of `side`, for the loss of `piece`.
        ArmyTest,
        /// `number` units, for the caster `piece`.
        SpellTest,
        Raise,
        Capture,
        /// `piece` must fight `other`, which has seen through the disguise.
        Unmasked,
        Retreat,
        /// With positions on, `number` is 1 once `piece` has caught up with `other`.
        Pursuit,
        PartingBlow,
        /// `piece` heals by itself, and rolls for it.
        Recovery,
        /// For the units of `side` that begin with hits which are rolled.
        StartingHits,
        /// `number` is the place of the scenario's table.
        Table
    };

    Kind kind = Kind::First;
    SideId side = SideId::A;
    PieceId piece;
    PieceId other;
    int number = 0;
    TestIndex test;
    SpellIndex spell;

    bool operator==(const Pending &) const = default;
};

/// How a battle ended.
struct Verdict
{
    enum class Cause : std::uint8_t {
        Broken,
        WipedOut,
        Exit,
        TurnLimit,
        OutOfTime,
        Concession,
        Agreement,
        /// A side has no unit left to play, and some of them left the table.
        LeftField,
        /// These two are a scenario's EarlyEnd.
        Exhaustion,
        EndRoll
    };

    Cause cause = Cause::Agreement;
    /// Nothing for a draw.
    std::optional<SideId> winner;
    Grade grade = Grade::Major;
    int turn = 1;

    /// The battle was stopped undecided, and the victory conditions judge it as it stands.
    bool isByTheClock() const
    {
        return cause == Cause::TurnLimit || cause == Cause::OutOfTime || cause == Cause::Exhaustion
               || cause == Cause::EndRoll;
    }
    bool operator==(const Verdict &) const = default;
};

/// All that changes in a battle. It means something only beside the Setup that it was made for.
struct State
{
    int turn = 1;
    /// Who went first in this turn, or holds the initiative.
    SideId first = SideId::A;
    SideId side = SideId::A;
    /// Its place in the rule set's phases; below zero where none is in force.
    int phase = 0;
    /// The two parts of solo play: nothing may betray more of a unit's hits than its Vigour, and Vaward
    /// rolls.
    bool hitsHidden = false;
    bool rollsDice = false;
    /// Pieces have places on the table, and orders are judged by them.
    bool positions = false;
    BySide<SideState> sides;
    /// Who holds, or has achieved, each objective.
    std::vector<std::optional<SideId>> holders;
    Few<Pending, 24> pending;
    std::optional<Verdict> result;
    /// The players have seen the result, and go on.
    bool playingOn = false;
    /// Both sides' units and characters: in their armies' order, then those that came into being in play.
    std::vector<Piece> pieces;

    Piece &operator[](PieceId id) { return pieces[id.place()]; }
    const Piece &operator[](PieceId id) const { return pieces[id.place()]; }
    SideState &of(SideId which) { return sides[which]; }
    const SideState &of(SideId which) const { return sides[which]; }
    const Morale &morale(SideId which) const { return sides[which].morale; }

    bool isOver() const { return result && !playingOn; }
    bool hidesHits() const { return hitsHidden && !isOver(); }
    /// The first of that kind, for that side or for either; null if there is none.
    const Pending *due(Pending::Kind kind, std::optional<SideId> whose = std::nullopt) const
    {
        for (const Pending &each : pending) {
            if (each.kind == kind && (!whose || each.side == *whose))
                return &each;
        }
        return nullptr;
    }
    /// It is not yet settled who goes first in this turn.
    bool isTurnOpen() const { return due(Pending::Kind::First) || due(Pending::Kind::Choice); }

    bool operator==(const State &) const = default;
};

} // namespace vaward
