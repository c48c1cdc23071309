#pragma once

#include "rules/set/RuleSet.h"

// What a player sees for each of a rule set's enumerations.

namespace vaward {

QString labelOf(Occasion occasion);
QString labelOf(Mechanic::DiceFrom source);
QString labelOf(Mechanic::HitOn way);
QString labelOf(Tag::Effect effect);
QString labelOf(Spell::Effect effect);
QString labelOf(Test::Outcome outcome);
QString labelOf(Routine::Kind kind);
/// It follows "an army": "is defeated".
QString labelOf(BreakRule::Kind kind);
QString labelOf(CharacterRules::Attachment attachment);
QString labelOf(Level level);
QString labelOf(ArmyCheck::Code code);
QString labelOf(DistanceUnit unit);
QString labelOf(Terrain terrain);
QString labelOf(Passage::Topic topic);

} // namespace vaward
