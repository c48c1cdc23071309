#pragma once

#include "rules/set/SharedRules.h"

#include <QWidget>

class QLabel;

namespace vaward {

class FieldForm;

/// One spell, of a rule set or an army: its name, text, effect, roll and duration. It never changes the id.
class SpellEditor : public QWidget
{
    Q_OBJECT

public:
    explicit SpellEditor(QWidget *parent = nullptr);

    /// Safe to call from edited().
    void present(const SharedRules &rules, const Spell &spell);

signals:
    /// `mergeKey` is for Editing::change: empty, except while a text or number is typed.
    void edited(const vaward::Spell &spell, const QString &mergeKey);

private:
    SharedRules m_rules;
    Spell m_spell;
    FieldForm *m_form;
    QLabel *m_working;
};

} // namespace vaward
