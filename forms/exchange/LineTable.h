#pragma once

#include "model/lists/Reading.h"

#include <QTableWidget>

namespace vaward {

/// Each line of a list, coloured by what its words were taken for, beside what was made of it.
class LineTable : public QTableWidget
{
    Q_OBJECT

public:
    explicit LineTable(QWidget *parent = nullptr);

    /// The chosen line stays chosen; at first that is the first one to check.
    void setLines(const QList<ListLine> &lines);
    /// Null where no line is chosen.
    const ListLine *chosenLine() const;
    /// Chooses the next line that was not understood or is in doubt.
    void showNextToCheck();

signals:
    void lineChosen();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitRows();

    QList<ListLine> m_lines;
};

} // namespace vaward
