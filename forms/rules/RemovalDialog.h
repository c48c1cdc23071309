#pragma once

#include "rules/edit/RuleRemoval.h"

#include <QDialog>

namespace vaward {

class ProseView;

/// Shows all that a removal would change in a rule set, before it is made.
class RemovalDialog : public QDialog
{
public:
    using Removal = std::function<void(RuleSet &, Exceptions)>;

    RemovalDialog(const QString &title, RuleSet before, Removal removal, QWidget *parent);

    /// Whether it changes more than the one thing that the player chose.
    bool hasConsequences() const { return m_changes > 1; }
    const RuleSet &after() const { return m_after; }

private:
    RuleSet outcome(Exceptions exceptions) const;
    void present(Exceptions exceptions);

    RuleSet m_before;
    RuleSet m_after;
    Removal m_removal;
    qsizetype m_changes = 0;
    ProseView *m_prose;
};

} // namespace vaward
