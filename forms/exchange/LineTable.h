#pragma once

#include "model/lists/Reading.h"

#include <QTableWidget>

namespace vaward {

/// Each line of a list beside what was made of it.
class LineTable : public QTableWidget
{
    Q_OBJECT

public:
    explicit LineTable(QWidget *parent = nullptr);

    void setLines(const QList<ListLine> &lines);
    /// Makes the next line that was not understood the current one.
    void showNextUnread();

signals:
    void lineChosen(int number);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitRows();

    QList<ListLine> m_lines;
};

} // namespace vaward
