#include "forms/shell/NoticeStrip.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "rules/base/Tr.h"

#include <QAccessible>
#include <QBoxLayout>

namespace vaward {
namespace {

constexpr int longestNotice = 700;
constexpr int noticeMilliseconds = 5000;
constexpr int millisecondsPerLetter = 50;

} // namespace

NoticeStrip::NoticeStrip(const QString &name, Stay stay, QWidget *parent)
    : QFrame(parent), m_stay(stay), m_text(makeParagraph()), m_offers(new QHBoxLayout)
{
    setObjectName(name);
    setProperty("role", stay == Stay::Briefly ? "toast" : "strip");
    m_text->setObjectName(name + "Text");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(14, 7, 8, 7);
    row->setSpacing(10);
    if (stay != Stay::Briefly)
        row->addWidget(makeLabel(markOf(Level::Warning), TextRole::Warning));
    row->addWidget(m_text, 1);
    row->addLayout(m_offers);
    if (stay != Stay::UntilMended) {
        QPushButton *close = makeButton(name + "Close", "×", ButtonRole::Quiet);
        close->setAccessibleName(Tr::tr("Close"));
        connect(close, &QPushButton::clicked, this, &QWidget::hide);
        row->addWidget(close);
    }
    if (stay == Stay::Briefly)
        parent->installEventFilter(this);
    connect(&m_fade, &QTimer::timeout, this, [this] {
        if (!underMouse()) {
            m_fade.stop();
            hide();
        }
    });
    hide();
}

void NoticeStrip::say(const QString &text, const QList<NoticeOffer> &offers)
{
    if (isVisible() && m_stay == Stay::UntilMended && text == m_text->text())
        return;
    m_text->setText(text.size() > longestNotice ? text.left(longestNotice) + "…" : text);
    clearLayout(m_offers);
    for (const NoticeOffer &offer : offers) {
        QPushButton *button = makeButton(offer.objectName, offer.text);
        connect(
            button, &QPushButton::clicked, this,
            [this, offer] {
                setVisible(m_stay == Stay::UntilMended);
                offer.take();
            },
            Qt::QueuedConnection);
        m_offers->addWidget(button);
        button->show();
    }
    show();
    if (m_stay == Stay::Briefly) {
        floatOverParent();
        m_fade.start(noticeMilliseconds * int(1 + offers.size())
                     + millisecondsPerLetter * int(m_text->text().size()));
    }
    setAccessibleName(text);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

bool NoticeStrip::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize && isVisible())
        floatOverParent();
    return QFrame::eventFilter(watched, event);
}

void NoticeStrip::floatOverParent()
{
    const QSize room = parentWidget()->size();
    const int besideText = sizeHint().width() - m_text->sizeHint().width();
    const int oneLine = m_text->fontMetrics().horizontalAdvance(m_text->text()) + besideText + 8;
    const int width = std::min({oneLine, scaled(720), room.width() - 24});
    const int height = heightForWidth(width);
    setGeometry((room.width() - width) / 2, room.height() - height - scaled(64), width, height);
    raise();
}

} // namespace vaward
