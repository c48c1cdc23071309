#pragma once

#include "forms/common/Editing.h"
#include "forms/rules/RemovalDialog.h"

namespace vaward {

/// A rule set that is open in the editor. One of format 1 is shown with its field, and stored so at its first
/// change.
class RulesEditing : public Editing<SharedRules>
{
public:
    RulesEditing(Workspace &workspace, const SharedRules &rules);

    const RuleSet &rules() const { return *m_played; }
    /// As change(), on a copy that can be written to.
    void edit(const QString &name, const std::function<void(RuleSet &)> &alter, const QString &mergeKey = {});
    /// The same, but asks first where more would change than one thing. False if the player cancels.
    bool remove(QWidget *parent, const QString &name, const RemovalDialog::Removal &removal);

private:
    SharedRules m_played;
};

} // namespace vaward
