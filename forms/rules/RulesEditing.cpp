#include "forms/rules/RulesEditing.h"

#include "rules/set/FieldDefaults.h"

namespace vaward {

RulesEditing::RulesEditing(Workspace &workspace, const SharedRules &rules)
    : Editing(workspace, rules, nullptr), m_played(withFieldRules(rules))
{
    connect(this, &EditingBase::changed, this, [this] { m_played = withFieldRules(value()); });
}

void RulesEditing::edit(const QString &name, const std::function<void(RuleSet &)> &alter,
                        const QString &mergeKey)
{
    RuleSet edited = rules();
    alter(edited);
    if (edited != rules())
        change(
            name, [&](SharedRules &shared) { shared = SharedRules(edited); }, mergeKey);
}

bool RulesEditing::remove(QWidget *parent, const QString &name, const RemovalDialog::Removal &removal)
{
    RemovalDialog dialog(name, rules(), removal, parent);
    if (dialog.hasConsequences() && dialog.exec() != QDialog::Accepted)
        return false;
    edit(name, [&](RuleSet &edited) { edited = dialog.after(); });
    return true;
}

} // namespace vaward
