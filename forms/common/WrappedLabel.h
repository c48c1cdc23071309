#pragma once

#include <QLabel>

#include <functional>

namespace vaward {

/// A label of wrapped text that shares its measurements with all others. Layouts ask for them many times, and
/// QLabel shapes its text anew for each answer.
class WrappedLabel : public QLabel
{
public:
    WrappedLabel() { setWordWrap(true); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

private:
    /// `question` is a width, or stands for one of the hints.
    QSize remembered(int question, const std::function<QSize()> &measure) const;
};

} // namespace vaward
