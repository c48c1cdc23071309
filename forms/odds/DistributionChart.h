#pragma once

#include <QWidget>

namespace vaward {

/// A column for each number of hits that a unit may have left, as high as its chance.
class DistributionChart : public QWidget
{
public:
    explicit DistributionChart(const QString &objectName);

    /// `chances` begins with that of none left.
    void present(const QString &title, const QList<double> &chances, const QColor &colour);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<double> m_chances;
    QColor m_colour;
};

} // namespace vaward
