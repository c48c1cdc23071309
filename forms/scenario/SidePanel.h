#pragma once

#include "forms/common/Editing.h"

#include <QFrame>
#include <QPointer>

class QScrollArea;

namespace vaward {

class MapCanvas;
class ScenarioForm;
class ScenarioOverview;

/// Beside the map: the overview, or in its place the form for one part or for what is selected on the map.
class SidePanel : public QFrame
{
public:
    SidePanel(Editing<Scenario> &editing, MapCanvas &canvas);

    ScenarioOverview &overview() const { return *m_overview; }
    /// Takes the form over, and gives it the focus.
    void open(ScenarioForm *form);
    void closeForm();

private:
    void refresh();
    void followSelection();
    /// Null for the overview.
    void display(ScenarioForm *form);

    Editing<Scenario> &m_editing;
    MapCanvas &m_canvas;
    ScenarioOverview *m_overview;
    QScrollArea *m_overviewScroller;
    ScenarioForm *m_form = nullptr;
    QScrollArea *m_formScroller = nullptr;
    /// What the form is for, where it follows the map.
    QList<FeatureId> m_selected;
    /// Where the focus goes when the form closes.
    QPointer<QWidget> m_opener;
};

} // namespace vaward
