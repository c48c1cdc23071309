#pragma once

#include "rules/edit/RuleSections.h"

#include <QWidget>

class QLabel;
class QScrollArea;
class QSplitter;

namespace vaward {

class ChartGrid;
class ItemForm;
class ItemList;
class RulesEditing;

/// One section of a rule set at a time: the chart, a list over the form of its chosen item, or just a form.
class SectionEditor : public QWidget
{
    Q_OBJECT

public:
    explicit SectionEditor(RulesEditing &editing);

    /// Without an index, it returns to the item that was last chosen there.
    void present(RulePlace place);

signals:
    void wanted(vaward::RulePlace place);

private:
    void refresh();
    void takeChart(const QList<UnitType> &chart, const QString &name, const QString &mergeKey);

    RulesEditing &m_editing;
    RuleSection m_section = RuleSection::About;
    QMap<RuleSection, int> m_chosen;
    QLabel *m_title;
    QLabel *m_purpose;
    ChartGrid *m_chart;
    ItemList *m_list;
    ItemForm *m_form;
    QScrollArea *m_scroller;
    QSplitter *m_splitter;
};

} // namespace vaward
