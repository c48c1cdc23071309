#pragma once

#include "rules/edit/RuleFields.h"

#include <QWidget>

class QPushButton;

namespace vaward {

/// Chips that wrap like text. Each is named as the row, with a dash and its key.
class ChipRow : public QWidget
{
    Q_OBJECT

public:
    enum class Picks { One, Any };

    ChipRow(const QString &name, Picks picks);

    /// Keeps the chips that are still wanted, and with them the focus.
    void present(const RuleChoices &choices, const QStringList &chosen);
    QStringList chosen() const;
    /// As present(), with the same choices.
    void choose(const QString &key) { present(m_choices, {key}); }

signals:
    /// By the player.
    void toggled(const QString &key, bool on);

private:
    QPushButton *chipFor(const RuleChoice &choice);

    Picks m_picks;
    RuleChoices m_choices;
    QMap<QString, QPushButton *> m_chips;
};

/// A row with Melee chosen and Shooting, and what it holds.
ChipRow *makeCombatKindRow();
CombatKind combatKindIn(const ChipRow &row);

/// Offers the options of `rules`, leaving on those that were.
void offerOptions(ChipRow &row, const RuleSet &rules);
Options optionsIn(const ChipRow &row);

} // namespace vaward
