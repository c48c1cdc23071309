#pragma once

#include "rules/combat/Combat.h"

#include <QWidget>

class QLabel;

namespace vaward {

/// What each unit of a combat rolls and why, and whether the rules allow it.
class StrikeSummary : public QWidget
{
public:
    StrikeSummary();

    void present(const Rulebook &rulebook, const Combat &combat);

private:
    QLabel *m_objection;
    Both<QLabel *> m_rolls;
    Both<QLabel *> m_reasons;
};

/// The names of the two types, and the colours that stand for them.
Both<QString> combatantNames(const Combat &combat);
Both<QColor> combatantColours();

} // namespace vaward
