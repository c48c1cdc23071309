#pragma once

#include <QLabel>

#include <functional>

namespace vaward {

/// A label of wrapped text that shares its measurements, and the picture of a long text, with all others.
/// QLabel shapes its text anew for each question of a layout and for each paint.
class WrappedLabel : public QLabel
{
public:
    WrappedLabel() { setWordWrap(true); }

    /// In a column that sets its width, it need not be measured for any other.
    void takeAnyWidth() { m_takesAnyWidth = true; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// `question` is a width, or stands for one of the hints.
    QSize remembered(int question, const std::function<QSize()> &measure) const;

    bool m_takesAnyWidth = false;
};

} // namespace vaward
