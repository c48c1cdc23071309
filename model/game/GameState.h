#pragma once

#include "model/game/Game.h"
#include "model/game/Piece.h"
#include "rules/base/Result.h"

#include <QHash>

namespace vaward {

/// A heading for pieces: an army's division, the rest of an army, or a side's newcomers. It may be empty.
struct GameDivision
{
    SideId side = SideId::A;
    /// Empty for the rest of a side's only army.
    Message name;
    PieceCode commander;
    bool operator==(const GameDivision &) const = default;
};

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
    /// Those that have been rolled for, or put off, in this turn.
    QList<ReinforcementId> delayed;

    bool operator==(const SideState &) const = default;
};

/// Something that an earlier step left to be done. Players see it as a Due.
struct Pending
{
    enum class Kind {
        First,
        /// `side` has won the roll-off.
        Choice,
        /// `number` is the units lost when it fell due.
        Morale,
        /// All of `side`.
        ArmyTest,
        /// `number` units, for the caster `piece`.
        SpellTest,
        Raise,
        Capture,
        /// `piece` must fight `other`, which has seen through his disguise.
        Unmasked,
        Retreat,
        Pursuit,
        PartingBlow,
        /// Only `text`, such as that a spell has ended. `number` is the step that it is about, if any.
        Notice
    };

    Kind kind = Kind::Notice;
    SideId side = SideId::A;
    PieceCode piece;
    PieceCode other;
    int number = 0;
    TestId test;
    SpellId spell;
    Message text;

    bool operator==(const Pending &) const = default;
};

/// How a game ended.
struct Verdict
{
    enum class Cause { Broken, WipedOut, Exit, TurnLimit, OutOfTime, Concession, Agreement };

    Cause cause = Cause::Agreement;
    /// Nothing for a draw.
    std::optional<SideId> winner;
    VictoryCondition::Grade grade = VictoryCondition::Grade::Major;
    /// "Victory for The Midlish Host".
    Message headline;
    /// A sentence.
    Message why;
    int turn = 1;

    bool operator==(const Verdict &) const = default;
};

/// A game as it stands after some step.
struct GameState
{
    int turn = 1;
    /// Who went first in this turn, or holds the initiative.
    SideId first = SideId::A;
    SideId side = SideId::A;
    PhaseId phase;
    Options options;
    bool solo = false;
    /// The stream of the game's seed that is rolled next.
    int stream = 0;

    SideState a;
    SideState b;
    /// Who holds, or has achieved, each objective that anyone does.
    QList<ObjectiveId> heldByA;
    QList<ObjectiveId> heldByB;
    QList<Pending> pending;
    std::optional<Verdict> result;
    /// The players have seen the result, and go on.
    bool playingOn = false;

    QList<GameDivision> divisions;

    SideState &of(SideId which) { return which == SideId::A ? a : b; }
    const SideState &of(SideId which) const { return which == SideId::A ? a : b; }
    std::optional<SideId> holderOf(ObjectiveId objective) const;
    bool isOver() const { return result && !playingOn; }
    /// Solo play hides hits until the game is over.
    bool hidesHits() const { return solo && !isOver(); }

    /// Both sides' units and characters: in their armies' order, then those that came into being in play.
    const QList<Piece> &pieces() const { return m_pieces; }
    QList<Piece> &pieces() { return m_pieces; }
    const Piece *piece(const PieceCode &code) const;
    Piece *piece(const PieceCode &code);
    /// The characters who are with that unit, and a unit that stands behind it.
    QList<const Piece *> companionsOf(const PieceCode &unit) const;
    const Piece *generalOf(SideId which) const;
    void add(const Piece &piece);
    void removeLastPiece();

    bool operator==(const GameState &) const = default;

private:
    QList<Piece> m_pieces;
    QHash<PieceCode, qsizetype> m_positions;
};

/// The game at its head. Fails for a step that is damaged.
Result<GameState> stateOf(const Game &game);

} // namespace vaward
