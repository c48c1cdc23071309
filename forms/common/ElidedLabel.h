#pragma once

#include "forms/common/Controls.h"

namespace vaward {

/// One line of plain text that ends in "…" rather than widen the window, and then shows whole as a tooltip.
class ElidedLabel : public QLabel
{
public:
    explicit ElidedLabel(TextRole role = TextRole::Body, QWidget *parent = nullptr);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QRect textArea() const;
    QString fittedText() const;
};

} // namespace vaward
