#pragma once

#include "rules/edit/ChartText.h"
#include "rules/set/SharedRules.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QTableWidget;
class QTableWidgetItem;

namespace vaward {

class FieldForm;

/// A unit chart as a grid of the figures in use, with the chosen type's other fields beneath. Distances are
/// in the rule set's own unit. Figures that differ from the original's are bold.
class ChartGrid : public QWidget
{
    Q_OBJECT

public:
    /// In an army's chart a new type counts as the one that it was copied from, and a type of the rule set is
    /// restored instead of removed.
    enum class Owner { RuleSet, Army };

    explicit ChartGrid(Owner owner, QWidget *parent = nullptr);

    /// For an army, `chart` is Army::chart(). Safe to call from edited().
    void present(const SharedRules &rules, const QList<UnitType> &chart);
    void select(int row);

signals:
    /// The whole chart as it now is. `name` and `mergeKey` are for Editing::change.
    void edited(const QList<vaward::UnitType> &chart, const QString &name, const QString &mergeKey);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QLayout *makeTools();
    void makeTable();
    void fillTable();
    /// The names take the width that the figures leave, but stay readable.
    void fitNames();
    void showChosen();
    /// The type as the army's rule set, or the version's original, has it.
    std::optional<UnitType> baselineOf(const UnitType &type) const;

    void takeCell(const QTableWidgetItem *item);
    void takeField(const QString &key, const QVariant &value, bool typed);
    void addType();
    void removeTypes();
    /// Nothing where the text will not do, which it says, or the player cancels.
    std::optional<PastedChart> readClipboard();
    void paste();
    void pasteAsWholeChart();
    void selectRows(const QList<int> &rows);
    QList<int> selectedRows() const;
    void copy();
    void commit(const QList<UnitType> &chart, const QString &name, const QString &mergeKey = {});
    void say(const QString &text, bool failed = false);

    Owner m_owner;
    SharedRules m_rules;
    QList<UnitType> m_chart;
    QList<Figure> m_figures;
    QLineEdit *m_newName = nullptr;
    QPushButton *m_remove = nullptr;
    QTableWidget *m_table = nullptr;
    QLabel *m_status;
    FieldForm *m_form;
};

} // namespace vaward
