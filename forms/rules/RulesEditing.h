#pragma once

#include "forms/common/Editing.h"

namespace vaward {

/// A rule set that is open in the editor.
class RulesEditing : public Editing<SharedRules>
{
public:
    using Editing::Editing;

    const RuleSet &rules() const { return *value(); }
    /// As change(), on a copy that can be written to.
    void edit(const QString &name, const std::function<void(RuleSet &)> &alter, const QString &mergeKey = {});
    /// Tells the player of modifiers that went with something that was removed.
    void reportLostModifiers(int count) const;
};

} // namespace vaward
