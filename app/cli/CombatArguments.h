#pragma once

#include "app/cli/Verb.h"
#include "rules/combat/Combat.h"

namespace vaward {

/// From --rules and --option.
Result<Rulebook> rulebookFrom(const Invocation &invocation);

/// From the arguments "shoot|melee A B". Refuses an attack that the rules forbid.
Result<Combat> combatFrom(const Invocation &invocation, const Rulebook &rulebook);

/// An object with "attacker" and "defender".
QJsonObject standingJson(const Both<Health> &health);

} // namespace vaward
