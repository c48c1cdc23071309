#pragma once

#include "model/army/Army.h"
#include "rules/set/Chart.h"

// Words that several sheets and cards share.

namespace vaward::paper {

/// After what rests on one of Vaward's rulings, and after what a player's version of the rules has changed.
inline const QString rulingMark = "†";
inline const QString houseMark = "‡";

/// With a full stop, unless it has one.
QString asLead(const QString &name);
/// "Options: Orders, Initiative"; empty where none is on.
QString optionsLine(const RuleSet &rules, const Options &options);

/// His rank, if he has one, then his abilities, each once.
QList<TagId> ranksAndAbilitiesOf(const Army &army, const Character &character);
/// What he commands, and the type whose figures he has.
QString postingOf(const Army &army, const Character &character);

/// Of a quality, trait, rank or ability, the army's own included.
QString tagExplanation(const Army &army, const TagId &tag, const DistanceStyle &distances);
/// With the monster that `caster` summons.
QString spellExplanation(const Army &army, const Character &caster, const SpellId &spell,
                         const DistanceStyle &distances);

} // namespace vaward::paper
