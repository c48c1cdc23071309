#pragma once

#include "forms/odds/OddsQuestion.h"

#include <QDialog>

class QComboBox;
class QPushButton;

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
    void pairTypes();

    QList<SharedRules> m_ruleSets;
    std::array<RulesChoice, 2> m_choices;
    /// What the player has paired, by the ids of the two rule sets.
    QMap<std::pair<DocumentId, DocumentId>, TypePairs> m_pairs;
    QPushButton *m_pair = nullptr;
    ChipRow *m_view;
    ChipRow *m_kind;
    MatchupView *m_matchup;
    HeatMapView *m_heatMaps;
};

} // namespace vaward
