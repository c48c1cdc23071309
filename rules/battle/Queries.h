#pragma once

#include "rules/battle/Orders.h"
#include "rules/battle/Setup.h"

// What the rules say of a battle as it stands. The engine, the prompts and the commander all ask here.

namespace vaward {

/// Its own tags with its markers, and those of the characters and the rear unit that help it.
CarriedTags tagsInPlay(const Setup &setup, const State &state, const Piece &piece);
/// The same with what the players give it for one combat.
CarriedTags tagsInCombat(const Setup &setup, const State &state, const order::Combatant &combatant);
/// With its hits and its situation.
Fighter fighterOf(const Setup &setup, const State &state, const order::Combatant &combatant);
bool hasEffect(const Setup &setup, const Piece &piece, Tag::Effect effect);

/// The characters of its own side who are with it and still in the fight.
Few<PieceId, 8> charactersWith(const State &state, const Piece &unit);
/// None where there is none.
PieceId rearUnitOf(const State &state, const Piece &unit);
/// An enemy who is with it in disguise.
PieceId infiltratorIn(const State &state, const Piece &unit);
/// It is in melee, or the unit that it is with is.
bool isInMelee(const State &state, const Piece &piece);
bool mayStandInDepth(const Setup &setup, const Piece &unit);
bool spendsAmmunition(const Setup &setup, const Piece &unit);
/// The marker of a formation or a halt that keeps it from moving; null if it has none.
const Marker *markerHolding(const Setup &setup, const Piece &piece);
/// All that players may know of a piece's hits while those are hidden.
enum class Vigour : std::uint8_t { Fresh, Shaken, Wavering };
/// By thirds of its strength.
Vigour vigourOf(const Piece &piece);
/// Whether its morale rule has stopped the side from attacking.
bool isStopped(const Setup &setup, const State &state, SideId side);

/// What was ticked for `piece` when it last met `enemy`.
CarriedTags pastTicks(const Piece &piece, CombatKind kind, PieceId enemy);
/// The two, ticked as when they last met, whichever attacked. With positions on, as they stand.
Both<order::Combatant> asLastFought(const Setup &setup, const State &state, CombatKind kind,
                                    Both<PieceId> pair);
/// The enemy units that it has yet to fight in this phase: where it strikes only to its front, not those on
/// its flank while another is there.
Few<PieceId, 8> enemiesToStrike(const Setup &setup, const State &state, const Piece &unit);
/// The row that forbids the attack, once it is counted as a charge; null if none does.
const Modifier *forbiddingCharge(const Setup &setup, const State &state, order::Combatant charger,
                                 const Fighter &defender);
/// The next round between the two. A unit that may not attack still fights back, as the defender.
order::Melee nextRound(const Setup &setup, const State &state, PieceId unit, PieceId enemy);
/// The melee in which a pursuer catches up, which counts as a charge. With positions on, its move comes
/// first.
Order nextInPursuit(const Setup &setup, const State &state, const Pending &pursuit);

/// The ranks of the characters with it that rally off hits.
Few<TagBit, 8> ralliesFor(const Setup &setup, const State &state, const Piece &unit);
/// The general whose rank counts in a command roll; none once another has taken over.
PieceId commanderInCharge(const Setup &setup, const State &state, SideId side);
/// What is added to the die of a command action.
int commandScore(const Setup &setup, const State &state, SideId side);
/// Whether its general may roll a failed control check again.
bool hasSecondRoll(const Setup &setup, const State &state, SideId side);
/// It has yet to take a control check. A rear unit goes with its front one.
bool awaitsControl(const Piece &unit);
/// It has still to say that it has moved, or to roll its move, and no melee holds it.
bool awaitsMove(const State &state, const Piece &piece);
/// The edges by which its leaving counts towards a victory.
Few<Edge, 4> exitsFor(const Setup &setup, const Piece &unit);
/// Whoever leads it now: its successor, or else its own commander. None where neither is on the table.
PieceId leaderOf(const Setup &setup, const State &state, int division);
/// The general, a division's commander or successor, or a magician whose raised dead are on the table.
bool givesOrders(const State &state, const Piece &character);
/// A commander of the moving side who has yet to roll for orders.
bool awaitsOrders(const State &state, const Piece &character);
/// The roll for its move, with what its characters add; nothing where moves are not rolled.
std::optional<Amount> moveRoll(const Setup &setup, const Piece &unit);

/// How many dice the side rolls at each loss.
int moraleDice(const Setup &setup, const State &state, SideId side);
/// The faces of which one must show to keep the side in the field, with so many units lost.
Faces moraleFaces(const Setup &setup, SideId side, int unitsLost);

/// Whether the spell takes exactly one target.
bool isCastOnOne(const Spell &spell);
/// The copies of a powerful spell that are left; for a lesser one, 1 until it has been cast in this turn.
int usesLeft(const Setup &setup, const Piece &caster, SpellIndex spell);
bool mayBeRaised(const Piece &piece);

bool isWaitingIn(const Piece &piece, ArrivalIndex arrival);
bool anyWaitIn(const State &state, ArrivalIndex arrival);
/// It comes after another, which is still to come or has only just come.
bool waitsForOthers(const Setup &setup, const State &state, ArrivalIndex arrival);
/// The moving side's reinforcement may come, or be rolled for, now.
bool isArrivalDue(const Setup &setup, const State &state, ArrivalIndex arrival);
/// A reinforcement that the enemy must not know of yet.
bool isSecret(const Setup &setup, const Piece &piece);

} // namespace vaward
