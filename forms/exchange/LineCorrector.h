#pragma once

#include "model/lists/Reading.h"

#include <QFrame>

#include <functional>

class QButtonGroup;
class QComboBox;
class QGridLayout;
class QLabel;
class QPushButton;
class QScrollArea;
class QSpinBox;

namespace vaward {

/// The controls under the review's table, with which a player says what the chosen line is.
class LineCorrector : public QFrame
{
    Q_OBJECT

public:
    explicit LineCorrector(QWidget *parent = nullptr);

    /// `mayPart` is false for a line that no army comes before.
    void setLine(const ListLine &line, const LineCorrection &correction, const QList<UnitType> &chart,
                 bool mayPart);

signals:
    void corrected(const QString &key, const vaward::LineCorrection &correction);

private:
    struct UnitsRow
    {
        QSpinBox *count = nullptr;
        QComboBox *type = nullptr;
        QLabel *words = nullptr;
    };

    void makeRows(qsizetype count, const QList<UnitType> &chart);
    void change(const std::function<void(LineCorrection &)> &edit);

    ListLine m_line;
    LineCorrection m_correction;
    QList<UnitType> m_chart;

    QLabel *m_title;
    QButtonGroup *m_roles;
    QPushButton *m_border;
    QPushButton *m_confirm;
    QGridLayout *m_grid;
    QScrollArea *m_scroller;
    QList<UnitsRow> m_rows;
};

} // namespace vaward
