#pragma once

#include "rules/combat/Combat.h"
#include "rules/dice/TableDice.h"

namespace vaward {

/// What one unit rolls to hit, and why.
struct StrikeAccount
{
    /// "A1 rolls 3 dice, 2+".
    Message headline;
    /// "3 dice, 2+".
    Message roll;
    /// "weaker strength 3", "B8’s flank defence 2", "uphill −1".
    QList<Message> reasons;
    /// "B8 saves on 6 (ward)".
    QList<Message> saves;
};

/// What to call the two units.
using Names = Both<Message>;

/// The names of their types, told apart where they are the same.
Names typeNames(const Combat &combat);

/// Nothing for a unit that does not strike.
std::optional<StrikeAccount> accountOf(const Rulebook &rulebook, const Combat &combat, const Names &names,
                                       Role role);

/// The whole combat, a sentence at a time.
QList<Message> explain(const Rulebook &rulebook, const Combat &combat, const Names &names,
                       const QList<RollRecord> &rolls, const CombatResult &result);

/// "4+", "6", "3 or less", "2, 4, 6".
Message facesText(Faces faces);
/// "3 dice to hit, 4+", "1 die for ammunition".
Message rollText(const Roll &roll);
/// A modifier's short working: "uphill −1", "flank ×2".
Message reasonText(const Applied &applied);

} // namespace vaward
