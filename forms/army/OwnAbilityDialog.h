#pragma once

#include "model/army/Army.h"

#include <QDialog>

class QLineEdit;
class QPlainTextEdit;

namespace vaward {

/// An ability that the player makes up: its name, its explanation and any known effects that it has.
class OwnAbilityDialog : public QDialog
{
public:
    OwnAbilityDialog(const RuleSet &rules, OwnAbility ability, const DistanceStyle &style, QWidget *parent);

    OwnAbility ability() const;

private:
    QWidget *makeEffect(const Tag &tag, const QString &text);

    OwnAbility m_ability;
    QLineEdit *m_name;
    QPlainTextEdit *m_text;
};

} // namespace vaward
