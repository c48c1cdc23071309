#pragma once

#include "forms/odds/OddsQuestion.h"

#include <QDialog>

class QComboBox;

namespace vaward {

class ChipRow;
class HeatMapView;
class MatchupView;
class Workspace;

/// Exact odds under one set of rules, or two side by side: for a matchup, or as a heat map.
class OddsDialog : public QDialog
{
public:
    OddsDialog(Workspace &workspace, const SharedRules &rules, QWidget *parent = nullptr);

private:
    /// The first always holds a rule set; the second may hold none.
    struct RulesChoice
    {
        QComboBox *rules = nullptr;
        ChipRow *options = nullptr;
    };

    QLayout *makeChoice(size_t index);
    OddsQuestion question();
    void ask();

    QList<SharedRules> m_ruleSets;
    std::array<RulesChoice, 2> m_choices;
    ChipRow *m_view;
    ChipRow *m_kind;
    MatchupView *m_matchup;
    HeatMapView *m_heatMaps;
};

} // namespace vaward
