#pragma once

#include "forms/common/Page.h"
#include "forms/rules/RulesEditing.h"
#include "rules/edit/RuleSections.h"

class QMenu;

namespace vaward {

class PageHeader;
class ProblemStrip;
class ProseView;
class SectionEditor;
class SectionList;
class TrialCombat;

/// A built-in rule set to read, or a player's own to edit; either with a trial combat beside it.
class RulesPage : public Page
{
public:
    RulesPage(Workspace &workspace, const SharedRules &rules, QWidget *parent = nullptr);
    ~RulesPage() override;

    Document document() const override { return m_editing.value(); }
    QList<QAction *> editActions() override { return m_editing.undoActions(); }
    QList<QAction *> pageActions() override { return m_actions; }

private:
    void makeActions();
    void offerParts(QMenu &menu);
    void arrange();
    void refresh();
    void showChosen();
    void showProse();
    void goTo(RulePlace place);
    void makeOwnVersion();
    void exportRules();

    Workspace &m_workspace;
    RulesEditing m_editing;
    const bool m_editable;
    /// Those that hold a version of these rules.
    QList<Army> m_armies;
    QList<QAction *> m_actions;
    PageHeader *m_header;
    SectionList *m_sections;
    ProseView *m_prose;
    /// Null for a built-in set.
    SectionEditor *m_editor;
    ProblemStrip *m_problems;
    TrialCombat *m_trial;
};

} // namespace vaward
