#include "forms/shell/WelcomeCard.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace vaward {

WelcomeCard::WelcomeCard(const QString &objectName, QString title, QString explanation, Weight weight)
    : m_title(std::move(title)), m_explanation(std::move(explanation)), m_weight(weight)
{
    setObjectName(objectName);
    setButtonText(this, m_title);
    setAccessibleDescription(m_explanation);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

QSize WelcomeCard::sizeHint() const
{
    return {scaled(270), scaled(m_weight == Weight::Small ? 54 : 104)};
}

QSize WelcomeCard::minimumSizeHint() const
{
    return {scaled(210), sizeHint().height()};
}

void WelcomeCard::paintEvent(QPaintEvent *)
{
    const Theme &colours = theme();
    const bool primary = m_weight == Weight::Primary;
    const bool small = m_weight == Weight::Small;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool marked = hasFocus() || underMouse();
    painter.setPen(marked ? QPen(colours.sideA, 2) : QPen(primary ? colours.strong : colours.border, 1));
    painter.setBrush(primary ? colours.strong : colours.panel);
    const double inset = marked ? 1 : 0.5;
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 6, 6);

    QRect area = rect().adjusted(scaled(16), scaled(small ? 9 : 12), -scaled(14), -4);
    painter.setPen(primary ? colours.onStrong : colours.ink);
    painter.setFont(small ? bodyFont(13, QFont::DemiBold) : titleFont(20));
    painter.drawText(area, 0, painter.fontMetrics().elidedText(m_title, Qt::ElideRight, area.width()));
    area.setTop(area.top() + scaled(small ? 19 : 33));
    painter.setPen(primary ? colours.onStrong : colours.muted);
    painter.setFont(bodyFont(small ? 12 : 13));
    painter.drawText(area, Qt::TextWordWrap,
                     small ? painter.fontMetrics().elidedText(m_explanation, Qt::ElideRight, area.width())
                           : m_explanation);
}

void WelcomeCard::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace vaward
