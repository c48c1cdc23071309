#pragma once

#include "rules/set/SharedRules.h"

#include <QWidget>

class QLabel;

namespace vaward {

class ChipRow;
class CombatPicker;
class OddsBar;
class StrikeSummary;

/// A combat to try beside the rules, with the original's chances beneath where a house rule changes it.
class TrialCombat : public QWidget
{
public:
    TrialCombat();

    void present(const SharedRules &rules);

private:
    void refresh();
    /// Brings into the combat the one type that has changed, so that the change can be seen.
    void followEditedType(const RuleSet &before);
    void showResult();

    SharedRules m_rules;
    ChipRow *m_kind;
    ChipRow *m_options;
    CombatPicker *m_picker;
    StrikeSummary *m_strikes;
    OddsBar *m_odds;
    OddsBar *m_originalOdds;
};

} // namespace vaward
