#pragma once

#include "rules/combat/Combat.h"

#include <QWidget>

namespace vaward {

class TroopsPicker;

/// The two units of a trial combat. They stay chosen, as far as they can, when the rules change.
class CombatPicker : public QWidget
{
    Q_OBJECT

public:
    CombatPicker();

    /// The rules must have a type.
    void present(const Rulebook &rulebook, CombatKind kind);
    void choose(const Both<Troops> &troops);
    const Combat &combat() const { return m_combat; }

signals:
    /// By the player, or by choose().
    void changed();

private:
    void refresh();

    Rulebook m_rulebook{SharedRules()};
    Combat m_combat;
    Both<TroopsPicker *> m_pickers;
};

} // namespace vaward
