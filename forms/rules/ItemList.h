#pragma once

#include "rules/edit/RuleSections.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;
class QTableWidget;

namespace vaward {

class RulesEditing;

/// The items of one section of a rule set, with the tools that add, remove and order them.
class ItemList : public QWidget
{
    Q_OBJECT

public:
    explicit ItemList(RulesEditing &editing);

    /// Chooses `place`, or the item nearest to it.
    void present(RulePlace place);
    /// Without an index where the section is empty.
    RulePlace current() const;

signals:
    void chosen();
    void added();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QLayout *makeTools();
    void makeTable();
    void fillTable();
    /// But for the row `kept`, which is being edited.
    void hideRowsThatDoNotMatch(int kept);
    void filterTable();
    void fitTable();
    void showTools();
    void add();
    void remove();
    void move(int by);

    RulesEditing &m_editing;
    RuleSection m_section = RuleSection::Traits;
    QList<RulePlace> m_places;
    QLineEdit *m_newName = nullptr;
    QLineEdit *m_filter = nullptr;
    QComboBox *m_newKind = nullptr;
    QPushButton *m_add = nullptr;
    QPushButton *m_remove = nullptr;
    QPushButton *m_up = nullptr;
    QPushButton *m_down = nullptr;
    QTableWidget *m_table = nullptr;
};

} // namespace vaward
