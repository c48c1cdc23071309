#pragma once

#include "rules/set/RuleSet.h"

// What a player reads about a tag or a spell: its own text, or for a house rule that has none, its data in
// words.

namespace vaward {

QString meaningOf(const RuleSet &rules, const Tag &tag, const DistanceStyle &style = {});
/// The spell may be an army's own.
QString meaningOf(const RuleSet &rules, const Spell &spell, const DistanceStyle &style = {});
/// A retreat's distance is told even where its text does not, or tells another.
QString meaningOf(const RuleSet &rules, const Routine &routine, const DistanceStyle &style = {});
/// Empty for a tag that heals nothing.
QString healingSentence(const Tag &tag);

} // namespace vaward
