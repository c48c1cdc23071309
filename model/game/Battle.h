#pragma once

#include "model/game/Morale.h"
#include "model/game/PieceWords.h"
#include "rules/procedure/BandedTest.h"

namespace vaward {

/// What `unmark` can take from a piece, or give back to it.
struct Removable
{
    QString word;
    Message name;
    bool isMarker = false;
};

/// A state together with the scenario and rules that give it its meaning.
struct Battle
{
    const Scenario &scenario;
    const Rulebook &rulebook;
    const GameState &state;
    /// For what is shown at once. What is stored has no style.
    DistanceStyle distances;

    const RuleSet &rules() const { return rulebook.rules(); }
    /// Null where the rules have none, or its option is off.
    const Routine *routine(Routine::Kind kind) const { return rules().routine(kind, state.options); }
    /// The routine that decides who goes first in each turn, if there is one.
    const Routine *firstMoveRoutine() const;
    /// One that the rules lack is always passed.
    Test test(const TestId &id) const;
    /// Those in force; never none.
    QList<Phase> phases() const;
    Phase phase() const;
    /// Whether the present phase is the routine's. One that names no phase in force belongs to all.
    bool isTimeFor(const Routine &routine) const;

    Message sideName(SideId side) const;
    Morale morale(SideId side) const { return moraleOf(scenario, state, side); }
    /// Whether its morale rule has stopped it from attacking.
    bool isStopped(SideId side) const;

    const Army &armyOf(const Piece &piece) const;
    /// Null for a unit.
    const Character *characterOf(const Piece &piece) const;
    /// Each once.
    QList<const Spell *> spellsOf(const Piece &caster) const;
    /// The copies of a powerful spell that he has left; for a lesser one, 1 until he has cast it in this
    /// turn.
    int usesLeft(const Piece &caster, const Spell &spell) const;

    /// With its markers, and with the characters and the rear unit that help it.
    Troops troopsOf(const Piece &piece) const;
    /// What its strength should be as things stand.
    int strengthOf(const Piece &piece) const;
    /// The tag with that effect, if the piece has it.
    const Tag *effectOn(const Piece &piece, Tag::Effect effect) const;
    /// The characters of its own side who are with it and still in the fight.
    QList<const Piece *> charactersWith(const Piece &unit) const;
    const Piece *rearUnitOf(const Piece &unit) const;
    /// An enemy who is with it in disguise.
    const Piece *infiltratorIn(const Piece &unit) const;
    bool isInMelee(const Piece &piece) const;
    bool mayStandInDepth(const Piece &unit) const;
    /// What the characters with it rally off.
    QList<const Tag *> ralliesFor(const Piece &unit) const;
    /// The present commander's modifier for a command action.
    RollModifier commandModifier(SideId side) const;
    /// Whether its general may roll a failed control check again.
    bool hasSecondRoll(SideId side) const;
    /// How many it rolls at each loss.
    int moraleDice(SideId side) const;
    bool shoots(const Piece &piece) const;
    bool spendsAmmunition(const Piece &unit) const;
    /// Each once.
    QList<Removable> removablesOf(const Piece &piece) const;

    /// The places in GameState::divisions of those that have any piece.
    QList<int> divisionsOf(SideId side) const;
    /// Never empty.
    Message divisionName(int index) const;

    QList<const Piece *> piecesWhere(const std::function<bool(const Piece &)> &wanted) const;
    /// Those on the table.
    QList<const Piece *> unitsOf(SideId side) const;
    /// Those of the moving side who have yet to roll for orders.
    QList<const Piece *> commandersWithoutOrders() const;
    /// Those that have yet to take a control check. A rear unit goes with its front one.
    QList<const Piece *> unitsWithoutControl(SideId side) const;
    QList<const Piece *> waitingIn(ReinforcementId reinforcement) const;
    const Pending *pending(Pending::Kind kind, std::optional<SideId> side = std::nullopt) const;
};

bool mayBeRaised(const Piece &piece);
/// It has neither moved, shot, fought nor rallied in this turn.
bool hasRested(const Piece &piece);
/// Whether the spell takes exactly one target.
bool isCastOnOne(const Spell &spell);

} // namespace vaward
