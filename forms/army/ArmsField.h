#pragma once

#include "forms/army/Fields.h"
#include "model/army/Arms.h"

class QGridLayout;
class QLabel;

namespace vaward {

/// A coat of arms, with a button that suggests others and one that unfolds a drop-down for each of its parts.
class ArmsField : public QWidget
{
public:
    /// `part` is empty for wholly new arms. Changes to one part that follow each other are one step to undo.
    using Changed = std::function<void(const Arms &arms, const QString &part)>;

    /// Its controls are named `prefix` and their part, such as "armyArms-ordinary".
    ArmsField(const QString &prefix, Changed changed);

    void present(const Arms &arms);

private:
    template <class Part>
    ChoiceField *addChoice(const QString &name, const QString &title, Part Arms::*part, int row, int column);
    void addChargeChoice(int row);

    Changed m_changed;
    Arms m_arms;
    QLabel *m_shield;
    QGridLayout *m_grid;
    ChoiceField *m_secondField = nullptr;
    ChoiceField *m_ordinaryTincture = nullptr;
    ChoiceField *m_chargeTincture = nullptr;
    /// Each shows one part of m_arms.
    QList<std::function<void()>> m_presenters;
};

} // namespace vaward
