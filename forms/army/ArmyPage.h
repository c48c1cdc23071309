#pragma once

#include "forms/army/ArmyCommands.h"
#include "forms/common/Page.h"
#include "model/army/Findings.h"

class QLabel;
class QPushButton;

namespace vaward {

class AddBox;
class ChartGrid;
class FindingsBar;
class Inspector;
class PageHeader;
class RowActions;
class UpdateNotice;

/// The army editor: the tree or the unit chart, what is irregular beneath, and the inspector beside.
class ArmyPage : public Page
{
public:
    ArmyPage(Workspace &workspace, Army army, QWidget *parent = nullptr);
    ~ArmyPage() override;

    Document document() const override { return m_editing.value(); }
    QList<QAction *> editActions() override;
    QList<QAction *> pageActions() override;

private:
    const Army &army() const { return m_editing.value(); }
    QAction *makeAction(const QString &objectName, const QString &text, const QKeySequence &keys,
                        const std::function<void()> &perform);
    void makeActions();
    void setUpHeader();
    QLayout *makeTools();
    QWidget *makeListPanel();
    void connectParts();

    void refresh();
    void refreshHeader();
    void refreshSelection();
    void offerTypes();
    void showChart(bool shown);
    void showFinding(const Finding &finding);
    void showNextFinding();
    void applyFix(const Finding &finding);

    Editing<Army> m_editing;
    ArmyTree *m_tree;
    ArmyCommands m_commands;
    RowActions *m_rowActions;
    PageHeader *m_header;
    UpdateNotice *m_updateNotice;
    FindingsBar *m_findingsBar;
    Inspector *m_inspector;
    AddBox *m_addBox;
    QLabel *m_legend;
    /// Made when first asked for.
    ChartGrid *m_chart = nullptr;
    QWidget *m_listPanel = nullptr;
    QPushButton *m_unitButton = nullptr;
    QPushButton *m_characterButton = nullptr;
    QPushButton *m_divisionButton = nullptr;
    QPushButton *m_chartButton = nullptr;
    QAction *m_addCharacter = nullptr;
    QAction *m_addDivision = nullptr;
    QAction *m_separator = nullptr;
    QList<QAction *> m_actions;
    QList<Finding> m_findings;
    qsizetype m_nextFinding = 0;
};

} // namespace vaward
