#pragma once

#include "model/army/Army.h"
#include "rules/set/Chart.h"
#include "rules/summary/Summary.h"

// Words that several sheets and cards share.

namespace vaward::paper {

/// With a full stop, unless it has one.
QString asLead(const QString &name);
/// "Options: Orders, Initiative"; empty where none is on.
QString optionsLine(const RuleSet &rules, const Options &options);

/// Empty unless distances are scaled to other bases than the rules'.
QString basesLine(const RuleSet &rules, const DistanceStyle &distances);

/// With those of the rules that a player's version was made from.
QString creditsOf(const RuleSet &rules);

/// The rank, if any, then the abilities, each once.
QList<TagId> ranksAndAbilitiesOf(const Army &army, const Character &character);
/// The one that the character commands, or else is listed in.
DivisionId listedDivision(const Army &army, const Character &character);

/// Of a quality, trait, rank or ability, the army's own included.
QString tagExplanation(const Army &army, const TagId &tag, const DistanceStyle &distances);
/// With the monster that `caster` summons.
QString spellExplanation(const Army &army, const Character &caster, const SpellId &spell,
                         const DistanceStyle &distances);

} // namespace vaward::paper
