#pragma once

#include "rules/edit/RuleSections.h"

#include <QWidget>

class QVBoxLayout;

namespace vaward {

class FieldForm;
class ModifierEditor;
class RulesEditing;

/// The form for one item of a rule set, or for a section that is one form, with links to what uses it.
class ItemForm : public QWidget
{
    Q_OBJECT

public:
    explicit ItemForm(RulesEditing &editing);

    /// Empty for a list with nothing chosen.
    void present(RulePlace place);
    void focusFirst();

signals:
    void wanted(vaward::RulePlace place);

private:
    void showUses();
    void takeField(const QString &key, const QVariant &value, bool typed);
    bool wantsConversion();
    void takeModifier(const Modifier &modifier, const QString &key);
    void takeNewEffect();
    QString changeName() const;
    QString mergeKey(const QString &key) const;

    RulesEditing &m_editing;
    RulePlace m_place;
    QVBoxLayout *m_uses;
    FieldForm *m_fields;
    ModifierEditor *m_modifier;
};

} // namespace vaward
