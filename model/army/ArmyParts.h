#pragma once

#include "model/army/Findings.h"

#include <variant>

// Moving and removing what a player has picked out in an army.

namespace vaward {

using Part = std::variant<DivisionId, EntryId, CharacterId>;
using Parts = QList<Part>;

/// The ids of one kind among `parts`.
template <class Id>
QList<Id> idsIn(const Parts &parts)
{
    QList<Id> ids;
    for (const Part &part : parts) {
        if (const Id *id = std::get_if<Id>(&part))
            ids.append(*id);
    }
    return ids;
}

/// Nothing for a finding about the army as a whole.
std::optional<Part> placeOf(const Finding &finding);

/// Where moved parts go.
struct Destination
{
    /// For entries and characters; none is outside every division.
    DivisionId division;
    /// Parts of its kind go before it. All others go last.
    std::optional<Part> before;
    /// Characters join this entry's first unit.
    EntryId onto;

    bool operator==(const Destination &) const = default;
};

/// Whether the rules organise armies in divisions, or this army has some all the same.
bool usesDivisions(const Army &army);
/// "Division 3", until the player names it.
DivisionId addNamedDivision(Army &army);
/// Moves into `division` every unit that stands outside all of them.
void gatherLooseUnits(Army &army, DivisionId division);
/// A new division of those units. An army's first also takes the characters, under the general.
DivisionId formDivision(Army &army);
/// The division that a part is, or is listed under.
DivisionId divisionOf(const Army &army, const Part &part);
/// `parts`, and all that is listed under the divisions among them, in the army's order.
Parts withContents(const Army &army, const Parts &parts);

/// A division takes its contents with it.
void removeParts(Army &army, const Parts &parts);
/// Removes the division alone, and leaves its contents outside every division.
void dissolve(Army &army, DivisionId division);
/// What is under a moved division stays there. A commander who leaves his division gives up its command, and
/// a character who enters one without a commander takes it. One who is part of a unit follows it, unless he
/// commands.
void moveParts(Army &army, const Parts &parts, const Destination &destination);
/// Where `parts` would go by one step up or down the list; nothing where they can go no further.
std::optional<Destination> stepFrom(const Army &army, const Parts &parts, bool up);

} // namespace vaward
