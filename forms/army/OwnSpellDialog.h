#pragma once

#include "model/army/Army.h"

#include <QDialog>

namespace vaward {

/// A spell that the player makes up: its name, its explanation, and what the tracker rolls and applies for
/// it.
class OwnSpellDialog : public QDialog
{
public:
    OwnSpellDialog(const SharedRules &rules, Spell spell, QWidget *parent);

    const Spell &spell() const { return m_spell; }

private:
    Spell m_spell;
};

} // namespace vaward
