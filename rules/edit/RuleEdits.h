#pragma once

#include "rules/edit/RuleFields.h"
#include "rules/edit/RuleSections.h"

namespace vaward {

// The changes to a rule set that no single field makes.

/// A copy to edit, which remembers the built-in set that it comes from.
RuleSet ownVersionOf(const RuleSet &rules, const DocumentId &id, const QString &name);

/// What a new item of the section may be, or be for. Nothing for a section whose items are just named.
std::optional<RuleChoices> kindsToAdd(const RuleSet &rules, RuleSection section);
/// Appends an item that works as it stands. `name` is its name, or a key from kindsToAdd().
RulePlace addItem(RuleSet &rules, RuleSection section, const QString &name);
/// Swaps it with its neighbour in the section, `by` being 1 or −1, and returns where it now is.
RulePlace moveItem(RuleSet &rules, RulePlace place, int by);

/// Whether addEffect() applies: to a tag or a spell.
bool takesEffects(RuleSection section);
/// Adds a modifier for the units that have this tag, or are under this spell. A spell that leaves no marker
/// gets one.
RulePlace addEffect(RuleSet &rules, RulePlace place);
/// The modifiers that look at a tag, spell, test or option; or all that rests on a ruling.
QList<RulePlace> placesThatUse(const RuleSet &rules, RulePlace place);
QList<RulePlace> placesRestingOn(const RuleSet &rules, const RulingId &ruling);

} // namespace vaward
