#pragma once

#include "forms/odds/OddsQuestion.h"
#include "rules/odds/Odds.h"

#include <QWidget>

class QLabel;

namespace vaward {

class ChipRow;
class CombatPicker;
class MatchupReport;

/// Any two units in any situation, with a report for each set of rules.
class MatchupView : public QWidget
{
public:
    MatchupView();

    void present(const OddsQuestion &question);
    void choose(const Both<Troops> &troops);
    void stop();

private:
    void report();

    OddsQuestion m_question;
    ChipRow *m_span;
    CombatPicker *m_picker;
    /// These two serve where the second rules lack a type that is chosen.
    QLabel *m_otherCaption;
    CombatPicker *m_otherPicker;
    std::array<MatchupReport *, 2> m_reports;
};

} // namespace vaward
