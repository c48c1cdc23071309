#pragma once

#include "model/scenario/Scenario.h"
#include "rules/battle/Piece.h"

// A scenario's armies as the pieces of a battle. Saved games are differences from the state that begins here,
// so the codes, the order and the divisions are part of the file format.

namespace vaward {

/// "A7" for a unit, "AC2" for a character.
using PieceCode = QString;

/// Who a piece is: all that the engine need not know of it.
struct Identity
{
    PieceCode code;
    Message name;
    /// For tiles: "Light Cav", "Earl".
    Message shortName;
    /// Where it comes from. A unit that came into being in play has no number.
    ForceId force;
    UnitNumber number;
    CharacterId character;
    TypeId type;
    /// A unit's quality and traits, a character's rank and abilities, and the scenario's special rules.
    TagCounts tags;

    bool operator==(const Identity &) const = default;
};

/// A heading for pieces: an army's division, the rest of an army, or a side's newcomers. It may be empty.
struct GameDivision
{
    SideId side = SideId::A;
    /// Empty for the rest of a side's only army.
    Message name;
    PieceId commander;
};

/// A scenario's units and characters as the pieces of a game.
struct Enrolment
{
    std::vector<Piece> pieces;
    /// One for each piece.
    QList<Identity> identities;
    QList<GameDivision> divisions;
    /// The division of the units that come into being in play.
    BySide<int> newcomers;
};

Enrolment enrol(const Scenario &scenario, const Rulebook &rulebook);

/// Without a code.
Identity unitIdentity(const Scenario &scenario, const Force &force, const Entry &entry,
                      UnitNumber number = {});
/// Gives the piece the figures and the tags of its identity.
void equip(Piece &piece, const Identity &identity, const Scenario &scenario, const Rulebook &rulebook);

const Army &armyOf(const Scenario &scenario, const Identity &identity);
/// Null for a unit.
const Character *characterOf(const Scenario &scenario, const Identity &identity);
/// Whether it is one of the listed units that any of them has.
bool isSelected(const Scenario &scenario, const Identity &identity, const QList<Selection> &troops);
UnitType typeOf(const Scenario &scenario, const Identity &identity);

} // namespace vaward
