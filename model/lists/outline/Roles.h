#pragma once

#include "model/lists/phrases/Clause.h"

namespace vaward::lists {

/// An open heading, and how it was set out.
struct OpenHeading
{
    Heading heading;
    LineLook look;
    /// Its troops were on its own line.
    bool inLine = false;
    /// It named a character.
    bool led = false;
};

/// What lies around a heading or a line of one phrase.
struct Surroundings
{
    /// The open ones.
    std::optional<OpenHeading> army;
    std::optional<OpenHeading> division;
    /// Of the open army, or of the list where there is none.
    bool hasUnits = false;
    bool hasCharacters = false;
    /// Clauses of units after it on its own line.
    qsizetype unitsInLine = 0;
    /// A character comes right after it.
    bool led = false;
    /// The first units of the line just above, and of the next line that is not a character's.
    const Units *above = nullptr;
    const Units *below = nullptr;
    /// The heading that opens that next line, and the next one that comes after some troops.
    const Heading *headingBelow = nullptr;
    const ParsedLine *sibling = nullptr;
    bool troopsFollow = false;
    /// The next troops are listed one unit to a line.
    bool uncountedFollow = false;
    /// The next line is indented or bulleted under it.
    bool setAbove = false;
    /// It is bulleted as the troops beside it are.
    bool bulletedAlike = false;
    /// The units down to the next heading.
    qint64 unitsBelow = 0;
};

struct RoleChoice
{
    LineRole role = LineRole::Nothing;
    /// One that came close.
    std::optional<LineRole> rival;
};

/// Weighs each sign for each role.
RoleChoice chooseRole(const Heading &heading, const ParsedLine &line, const Surroundings &around);

/// Whether its own words say that it is an army's.
bool namesArmy(const Heading &heading);
/// The character that a line of one phrase says it is; usually null.
const CharacterDraft *characterSaid(const ParsedLine &line);
/// Whether their words are the rule set's, even if they could mean two types.
bool hasKnownWords(const Units *units);

} // namespace vaward::lists
