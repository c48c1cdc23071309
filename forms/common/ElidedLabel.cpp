#include "forms/common/ElidedLabel.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace vaward {

ElidedLabel::ElidedLabel(TextRole role, QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setTextRole(this, role);
}

QSize ElidedLabel::minimumSizeHint() const
{
    const QSize whole = QLabel::minimumSizeHint();
    return {std::min(whole.width(), 40), whole.height()};
}

bool ElidedLabel::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || !toolTip().isEmpty() || fittedText() == text())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), asToolTip(text()), this);
    return true;
}

void ElidedLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    painter.drawText(textArea(), int(alignment()) | Qt::TextSingleLine, fittedText());
}

QRect ElidedLabel::textArea() const
{
    return contentsRect().adjusted(std::max(0, indent()), 0, 0, 0);
}

QString ElidedLabel::fittedText() const
{
    return fontMetrics().elidedText(text(), Qt::ElideRight, textArea().width() + 1);
}

} // namespace vaward
