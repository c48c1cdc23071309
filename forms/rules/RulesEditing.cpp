#include "forms/rules/RulesEditing.h"

#include "forms/common/Workspace.h"
#include "rules/base/Tr.h"

namespace vaward {

void RulesEditing::edit(const QString &name, const std::function<void(RuleSet &)> &alter,
                        const QString &mergeKey)
{
    RuleSet edited = rules();
    alter(edited);
    change(
        name, [&](SharedRules &shared) { shared = SharedRules(edited); }, mergeKey);
}

void RulesEditing::reportLostModifiers(int count) const
{
    if (count > 0)
        workspace().notify(
            Tr::tr("%n modifier(s) that depended on it went too. Undo brings all back.", nullptr, count));
}

} // namespace vaward
