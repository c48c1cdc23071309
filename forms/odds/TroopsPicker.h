#pragma once

#include "rules/combat/Combat.h"

#include <QWidget>

class QComboBox;
class QMenu;
class QSpinBox;

namespace vaward {

class ChipRow;
class FieldForm;

/// One unit of a trial combat: its type, its hits so far, its situation and whatever else it has.
class TroopsPicker : public QWidget
{
    Q_OBJECT

public:
    /// Its controls are named "attacker-…" or "defender-…".
    explicit TroopsPicker(Role role);

    void present(const Rulebook &rulebook, const Combat &combat);

signals:
    void edited(const vaward::Troops &troops);

private:
    void showTypes();
    void showTags(const QList<TagId> &situations);
    void fillMenu();
    void takeType(int index);
    void takeTag(const TagId &id, int count);

    Role m_role;
    SharedRules m_rules;
    Troops m_troops;
    QList<UnitType> m_types;
    QComboBox *m_type;
    QSpinBox *m_hits;
    QMenu *m_menu;
    ChipRow *m_tags;
    FieldForm *m_counts;
};

} // namespace vaward
