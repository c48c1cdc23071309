#pragma once

#include "forms/common/Editing.h"
#include "forms/common/Page.h"
#include "model/scenario/ScenarioFindings.h"

namespace vaward {

class FindingsBar;
class MapPanel;
class PageHeader;
class SidePanel;
class UpdateNotice;

/// The scenario builder: the map, and all else in a panel beside it.
class ScenarioPage : public Page
{
    Q_OBJECT

public:
    ScenarioPage(Workspace &workspace, Scenario scenario, QWidget *parent);
    ~ScenarioPage() override;

    Document document() const override { return scenario(); }
    QList<QAction *> editActions() override;
    QList<QAction *> pageActions() override { return m_actions; }

private:
    const Scenario &scenario() const { return m_editing.value(); }
    void setUpHeader();
    void makeActions();
    QAction *makeAction(const QString &objectName, const QString &text, const std::function<void()> &perform,
                        const QKeySequence &keys = {});
    QAction *makeSeparator();
    void refresh();
    void swap(const QString &name, void (*change)(Scenario &));
    void openGameForm();
    void showFinding(int index);

    Editing<Scenario> m_editing;
    PageHeader *m_header;
    UpdateNotice *m_rulesNotice;
    MapPanel *m_map;
    FindingsBar *m_findingsBar;
    SidePanel *m_side;
    QList<QAction *> m_actions;
    QAction *m_editSeparator = nullptr;
    QList<ScenarioFinding> m_findings;
    int m_nextFinding = 0;
};

} // namespace vaward
