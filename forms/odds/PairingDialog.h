#pragma once

#include "rules/odds/Comparison.h"

#include <QDialog>

class QComboBox;

namespace vaward {

/// Asks which type of a second rule set stands for each type of the first. None stands for two.
class PairingDialog : public QDialog
{
public:
    PairingDialog(const RuleSet &first, const RuleSet &second, const TypePairs &pairs, QWidget *parent);

    TypePairs pairs() const;

private:
    void releaseOthers(const QComboBox *chosen);

    QMap<TypeId, QComboBox *> m_boxes;
};

} // namespace vaward
